import { expect, test } from 'vitest';
import { lab } from '../../src/labs/maze/lab.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { partnerOf, usualAgainst } from '../../src/labs/runs/compare.ts';
import { firstDifference } from '../../src/labs/runs/first-difference.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { lab as sokoban } from '../../src/labs/sokoban/lab.ts';
import { exampleOf } from '../../src/timeline/new-run.ts';
import { isRight, questionFrom } from '../../src/timeline/question.ts';
import { limitSentence } from '../../src/timeline/repetition.ts';
import { exampleRuns } from '../support/runs.ts';

const pause = async () => {};
const maze = () => openExample(lab, lab.examples[0]);

test('every question has its answer among distinct choices, at a later step', async () => {
  for (const each of await loadLabs()) {
    let asked = 0;
    const buggy = each.bugs.map(({ id }) => openExample(each, each.examples[0], { bug: id }));
    for (const { timeline } of [...exampleRuns(each), ...buggy]) {
      timeline.recordTo(400);
      for (let step = 0; step <= Math.min(timeline.last, 400); step += 1) {
        const question = each.questionAt!(timeline.momentAt(step), timeline);
        if (!question) continue;
        asked += 1;
        expect(question.choices).toContain(question.answer);
        expect(new Set(question.choices).size).toBe(question.choices.length);
        expect(question.answerStep).toBeGreaterThan(step);
      }
    }
    expect(asked, each.id).toBeGreaterThan(5);
  }
});

async function mazeQuestion(options: Record<string, string>, from: number) {
  const { timeline } = openExample(lab, lab.examples[0], options);
  return (await questionFrom(lab, timeline, from, pause))!.question;
}

test('an answer is judged by the rules on screen', async () => {
  const tie = await mazeQuestion({ algorithm: 'astar' }, 12);
  expect(tie.choices.filter((choice) => isRight(tie, choice))).toEqual(['(1,2)', '(2,1)']);
  const queue = await mazeQuestion({ algorithm: 'bfs' }, 0);
  expect(queue.choices.filter((choice) => isRight(queue, choice))).toEqual(['(2,1)']);
  expect((await mazeQuestion({ bug: 'ignores-walls' }, 3)).reason).toBe(
    'In the order NSEW: (0,1) is a wall, but nothing checks that.',
  );
  const { choices, answer, reason } = await mazeQuestion({ bug: 'same-depth' }, 27);
  expect([answer, choices.includes(answer)]).toEqual(['0', true]);
  expect(reason).toContain('(1,1), at depth 0');
});

test('NSEW and SNEW part at the first direction tried, and a run never parts from itself', async () => {
  const opened = maze();
  const against = (options: Record<string, string>) =>
    firstDifference(opened, partnerOf(opened, { options }), pause);
  expect(await against({ order: 'SNEW' })).toBe(4);
  expect(await against({})).toBeUndefined();
});

test('a run that never ends names what repeats', () => {
  const { timeline } = partnerOf(maze(), { options: { bug: 'forgets-visited' } });
  expect(timeline.finish()).toBe('limit');
  expect(limitSentence(timeline)).toBe(
    'Stopped at the limit of 20,000 steps: the same 9 steps repeat, on (1,1), (0,1) and (2,1).',
  );
});

test('a bug that spoils only the board is found at its step', async () => {
  const opened = openExample(sokoban, exampleOf(sokoban, 'in-the-way'));
  expect(
    await firstDifference(
      opened,
      partnerOf(opened, { options: { bug: 'undo-leaves-crate' } }),
      pause,
    ),
  ).toBe(41);
});

test("each lab's first comparison has a difference", async () => {
  for (const each of await loadLabs()) {
    const opened = openExample(each, each.examples[0]);
    expect(
      await firstDifference(opened, partnerOf(opened, usualAgainst(each, opened.run)), pause),
      each.id,
    ).toBeDefined();
  }
});
