import { range } from 'd3';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordingOf } from '../../src/labs/program/recordings.ts';
import { LAB_IDS } from '../../src/labs/registry.ts';
import { BUNDLED_LESSONS, PROGRAM_LESSONS } from '../../src/lessons/bundled.ts';
import { readLesson } from '../../src/lessons/read-lesson.ts';
import { stageLesson } from '../../src/lessons/stage.ts';
import type { Example } from '../../src/timeline/new-run.ts';
import { folderWith } from '../support/command.ts';
import { damaged, fuzz } from '../support/fuzz.ts';
import { GALLERY, recorded } from '../support/programs.ts';

const golden = readFileSync('tests/golden/lesson.v1.md', 'utf8');
const record = async (example: Example) =>
  (await recordingOf(example)) ?? recorded(GALLERY[example.id]!);
const staged = async (text: string) => stageLesson(readLesson(text), async () => {}, record);
const bundled = async (id: string) => staged(await BUNDLED_LESSONS.get(id)!());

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
  const slides = await bundled(id);
  expect(slides.length).toBeGreaterThan(7);
  expect(slides.some(({ against }) => against)).toBe(true);
  const questions = slides.flatMap(({ question }) => question ?? []);
  expect(questions.length).toBeGreaterThan(1);
  for (const { choices, answer } of questions) expect(choices).toContain(answer);
});

test('a bundled lesson names its moments by their words, so that staging checks them', async () => {
  expect([...BUNDLED_LESSONS.keys()].sort()).toEqual(
    [...LAB_IDS, ...PROGRAM_LESSONS.keys()].sort(),
  );
  for (const [id, load] of BUNDLED_LESSONS)
    expect(await load(), id).not.toMatch(/^@(step|through) \d/m);
});

test.each([
  ['maze', 4, ['was visited already', 'is a wall']],
  ['maze', 6, ['is a dead end', 'try east']],
  ['battle', 2, ['Ask party 1', 'Ask party 2']],
  ['dungeon', 7, ['the table has the TakeCommand']],
])('%s slide %i shows what its notes speak of', async (id, number, words) => {
  const { opened, step, through } = (await bundled(id))[number - 1];
  const captions = range(step, through + 1).map((at) => opened.timeline.momentAt(at).caption);
  for (const wanted of words) expect(captions.join('\n')).toContain(wanted);
});

test.each([
  ['recursion', ['5', '0', '2', '1']],
  [
    'references',
    ['4', '`null`', 'To the node with the value 1', 'Line 18: return before;', 'node1'],
  ],
  ['objects', ['2', 'false', "`Display`'s", 'true', 'Nothing']],
])('the %s lesson has its title, and asks what its notes lead to', async (id, answers) => {
  expect(readLesson(await BUNDLED_LESSONS.get(id)!()).title).toBe(PROGRAM_LESSONS.get(id));
  expect((await bundled(id)).flatMap(({ question }) => question?.answer ?? [])).toEqual(answers);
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

test('a handout has no raw Markdown, nests its lists, and hides what would tell', () => {
  const lesson = `chalkstep-lesson: 1
## The \`dfs\` call
@run battle example=ambush game=recorded
@show board
3. Outer
   - Inner *one*
   - Inner two
4. Last
@ask Is **it** so?
- [x] \`yes\`
- [ ] _no_
@because It \`returns\`.
## Next
@predict`;
  using folder = folderWith({ 'talk.md': lesson });
  for (const name of ['out.md', 'out.html'])
    expect(folder.chalkstep(['handout', 'talk.md', '-o', name]).err).not.toContain('talk.md:');
  const lines = folder.read('out.md').split('\n').filter(Boolean);
  expect(lines.slice(0, 9)).toEqual([
    '# The dfs call',
    '## 1\\. The dfs call',
    '3. Outer',
    '    - Inner <em>one</em>',
    '    - Inner two',
    '4. Last',
    'Question: Is <strong>it</strong> so?',
    '- (a) <code>yes</code>',
    '- (b) <em>no</em>',
  ]);
  expect(lines).toContain('1\\. (a) <code>yes</code>. It <code>returns</code>.');
  const [asked, predicted] = folder.read('out.html').split('<figure').slice(1);
  expect(asked).toContain('Aria moves next');
  expect(predicted).not.toContain('moves next');
  expect(predicted).toContain('ready at 0 + 4');
});
