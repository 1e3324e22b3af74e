import { expect, test } from 'vitest';
import { lab } from '../../src/labs/sokoban/lab.ts';
import { movesText } from '../../src/labs/sokoban/moves-file.ts';
import { game, rows } from '../support/sokoban.ts';

const CROSSING = rows('#######', '#  @  #', '#  $  #', '#@$   #', '#    .#', '#    .#', '#######');

test('another crate on the square is not the crate that was pushed', () => {
  const text = rows('#######', '#  @  #', '#     #', '#@$ $ #', '#    .#', '#    .#', '#######');
  // Player2 pushes a crate to (3,3). Player1 pushes it down, walks round, and brings the other.
  const first = ['down', 'down', 'up', 'right', 'right', 'down', 'left'].map((way) => `1 ${way}`);
  const { crates, refused } = game(text, ['2 right', ...first, '2 undo']).result();
  expect(crates).toContainEqual([3, 3]);
  expect(refused).toEqual(['the crate is no longer at (3,3)']);
});

test('redo never turns a walk into a push', () => {
  const text = rows('######', '#@   #', '# $ .#', '# @  #', '######');
  const { refused, players } = game(text, ['1 right', '1 undo', '2 up', '1 redo']).result();
  expect(refused).toEqual(['(1,2) is taken by a crate']);
  expect(players[0]).toEqual({ position: [1, 1], moves: 0, pushes: 0 });
});

test('one robot restarts without asking', () => {
  const text = rows('######', '#@$ .#', '######');
  expect(game(text, ['right', 'restart']).result()).toEqual(game(text).result());
});

test.each([
  [['3 up'], 'there is no Player3'],
  [['1 jump'], 'there is no action "jump"'],
  [['2 join'], 'there is no game to join'],
  [['1 host', '1 host'], 'already in the game'],
  [['2 up', '2 exit', '2 up'], 'Player2 has left the game'],
])('%j is not an event', (events, message) => {
  expect(() => game(CROSSING, events).result()).toThrow(message);
});

test('a game that LURD cannot say is not written wrongly', () => {
  const text = rows('#######', '#@$  .#', '# @   #', '#######');
  // Player2 crosses the crate's first square while it is away.
  const events = ['1 right', '1 right', '2 up', '2 down', '1 undo', '1 undo'];
  const session = game(text, events).session();
  expect(() => movesText(session, 'lurd')).toThrow('save the run instead');
});

test('a question about Undo takes its answer from the run', () => {
  const { text, demo } = lab.examples[1];
  const { timeline } = game(text, demo);
  timeline.finish();
  const asked = Array.from({ length: timeline.last }, (_, step) =>
    lab.questionAt!(timeline.momentAt(step), timeline),
  ).filter((question) => question !== undefined);
  for (const { choices, answer } of asked) expect(choices).toContain(answer);
  const [refused, granted] = asked.filter(({ prompt }) => prompt.includes('Player1 presses Undo'));
  expect([refused.answer, granted.answer]).toEqual(['2', '1']);
  expect(refused.reason).toContain("is taken by Player2's robot");
});
