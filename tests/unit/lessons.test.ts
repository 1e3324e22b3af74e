import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAB_IDS } from '../../src/labs/registry.ts';
import { BUNDLED_LESSONS } from '../../src/lessons/bundled.ts';
import { readLesson } from '../../src/lessons/read-lesson.ts';
import { stageLesson } from '../../src/lessons/stage.ts';
import { folderWith } from '../support/command.ts';
import { damaged, fuzz } from '../support/fuzz.ts';

const golden = readFileSync('tests/golden/lesson.v1.md', 'utf8');
const staged = async (text: string) => stageLesson(readLesson(text), async () => {});

test('a lesson of version 1 has the moments that it was written with', async () => {
  const slides = await staged(golden);
  expect(slides.map(({ opened, step, through }) => [opened.run.title, step, through]))
    .toMatchInlineSnapshot(`
    [
      [
        "A corridor",
        3,
        6,
      ],
      [
        "A corridor",
        6,
        6,
      ],
      [
        "A corridor",
        9,
        9,
      ],
      [
        "A corridor",
        37,
        37,
      ],
      [
        "The Silent Bell",
        13,
        13,
      ],
      [
        "Dead ends and a loop (10 × 10)",
        9,
        9,
      ],
    ]
  `);
  expect(slides[0].shown).toEqual(['board', 'calls', 'code']);
  expect(slides[0].slide.notes).toBe('Notes with <b>markup</b>, kept as text.');
  expect(slides[1].question?.answer).toBe('(1,3) east');
  expect(slides[2].question).toMatchObject({ choices: ['NSEW', 'ESWN'], answer: 'ESWN' });
  expect(slides[3].against?.options).toEqual({ algorithm: 'bfs' });
  expect(slides[4].opened.timeline.events).toEqual(['go north']);
});

test.each(LAB_IDS)('the %s lab has a lesson with a prediction and a comparison', async (id) => {
  const slides = await staged(await BUNDLED_LESSONS.get(id)!());
  expect(slides.length).toBeGreaterThan(7);
  expect(slides.some(({ against }) => against)).toBe(true);
  const questions = slides.flatMap(({ question }) => question ?? []);
  expect(questions.length).toBeGreaterThan(1);
  for (const { choices, answer } of questions) expect(choices).toContain(answer);
});

test.each([
  ['@through 6', '@thru 6', 19, 'no directive "@thru"'],
  ['@through 6', '@through 6000', 19, 'no step 6000'],
  ['order=ESWN', 'order=ESWN fast', 8, 'not a setting'],
  ['board calls', 'board cals', 20, 'no view "cals"'],
  ['[x]', '[ ]', 30, 'one is right'],
  ['"mark it visited"', '"jump"', 18, 'mentions "jump"'],
  ['chalkstep-lesson: 1', 'chalkstep-lesson: 2', 2, 'update Chalkstep'],
])('%s written as %s is refused at its line', async (right, wrong, line, words) => {
  await expect(staged(golden.replace(right, wrong))).rejects.toMatchObject({
    place: { line },
    message: expect.stringContaining(words),
  });
});

test('a damaged lesson is staged or refused', () =>
  fuzz(damaged(golden, ['\n', '@', '```', '## ', '=', '"']), staged, 150));

test('a handout has the notes as text, the figures, and the answers last', () => {
  using folder = folderWith({ 'talk.md': golden });
  expect(folder.chalkstep(['handout', 'talk.md', '-o', 'talk.html']).status).toBe(0);
  const html = folder.read('talk.html');
  expect(html).toContain('&lt;b&gt;markup');
  expect(html).toContain('<svg');
  expect(html.indexOf('The run says so')).toBeGreaterThan(html.indexOf('A packed run'));
});
