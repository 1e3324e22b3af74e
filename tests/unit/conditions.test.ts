import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { InputError } from '../../machines/kit/input-error.ts';
import { ownLab } from '../../src/labs/own/add-own-lab.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { conditionFor } from '../../src/labs/runs/condition.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { opened } from '../support/runs.ts';
import { SOLVER } from '../support/students.ts';
import { studentRun } from '../support/traces.ts';

const labs = await loadLabs();
const runs = Object.fromEntries(labs.map((lab) => [lab.id, openExample(lab, lab.examples[0])]));
const machine = createMachine({
  context: { depth: 7, isLit: false, by: 'nobody at all', log: [], note: 'n'.repeat(500) },
  initial: 'off',
  states: {
    off: {
      on: {
        GO: {
          target: 'warming up',
          actions: assign({ isLit: true, by: 'Ann and Bo', log: [1, 2] }),
        },
      },
    },
    'warming up': { after: { 500: 'on' } },
    on: { after: { 2000: 'off' }, entry: assign({ depth: 9 }) },
  },
});
runs.own = opened(ownLab({ machine }, 'lamp'), 'null', {}, { events: ['GO', 'wait 3 s'] });
runs.student = await studentRun(
  SOLVER.replace('visited[r][c] = true;', '$& const sum = r + c;'),
  runs.maze,
);
runs.named = opened(
  runs.battle.lab,
  'party,name,hp,strength,dexterity\n1,Tom and Jo (2),1200,12,10\n2,Old orc,40,30,30\n',
);

const momentsOf = Object.fromEntries(
  Object.entries(runs).map(([id, { timeline }]) => {
    timeline.finish();
    return [id, Array.from({ length: timeline.last + 1 }, (_, step) => timeline.momentAt(step))];
  }),
);
const read = (id: string, text: string) => conditionFor(text, runs[id], momentsOf[id][0]);
const stepsOf = (id: string, holds) => momentsOf[id].filter(holds).map(({ step }) => step);

const top = ({ stack }) => stack?.top ?? {};
const weight = ({ pack }) => pack.reduce((sum, item) => sum + item.weight, 0);
const hp = ({ battle }, party: number) => battle[`getParty${party}`]().getFighter(0).sheet.hp;
const robot = ({ screens }, player: number) => screens[0].players[player - 1];
const own = ({ snapshot }) => snapshot.context;

// The right side of each is worked out from the lab's context, and not from what its panel shows.
test.each([
  ['maze', 'r > c', (maze) => top(maze).r > top(maze).c],
  ['maze', 'R==C', (maze) => maze.stack && top(maze).r === top(maze).c],
  ['maze', 'r != 1', (maze) => maze.stack && top(maze).r !== 1],
  ['maze', '3 ≤ r', (maze) => top(maze).r >= 3],
  ['maze', 'endSquare = True', (maze) => maze.endSquare],
  ['maze', 'endsquare', (maze) => maze.endSquare],
  ['maze', '!endSquare && r is 2', (maze) => !maze.endSquare && top(maze).r === 2],
  ['maze', 'depth > 3 or r = 2', (maze) => top(maze).depth > 3 || top(maze).r === 2],
  [
    'maze',
    'r=1 OR r=2 AND c=1',
    (maze) => top(maze).r === 1 || (top(maze).r === 2 && top(maze).c === 1),
  ],
  ['maze', '(r=1||r=2)&&c=1', (maze) => [1, 2].includes(top(maze).r) && top(maze).c === 1],
  ['maze', 'tried = "North,South"', (maze) => top(maze).tried === 2],
  ['maze', 'tried contains south', (maze) => top(maze).tried >= 2],
  ['maze', 'r = none', (maze) => !maze.stack],
  [
    'maze',
    'step >= 10 and not (state = Checking)',
    (_, { step, chart }) => step >= 10 && chart().states[0] !== 'checking',
  ],
  ['maze-generator', 'wallQuads > floorQuads', ({ mesh }) => mesh.quads.wall > mesh.quads.floor],
  ['maze-generator', 'looping', (_, { chart }) => chart().states.includes('digging.looping')],
  ['dungeon', 'weight > 0', (game) => weight(game) > 0],
  [
    'dungeon',
    'weight >= 1 & weight < gold',
    (game) => weight(game) >= 1 && weight(game) < game.gold,
  ],
  ['dungeon', "line = 'Take goblet'", ({ turn }) => turn?.line === 'take goblet'],
  ['dungeon', 'line = go north', ({ turn }) => turn?.line === 'go north'],
  ['dungeon', 'command = null', ({ turn }) => turn?.command === null],
  ['battle', 'Aria.hp > currenttime', (game) => hp(game, 1) > game.battle.getCurrentTime()],
  ['battle', 'event != null', ({ event }) => event],
  ['named', 'Tom and Jo (2).hp < 1,200', (game) => hp(game, 1) < 1200],
  ['named', 'old orc.hp <= 0', (game) => hp(game, 2) === 0],
  ['battleship', 'target = (5,5)', ({ aim }) => aim?.x === 5 && aim.y === 5],
  ['battleship', 'target = (x 5, y 5) or target = 5,5', ({ aim }) => aim?.x === 5 && aim.y === 5],
  ['battleship', 'not afloat contains 6', ({ afloat }) => !afloat.includes(6)],
  ['battleship', 'afloat = [2,3,4,4,5,6]', ({ afloat }) => afloat.length === 6],
  ['battleship', 'wounded != none', ({ wounded }) => wounded.length > 0],
  [
    'sokoban',
    'Player2.moves > Player1.moves',
    (game) => robot(game, 2).moves > robot(game, 1).moves,
  ],
  [
    'sokoban',
    'request = Player2 up',
    ({ request }) => request?.player === 2 && request.action === 'up',
  ],
  ['own', 'depth = 9', (frame) => own(frame).depth === 9],
  ['own', 'by = "Ann and Bo" and log = [1,2]', (frame) => own(frame).log.length === 2],
  ['own', 'the clock >= 0.5 s and clock < 2600ms', ({ time }) => time >= 500 && time < 2600],
  ['own', 'warming up', ({ snapshot }) => snapshot.value === 'warming up'],
  [
    'student',
    'sum != 2',
    (context) => ![undefined, '2'].includes(runs.student.parts.variables(context).sum),
  ],
])('in %s, %s holds at the right steps', (id, text, holds) => {
  const expected = stepsOf(id, (moment) => holds(moment.context, moment));
  expect(expected.length).toBeGreaterThan(0);
  expect(expected.length).toBeLessThan(momentsOf[id].length);
  expect(stepsOf(id, read(id, text))).toEqual(expected);
});

