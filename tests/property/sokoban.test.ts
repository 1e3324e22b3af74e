import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';
import { drawnBoard } from '../../machines/sokoban/drawing.ts';
import type { Replica } from '../../machines/sokoban/replica.ts';
import { lab } from '../../src/labs/sokoban/lab.ts';
import { levelList } from '../../src/labs/sokoban/level-list.ts';
import { expandMoves } from '../../src/labs/sokoban/read/lurd.ts';
import { compressed, writeLurd } from '../../src/labs/sokoban/write-lurd.ts';
import { game, rows } from '../support/sokoban.ts';

const SETTINGS = { seed: 32, numRuns: 150 };
const WAYS = ['up', 'down', 'left', 'right'];

/** A crowded 4 by 4 room. Its last goal is walled off, so that no game ends by being solved. */
const levels = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.shuffledSubarray([...Array(16).keys()], { minLength: 11, maxLength: 11 }),
  )
  .map(([robots, squares]) => {
    const room = Array<string>(16).fill(' ');
    [...'$$$$...', ...'@'.repeat(robots)].forEach((piece, index) => (room[squares[index]] = piece));
    const middle = [0, 4, 8, 12].map((start) => `#${room.slice(start, start + 4).join('')}#`);
    return { robots, text: rows('######', ...middle, '######', '#.#', '###') };
  });

const games = (actions: string[]) =>
  fc
    .tuple(
      levels,
      fc.array(fc.tuple(fc.nat(11), fc.constantFrom(...actions)), { maxLength: 80, size: 'max' }),
    )
    .map(([{ robots, text }, presses]) => ({
      text,
      lines: presses.map(([who, action]) => `${(who % robots) + 1} ${action}`),
    }));

const stateOf = (replica: Replica) => ({
  board: drawnBoard(replica, true),
  crates: replica.crates.toArray(),
  counters: replica.players.map(({ moves, pushes }) => [moves, pushes]),
});

test('after every request the replicas agree, and every piece has a square of its own', () => {
  const actions = [...WAYS, ...WAYS, 'undo', 'undo', 'undo', 'redo', 'restart', 'decline'];
  fc.assert(
    fc.property(games(actions), ({ text, lines }) => {
      const { timeline, session } = game(text);
      for (const line of lines) {
        const before = session();
        timeline.send(line);
        const { screens, refusal } = session();
        const [host] = screens;
        for (const screen of screens) expect(stateOf(screen)).toEqual(stateOf(host));
        if (refusal) expect(stateOf(host)).toEqual(stateOf(before.screens[0]));
        const pieces = [...host.crates.toArray(), ...host.players.map(({ position }) => position)];
        expect(new Set(pieces.map(String)).size).toBe(4 + screens.length);
        expect(pieces.filter((square) => host.level.isWall(square))).toEqual([]);
      }
    }),
    SETTINGS,
  );
});

test('undoing everything in reverse order restores the start, and redoing it the end', () => {
  fc.assert(
    fc.property(games(WAYS), ({ text, lines }) => {
      const { timeline, session } = game(text);
      const start = session().screens.map(stateOf);
      const movers = lines.flatMap((line) => {
        timeline.send(line);
        return session().refusal ? [] : [line.charAt(0)];
      });
      const end = session().screens.map(stateOf);
      const refusals = session().refused.length;
      for (const mover of movers.toReversed()) timeline.send(`${mover} undo`);
      expect(session().screens.map(stateOf)).toEqual(start);
      for (const mover of movers) timeline.send(`${mover} redo`);
      expect(session().screens.map(stateOf)).toEqual(end);
      expect(session().refused.length).toBe(refusals);
    }),
    SETTINGS,
  );
});

test('the LURD of a game, with counts and groups, plays to the same end', () => {
  fc.assert(
    fc.property(games(WAYS), ({ text, lines }) => {
      const [host] = game(text, lines).session().screens;
      const again = game(text, [], { moves: compressed(writeLurd(host)!) });
      expect(stateOf(again.session().screens[0])).toEqual(stateOf(host));
    }),
    SETTINGS,
  );
});

test('counts and groups expand to what was compressed', () => {
  const runs = fc.array(fc.tuple(fc.stringMatching(/^[lurd]{1,5}$/), fc.nat(12)));
  fc.assert(
    fc.property(runs, (parts) => {
      const moves = parts.map(([unit, count]) => unit.repeat(count)).join('');
      expect(expandMoves(compressed(moves))).toBe(moves);
    }),
    SETTINGS,
  );
});

const soup = (...tokens: string[]) =>
  fc.array(fc.constantFrom(...tokens), { maxLength: 60, size: 'max' }).map((all) => all.join(''));
const LEVEL = rows('#####', '#@$.#', '#####');

test.each([
  [
    'collections',
    soup(...'#@+$*.pPbB-_ |()039;\n\n\n\tWxé', '####\n', LEVEL, 'Title: ', '::', 'rRl'),
    (text: string) => [levelList.answer(text, {}), game(text).result()],
  ],
  [
    'XML',
    soup(
      '<Level Id="a">',
      '</Level>',
      '<L>',
      '</L>',
      '<L>#####</L>',
      '<L>#@$.#</L>',
      '&#35;',
      '&a;',
      '<![CDATA[',
      ']]>',
      '<!--',
      '<',
      '"',
    ),
    (text: string) => game(`<?xml version="1.0"?>${text}`).result(),
  ],
  [
    'moves',
    soup(...'lurdLURD(){}[*0123 \nx'),
    (moves: string) => game(LEVEL, [], { moves }).result(),
  ],
  [
    'events',
    soup('1', '2', '0', ' ', 'up', 'undo', 'join', 'host', 'Player', '__proto__', '\n'),
    (line: string) => game(LEVEL, [line]).result(),
  ],
  ['inputs of run files', fc.json(), (json: string) => lab.parseInput({ board: JSON.parse(json) })],
])('fuzzed %s give a result or an input error', (_, texts, read) => {
  fc.assert(
    fc.property(texts, (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { ...SETTINGS, numRuns: 600 },
  );
});
