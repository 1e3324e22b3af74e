import { spawnSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { viewsOf } from '../../src/diagrams/view.ts';
import { Fonts } from '../../src/export/render/fonts.ts';
import { buildReport } from '../../src/export/report/build-report.ts';
import { columnWidths } from '../../src/export/report/columns.ts';
import { textTable } from '../../src/export/report/model.ts';
import { typeset } from '../../src/export/report/pages/typeset.ts';
import { previewPages } from '../../src/export/report/preview.ts';
import { finished, writeReport } from '../../src/export/report/write-report.ts';
import { svgOf } from '../../src/export/svg.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { BUNDLED_LESSONS } from '../../src/lessons/bundled.ts';
import { handoutOf } from '../../src/lessons/handout.ts';
import { readLesson } from '../../src/lessons/read-lesson.ts';
import { isInstalled } from '../../src/setup/readers.js';
import {
  bundledResults,
  elements,
  paperHost,
  parsed,
  resultsOf,
  textSizes,
} from '../support/paper.ts';
import { textOfPdf } from '../support/pdf-text.ts';
import { exampleRuns, opened } from '../support/runs.ts';

const host = paperHost();
const fonts = await Fonts.open(host);
const labs = await loadLabs();
const labNamed = (id: string) => labs.find((lab) => lab.id === id)!;
const runOf = (id: string) => exampleRuns(labNamed(id)).next().value!;
const reportOf = (parts) => buildReport({ title: 'T', ...parts }, host);
const ofKind = (report, kind: string) => report.blocks.filter((block) => block.kind === kind);
const fileOf = async (report, format: string) =>
  (await writeReport(report, `r.${format}`, host)).at(-1)!.content as never;
const wordXml = async (report) =>
  Object.fromEntries(
    Object.entries(unzipSync(await buffer(await fileOf(report, 'docx'))))
      .filter(([name]) => name.endsWith('.xml'))
      .map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
const withoutPlayers = (report) => ({
  ...report,
  blocks: report.blocks.filter(({ kind }) => kind !== 'player'),
});
const pinsOf = (subject, ...requests) =>
  requests.map((request) => ({ subject, request, caption: '' }));

/** The rules of every page: its text can be read, it stays within the margins, and it ends well. */
async function expectFitToHandIn(report) {
  const sizes = (await previewPages(report, host)).flatMap((draw) => textSizes(parsed(draw())));
  expect(sizes.reduce((least, size) => Math.min(least, size))).toBeGreaterThanOrEqual(8);
  expect(ofKind(report, 'paragraph').filter(({ text }) => text.includes('is missing'))).toEqual([]);
  const heads = new Set(ofKind(report, 'table').map(({ head }) => head.at(-1)));
  for (const { isTurned, marks } of await typeset(finished(report), fonts, host)) {
    const [right, bottom] = isTurned ? [795, 548] : [548, 795];
    const body = marks.slice(0, -1);
    const outside = body.filter((mark) =>
      mark.kind === 'text'
        ? mark.x + fonts.widthOf(mark.text, mark.style, mark.size) > right || mark.y > bottom
        : mark.x + mark.width > right || mark.y + mark.height > bottom,
    );
    expect(outside).toEqual([]);
    const last = body.at(-1)!;
    expect(last.kind).toBe('text');
    if (last.kind === 'text' && last.style === 'bold')
      expect([last.size, heads.has(last.text)], last.text).toEqual([8.5, false]);
  }
}

describe.each(labs.map(({ id }) => id))('on paper, %s', (id) => {
  test('a run with a pin of every view', async () => {
    const subject = runOf(id);
    const step = String(Math.min(60, subject.timeline.last));
    const requests = viewsOf(subject.lab).map((view) => ({ view: view.id, step }));
    const strip = { view: 'board', filmstrip: `0,1,${step}` };
    await expectFitToHandIn(
      await reportOf({ runs: [subject], pins: pinsOf(subject, ...requests, strip) }),
    );
  });

  test('its features', async () => {
    await expectFitToHandIn(await reportOf({ results: await bundledResults(id) }));
  });

  test('its handout', async () => {
    const lesson = readLesson(await BUNDLED_LESSONS.get(id)!());
    await expectFitToHandIn(await handoutOf(lesson, undefined, host));
  });
});

test('a board or a tree too large for a page is divided, or shown in outline and close up', async () => {
  const open = (side: number) =>
    opened(
      labNamed('maze'),
      `S${'.'.repeat(side - 1)}\n${`${'.'.repeat(side)}\n`.repeat(side - 2)}${'.'.repeat(side - 1)}E`,
    );
  const [maze, middling, huge] = [runOf('maze'), open(41), open(110)];
  const pins = [
    ...pinsOf(maze, { view: 'calls' }),
    ...[middling, huge].flatMap((subject) => pinsOf(subject, { view: 'board', step: '90' })),
  ];
  for (const { timeline } of [middling, huge]) timeline.finish();
  const report = await reportOf({ pins });
  await expectFitToHandIn(report);
  expect(
    ofKind(report, 'figure')
      .map(({ caption }) => caption)
      .join('\n'),
  ).toMatch(
    /Call tree at step 397, part 2.*The maze at step 90\. .*The maze at step 0\. A maze of 110 rows/s,
  );
});

test('no heading or header is left at the foot of a page, wherever it falls', async () => {
  const table = textTable([
    ['Name', 'Value'],
    ['one\n'.repeat(15), 'x'],
    ['long\n'.repeat(90), 'y'],
  ]);
  for (let lines = 30; lines < 56; lines += 1) {
    const blocks = [
      { kind: 'code', text: 'filler\n'.repeat(lines + 8) },
      { kind: 'heading', level: 2, text: 'Heading' },
      table,
    ];
    await expectFitToHandIn({ title: 'T', theme: LIGHT, blocks });
  }
});

describe.each(['dungeon', 'battle'])("the %s's figures have no text under 8 points", (id) => {
  const made = reportOf({ runs: [runOf(id)] }).then(withoutPlayers);

  test('as .docx', async () => {
    const report = await made;
    const xml = await wordXml(report);
    const widths = elements(parsed(xml['word/document.xml']), 'wp:extent').map(
      ({ attribs }) => Number(attribs.cx) / 12_700,
    );
    const sizes = ofKind(report, 'figure').flatMap(({ figure }, index) =>
      textSizes(parsed(svgOf(figure, LIGHT))).map((size) => (size * widths[index]) / figure.width),
    );
    const typed = [
      ...Object.values(xml)
        .join()
        .matchAll(/<w:sz w:val="(\d+)"/g),
    ].map(([, half]) => Number(half) / 2);
    expect(Math.min(...sizes, ...typed)).toBeGreaterThanOrEqual(8);
  });

  test('as printed HTML', async () => {
    const figures = ((await fileOf(await made, 'html')) as string).match(/<figure.*?<\/figure>/gs)!;
    const sizes = figures.flatMap((markup) => {
      const [, points, units] = /min-width:([\d.]+)pt.*? width="([\d.]+)"/.exec(markup)!;
      return textSizes(parsed(markup)).map((size) => (size * Number(points)) / Number(units));
    });
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(8);
  });

  test.skipIf(!isInstalled('pdftotext'))(
    'as PDF, which has as many pages as its preview',
    async () => {
      const input = await fileOf(await made, 'pdf');
      const words = ['-xml', '-stdout', '-i', '-zoom', '3', '-', 'unused'];
      const read = parsed(spawnSync('pdftohtml', words, { input, encoding: 'utf8' }).stdout);
      const sizes = elements(read, 'fontspec').map(({ attribs }) => Number(attribs.size) / 3);
      expect(sizes.length).toBeGreaterThan(3);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(8);
      expect(elements(read, 'page')).toHaveLength((await previewPages(await made, host)).length);
    },
  );
});

describe('Test Case 9', async () => {
  const report = await reportOf({ results: await bundledResults('sokoban', 'Test Case 9') });

  test('gives Action the room that Input does not need', () => {
    const [action, input, expected] = columnWidths(ofKind(report, 'table')[1]);
    expect(input).toBeLessThan(60);
    expect(action).toBeGreaterThan(2 * input);
    expect(expected).toBeGreaterThan(action);
  });

  test('shows its last boards in full, and says which steps each diagram holds', () => {
    const [board, ...diagrams] = ofKind(report, 'figure');
    expect(svgOf(board.figure, LIGHT)).toMatch(/^(?!.*<g[^>]* opacity=).*The program has ended/s);
    expect(diagrams.map(({ caption }) => caption)).toEqual([
      'Sequence diagram of steps 0 to 14. Steps 15 to 205 are left out.',
      'Sequence diagram of steps 206 to 220.',
    ]);
  });

  test("keeps Word's headings and headers with the row under them", async () => {
    const xml = await wordXml(report);
    const headers = elements(parsed(xml['word/document.xml']), 'w:tbl').map(
      (one) => elements(one, 'w:tr')[0],
    );
    const kept = (row) =>
      elements(row, 'w:p').every((one) => elements(one, 'w:keepNext').length > 0);
    expect(headers.map((row) => [elements(row, 'w:tblHeader').length, kept(row)])).toEqual([
      [1, true],
      [1, true],
    ]);
    expect(xml['word/styles.xml']).toMatch(/w:styleId="Heading2"((?!<\/w:style>).)*<w:keepNext\/>/);
  });
});

test("a sequence diagram's parts lose no message, and each names its steps", async () => {
  const subject = runOf('dungeon');
  const parts = ofKind(await reportOf({ pins: pinsOf(subject, { view: 'sequence' }) }), 'figure');
  const turns = parts.flatMap(({ figure }) =>
    [...svgOf(figure, LIGHT).matchAll(/>handleTurn\(&quot;(.*?)&quot;\)</g)].map(
      ([, line]) => line,
    ),
  );
  expect(turns).toEqual(subject.run.events);
  expect(parts[0].caption).toMatch(/^Sequence diagram of steps 0 to \d+, part 1 of \d+\.$/);
  expect(parts.at(-1).caption).toContain(` to ${subject.timeline.last}, part ${parts.length} of`);
});

test.each([
  ['battle', ['1', 'Aria', '30', '10', '30', 'yes', 'hood', 'leather', 'buckler', 'sword']],
  ['dungeon', ['iron key', 'Market Stall, for sale', '1', '120']],
  ['maze', ['Algorithm', 'Recursive']],
])("the %s's input and options are in tables, with no JSON and no flag", async (id, row) => {
  const report = await reportOf({ pins: pinsOf(runOf(id), { view: 'board' }) });
  const rows = ofKind(report, 'table').flatMap((table) =>
    table.rows.map(({ cells }) => cells.map(String)),
  );
  expect(rows).toContainEqual(row);
  const texts = [
    ...rows.flat(),
    ...report.blocks.map((block) => ('text' in block ? block.text : '')),
  ];
  expect(texts.join('\n')).not.toMatch(/[{}]|--\w/);
});

describe('a failed table step', async () => {
  const results = await resultsOf(`Feature: F
    Scenario: S
      Given the parties:
        | party | name | hp  | strength | dexterity |
        | 1     | Ann  | 300 | 12       | 30        |
        | 2     | Bob  | 300 | 10       | 10        |
      When the battle runs through tick 7
      Then the blows so far are:
        | time | attacker |
        | 4    | Ann      |
        | 6    | Bob      |`);
  const whole = await reportOf({ results, theme: 'print' });
  const report = { ...whole, blocks: ofKind(whole, 'table') };

  test('is marked, with the cells that differ, in HTML and Markdown', async () => {
    for (const format of ['html', 'md'])
      expect(((await fileOf(report, format)) as string).match(/(?<=<mark>)[^<]+/g)).toEqual([
        '6',
        '7',
      ]);
    expect(((await fileOf(report, 'html')) as string).match(/<tr class="failed">/g)).toHaveLength(
      1,
    );
  });

  test('is white on black in Word', async () => {
    const cells = elements(parsed((await wordXml(report))['word/document.xml']), 'w:tc');
    const dark = cells.filter((cell) => elements(cell, 'w:shd')[0]?.attribs['w:fill'] === '000000');
    expect(dark.map((cell) => DomUtils.textContent(cell))).toEqual(['6', '7', 'Fail']);
  });

  test('is white on black in a PDF', async () => {
    const [{ marks }] = await typeset(report, fonts, host);
    const onBlack = ({ x, y }) =>
      marks.some(
        (box) =>
          box.kind !== 'text' &&
          'ink' in box &&
          box.ink === '#000000' &&
          x >= box.x &&
          x < box.x + box.width &&
          y > box.y &&
          y < box.y + box.height,
      );
    const white = marks.flatMap((mark) =>
      mark.kind === 'text' && mark.ink === '#ffffff' ? [[mark.text, onBlack(mark)]] : [],
    );
    expect(white.sort()).toEqual([
      ['6', true],
      ['7', true],
      ['Fail', true],
    ]);
  });
});

test.skipIf(!isInstalled('pdftotext'))('text that the fonts lack stays in its cell', async () => {
  const long = '迷路の再帰的な探索这是一个很长的中文描述'.repeat(6);
  const table = textTable([
    ['One', 'Two'],
    [long, 'beside'],
  ]);
  const blocks = [{ kind: 'heading', level: 1, text: long }, table];
  const input = await fileOf({ title: 'T', theme: LIGHT, blocks }, 'pdf');
  const read = parsed(textOfPdf(input, '-bbox'));
  const words = elements(read, 'word').map(
    (word) => ({ text: DomUtils.textContent(word), ...word.attribs }) as Record<string, string>,
  );
  const beside = words.find(({ text }) => text === 'beside')!;
  const boxes = words.filter(({ text }) => text.includes('□'));
  expect(boxes.map(({ text }) => text).join('')).toHaveLength(2 * long.length);
  for (const { xMax, yMax } of boxes)
    expect(Number(xMax)).toBeLessThan(
      Number(yMax) > Number(beside.yMin) ? Number(beside.xMin) : 548,
    );
});

test('a run that has sent no message yet gets no empty sequence diagram', async () => {
  const captions = async (text: string) =>
    ofKind(
      await reportOf({ results: await resultsOf(`Feature: F\nScenario: S\n${text}`) }),
      'figure',
    ).map(({ caption }) => caption.split(' ')[0]);
  expect(await captions('Given the built-in maze example')).toEqual(['The']);
  expect(await captions('Given the built-in maze example\nWhen I take 1 step')).toEqual([
    'The',
    'Sequence',
  ]);
});