test.each([
  ['maze', 'height > 1', 'there is no variable "height"; choose step, depth, r, c'],
  ['maze', 'r > cc', 'the nearest is c'],
  ['maze', 'depth != many', 'there is no variable "many"'],
  ['maze', 'r + c > 3', 'needs arithmetic'],
  ['maze', 'r = c + 1', 'needs arithmetic'],
  ['maze', 'endSquare = 1', 'endSquare is true or false'],
  ['maze', 'endSquare = yes', 'endSquare is true or false'],
  ['maze', 'tried > 2', 'tried is text'],
  ['maze', 'tried = south', 'write tried contains south'],
  ['maze', 'depth', 'depth is neither true nor false'],
  ['maze', '1 < depth < 3', '"<" is out of place'],
  ['maze', 'depth => 3', '">" is out of place'],
  ['maze', 'r = 1 or 2', 'there is no state or variable "2"'],
  ['maze', '(depth > 3', 'not finished'],
  ['maze', 'solvd', 'the nearest is solved'],
  ['maze', 'state > solved', 'use = or !='],
  ['maze', '('.repeat(5000), 'too long'],
  ['dungeon', 'command = Take', 'the nearest is TakeCommand'],
  ['dungeon', 'line = "go nroth"', 'the nearest is "go north"'],
  ['battleship', 'afloat > 3', 'neither less nor greater'],
  ['battleship', 'target = 5', 'target is text'],
  ['own', 'the clock > 2', 'the clock is a time'],
  ['own', `note = ${'n'.repeat(450)}`, 'is known only as far as'],
  ['student', 'state = solved', 'this run has no states'],
])('in %s, condition %# is refused with its reason', (id, text, reason) => {
  expect(() => read(id, text)).toThrow(reason);
});

test.each(Object.keys(runs))('in %s, each variable equals what its panel shows', (id) => {
  const moment = momentsOf[id][Math.floor(momentsOf[id].length * 0.6)];
  for (const [name, value] of Object.entries(runs[id].parts.variables(moment.context)))
    expect(read(id, `${name} = “${value}”`)(moment), name).toBe(true);
});

test('any string of signs and words is read, or refused with a mend', () => {
  const piece = fc.constantFrom(
    ...'isLit depth on by = < ! ( ) " and or not 7 (1,2) \\ [ contains state'.split(' '),
  );
  const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
    try {
      expect(read('own', pieces.join(' '))(momentsOf.own[1])).toBeTypeOf('boolean');
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 1000 });
});
