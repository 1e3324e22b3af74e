import { readdirSync } from 'node:fs';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { marked } from 'marked';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';
import { textOfPdf } from '../support/pdf-text.ts';

const NAME = 'Zoë’s "迷" <script>';
const AUTHOR = 'Ada <L>';
const folder = folderWith({
  'maze.txt': '#####\n#S.E#\n#.###\n#####\n',
  'a.feature': `Feature: A\n  @REQ-4\n  Scenario: ${NAME}\n    Given the built-in maze example\n    When I take 4 steps\n    Then the depth is 1\n    When I take 1 step\n    Then the depth is 7\n`,
});
afterAll(() => folder[Symbol.dispose]());
folder.chalkstep(['run', 'maze', 'maze.txt', '-o', 'm.run.json']);
const exported = (name: string, ...words: string[]) => {
  expect(folder.chalkstep(['export', 'm.run.json', ...words, '-o', name])).toMatchObject({
    status: 0,
    out: '',
  });
  return folder.bytes(name);
};
const pdfText = (name: string) => textOfPdf(folder.bytes(name), '-layout');
const hasPoppler = isInstalled('pdftotext');

test('a PNG has the size of its SVG times the scale, and the print theme has no colour', () => {
  const width = Number(/ width="([\d.]+)"/.exec(String(exported('b.svg', '--view', 'board')))![1]);
  const colourful = ({ data }) =>
    data.some((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 2);
  const colour = PNG.sync.read(exported('b.png', '--view', 'board', '--scale', '3'));
  expect([colour.width, colourful(colour)]).toEqual([width * 3, true]);
  expect(colourful(PNG.sync.read(exported('p.png', '--view', 'board', '--theme', 'print')))).toBe(
    false,
  );
});

test('a GIF has a frame for each step, and a filmstrip a caption for each', () => {
  expect(new GifReader(exported('a.gif', '--view', 'board', '--range', '2:6')).numFrames()).toBe(5);
  expect(
    String(exported('f.svg', '--view', 'board', '--filmstrip', '0,3,9')).match(
      />Step \d+(?=:[^<]*<\/text)/g,
    ),
  ).toEqual(['>Step 0', '>Step 3', '>Step 9']);
});

test.skipIf(!hasPoppler)("a PDF's text can be selected, and slides have a step a page", () => {
  exported('s.pdf', '--view', 'sequence');
  expect(pdfText('s.pdf')).toContain('solveMaze(1, 1, 0)');
  exported('slides.pdf', '--view', 'board', '--slides', '--range', '1:3');
  expect(
    pdfText('slides.pdf')
      .split('\f')
      .map((page) => /Step \d/.exec(page)?.[0]),
  ).toEqual(['Step 1', 'Step 2', 'Step 3', undefined]);
});

test('a failed export leaves the older file, and nothing else', () => {
  const before = exported('t.json', '--view', 'steps', '--range', '1:2');
  expect(JSON.parse(String(before))[0]).toMatchObject({
    step: 1,
    state: 'called',
    messages: ['User → solver: solveMaze(1, 1, 0)'],
  });
  const names = readdirSync(folder.path);
  expect(
    folder.chalkstep([
      'export',
      'm.run.json',
      '--view',
      'steps',
      '--range',
      '1:999',
      '-o',
      't.json',
    ]),
  ).toMatchObject({ status: 2, err: expect.stringContaining('ends at step') });
  expect([folder.bytes('t.json'), readdirSync(folder.path)]).toEqual([before, names]);
});

describe('a report', () => {
  const report = (name: string) => {
    const { status, err } = folder.chalkstep([
      'report',
      'm.run.json',
      'a.feature',
      '--author',
      AUTHOR,
      '-o',
      name,
    ]);
    expect(status).toBe(1);
    return err;
  };
  const check = (html: string) => {
    const texts = (tag: RegExp) =>
      DomUtils.findAll(({ name }) => tag.test(name), parseDocument(html).children).map((element) =>
        DomUtils.textContent(element).trim(),
      );
    expect(texts(/^p$/)).toContain(AUTHOR);
    expect(texts(/^h\d$/)).toEqual(
      expect.arrayContaining(['Maze recursion: maze.txt', 'Requirements matrix', NAME]),
    );
    expect(texts(/^t[dh]$/).join('|')).toContain(
      'Action|Input|Expected Output|Actual Output|Pass/Fail',
    );
    expect(texts(/^t[dh]$/).join('|')).toMatch(
      /REQ-4\|.*\|failed.*The depth is 1\|The depth: 1\|Pass\|.*expected 7, but it is 1\|Fail/,
    );
    expect(texts(/^(p|figcaption)$/)).toContainEqual(
      expect.stringMatching(/^Figure 1\. The maze at step 38\. Solved/),
    );
  };

  test('as HTML', () => {
    report('r.html');
    check(folder.read('r.html'));
    expect(folder.read('r.html')).not.toMatch(/(src|href)="(?!data:)/);
  });

  test('as Markdown, with its images', () => {
    report('out/r.md');
    const html = marked.parse(folder.read('out/r.md'), { async: false });
    check(html);
    expect(
      PNG.sync.read(folder.bytes(`out/${/src="([^"]+)"/.exec(html)![1]}`)).width,
    ).toBeGreaterThan(100);
  });

  test('as .docx', async () => {
    report('r.docx');
    check((await mammoth.convertToHtml({ buffer: folder.bytes('r.docx') })).value);
  });

  test.skipIf(!hasPoppler)('as PDF, which names the glyph that its fonts lack', () => {
    expect(report('r.pdf')).toContain('迷 (U+8FF7)');
    expect(pdfText('r.pdf')).toMatch(
      /Ada <L>.*Figure 1\. The maze.*Zoë’s ".*" <script>.*Actual Output +Pass\/Fail/s,
    );
  });
});
