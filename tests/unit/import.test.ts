import { Document, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { scenarioTable } from '../../src/export/report/scenario-table.ts';
import { damaged, fuzz } from '../support/fuzz.ts';
import { importFile, WRITERS } from '../support/tables.ts';
import type { File } from '../support/tables.ts';

const imported = async (file: File) => (await importFile(file)).text;
const resultOf = async (file: File) => (await (await importFile(file)).run())[0];

const PROCEDURE = 'Follow the procedure in Test Case 4, except for the last step.';
const ABOVE = ['Test Case 20', 'Requirements: 7', `Procedure: ${PROCEDURE}`];
const HEAD = ['Action', 'Input', 'Expected Output'];
const ROWS = [
  [
    'Press the RIGHT button twice',
    '',
    'Player1’s robot moves right two squares. The Moves field now reads 6.',
  ],
  ['Click Undo', '', "Player1's Moves field reads 5."],
  ['Press the UP button three times', '', 'Player2’s robot moves up three spaces.'],
];
const html = WRITERS.HTML;
const whole = (rows: string[][]) => [...ABOVE.map((line) => [line]), HEAD, ...rows];

const FORMATS: Record<string, (rows: string[][]) => string | Uint8Array | Promise<Uint8Array>> = {
  'pasted text': (rows) =>
    [...ABOVE, ...[HEAD, ...rows].flat().map((cell) => cell || '\u00a0')].join('\n\n'),
  HTML: (rows) => ABOVE.map((line) => `<p>${line}</p>`).join('') + html([HEAD, ...rows]),
  Markdown: (rows) =>
    `${ABOVE.join('\n\n')}\n\n${[HEAD, ['---', '---', '---'], ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
  CSV: (rows) => `\ufeff${Papa.unparse(whole(rows))}`,
  TSV: (rows) => Papa.unparse(whole(rows), { delimiter: '\t' }),
  TestRail: (rows) =>
    Papa.unparse([
      ['Title', 'References', 'Preconditions', 'Steps (Expected Result)', 'Steps (Step)'],
      ...rows.map(([action, , output], at) => [
        ...(at ? ['', '', ''] : ['Test Case 20', '7', PROCEDURE]),
        output,
        action,
      ]),
    ]),
  Zephyr: (rows) =>
    Papa.unparse(
      [
        [
          'Name',
          'Coverage (Issues)',
          'Precondition',
          ...['Step', 'Test Data', 'Expected Result'].map(
            (name) => `Test Script (Step-by-Step) - ${name}`,
          ),
        ],
        ...rows.map((row, at) => [
          ...(at ? ['', '', ''] : ['Test Case 20', '7', PROCEDURE]),
          ...row,
        ]),
      ],
      { delimiter: ';' },
    ),
  xlsx: (rows) => WRITERS.xlsx(whole(rows)),
  docx: (rows) => {
    const cell = (text: string) =>
      new TableCell({ children: [new Paragraph({ children: [new TextRun(text)] })] });
    const table = new Table({
      rows: [HEAD, ...rows].map((row) => new TableRow({ children: row.map(cell) })),
    });
    return Packer.toBuffer(
      new Document({
        sections: [{ children: [...ABOVE.map((line) => new Paragraph(line)), table] }],
      }),
    );
  },
};

test.each(Object.keys(FORMATS))('a table in %s gives the same passing scenario', async (name) => {
  const { status, scenario } = await resultOf(await FORMATS[name](ROWS));
  expect({ status, name: scenario.name, tags: scenario.tags }).toEqual({
    status: 'passed',
    name: 'Test Case 20',
    tags: ['@REQ-7'],
  });
  expect(scenario.steps.map(({ text }) => text)).toEqual(
    (await resultOf(FORMATS.HTML(ROWS) as string)).scenario.steps.map(({ text }) => text),
  );
});

test.each([
  ['twice', 'once', 'moves right 2 spaces'],
  ['reads 6', 'reads 7', 'reads 7'],
  ['reads 5', 'reads 6', 'reads 6'],
  ['moves up', 'moves down', 'moves down 3 spaces'],
])('with %s changed to %s, it fails there', async (right, wrong, words) => {
  const { steps } = await resultOf((FORMATS.HTML(ROWS) as string).replace(right, wrong));
  expect(steps.find(({ status }) => status === 'failed')?.step.text).toContain(words);
});

test('a sentence that is not understood stays, undefined', async () => {
  const { status, steps } = await resultOf(
    FORMATS.CSV([...ROWS, ['Click Undo', '', 'A bell rings.']]) as string,
  );
  expect([status, steps.at(-1)?.step.text]).toEqual(['undefined', 'A bell rings.']);
});

test('underlining makes the client the actor', async () => {
  expect(
    await imported(
      html([HEAD, ['<u>Press the UP button</u>', '', '<u>The Moves field reads 1.</u>']]),
    ),
  ).toContain('Player2 presses the UP button');
});

test('a zip that expands past the limit is refused, and an XML entity is not expanded', async () => {
  await expect(
    imported(zipSync({ 'word/document.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 })),
  ).rejects.toThrow('more than 50 MB');
  const entities = `<!DOCTYPE x [<!ENTITY a "${'x'.repeat(1000)}"><!ENTITY b "${'&a;'.repeat(1000)}">]>`;
  const parts = unzipSync((await FORMATS.xlsx([['BOMB', '', 'x']])) as Uint8Array);
  const strings = strFromU8(parts['xl/sharedStrings.xml']);
  parts['xl/sharedStrings.xml'] = strToU8(
    strings.replace('<sst', `${entities}<sst`).replace('BOMB', '&b;'),
  );
  expect(await imported(zipSync(parts))).toContain('When &b;');
});

test('a damaged table becomes a feature that parses, or a clear error', async () => {
  const texts = ['pasted text', 'HTML', 'Markdown', 'CSV', 'TestRail'].map((name) =>
    damaged(FORMATS[name](ROWS) as string, ['\n', '"', '|', '<td>', '"""', '#', '@', '\u00a0']),
  );
  await fuzz(fc.oneof(...texts), importFile);
});

test('a table copied with its Markdown fence is read as the table', async () => {
  const csv = Papa.unparse([HEAD, ...ROWS]);
  expect(await imported(`\`\`\`csv\n${csv}\n\`\`\`\n`)).toBe(await imported(csv));
});

test("a report's Actual Output is what each screen showed", async () => {
  const { rows } = scenarioTable(await resultOf(FORMATS.CSV(ROWS) as string), {});
  expect(rows.at(-2)?.cells.slice(3)).toEqual([['The Moves field: 5'], ['Pass']]);
});
