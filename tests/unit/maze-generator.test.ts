import { expect, test } from 'vitest';
import { lab } from '../../src/labs/maze-generator/lab.ts';
import { extentShown } from '../../src/labs/maze-generator/three/extent.ts';
import { generated, regionsAndCycles } from '../support/generated-mazes.ts';

function questionsOf({ timeline }) {
  return Array.from({ length: timeline.last + 1 }, (_, step) => {
    const question = lab.questionAt(timeline.momentAt(step), timeline);
    return question ? [{ step, ...question }] : [];
  }).flat();
}

test('the questions ask which way, at what depth and how many walls', () => {
  const questions = questionsOf(generated({ rows: 5, cols: 7, seed: 3 }));
  expect(questions.slice(0, 10).map(({ answer }) => answer)).toEqual([
    ...['west', 'south', 'east', 'east', 'north'],
    ...['nowhere: it backs up', 'never: the stack empties'],
    ...['2', '2', '3'],
  ]);
});

test('the depth after a dead end is that of the call which digs next', () => {
  const run = generated({ rows: 15, cols: 15, seed: 5 });
  const retreats = questionsOf(run).filter(
    ({ prompt, answer }) => prompt.includes('is stuck') && /^\d/.test(answer),
  );
  expect(retreats.length).toBeGreaterThan(2);
  for (const { answer, answerStep } of retreats) {
    const { caption } = run.timeline.momentAt(answerStep + 1);
    expect(caption).toContain(`at depth ${Number(answer) + 1}.`);
  }
});

test.each(['', ...lab.bugs.map(({ id }) => id)])(
  'each answer is one of its choices and comes later, with the bug "%s"',
  (bug) => {
    const questions = [1, 2, 3].flatMap((seed) => questionsOf(generated({ seed, loops: 2, bug })));
    expect(questions.length).toBeGreaterThan(30);
    for (const { step, choices, answer, answerStep } of questions) {
      expect(choices).toContain(answer);
      expect(new Set(choices).size).toBeGreaterThan(1);
      expect(answerStep).toBeGreaterThan(step);
    }
  },
);

test('each classic bug makes the mistake that it names', () => {
  const { grid, last } = generated();
  expect(regionsAndCycles(generated({ bug: 'keeps-the-wall' }).grid).regions).toBe(5 * 6);
  expect(generated({ bug: 'one-way-only' }).last.context.dug.length).toBeLessThan(5 * 6);
  const unshuffled = generated({ bug: 'no-shuffle' }).grid;
  expect(unshuffled.map((row) => row[1]).join('')).toBe('10000000001');
  const westSides = grid.flatMap((row) => row.join('').match(/10/g) ?? []).length;
  expect(generated({ bug: 'no-west-walls' }).last.context.mesh.quads.wall).toBe(
    last.context.mesh.quads.wall - westSides,
  );
});

test('the 3D view shows a part of a large maze that holds the square of the step', () => {
  for (let r = 1; r < 1000; r += 1) {
    const site = { rows: 1001, cols: 31, focus: { square: [r, 29] } };
    const { top, left, bottom, right } = extentShown(site);
    expect([bottom - top, left, right]).toEqual([41, 0, 31]);
    expect(top <= r && r < bottom).toBe(true);
  }
});
