import { Document, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';
import { writeXlsx } from 'hucre/xlsx';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { meaningOf } from '../../src/spec/import/meanings.ts';
import { importFile, MERGED, WRITERS } from '../support/tables.ts';

const fixture = (name: string) =>
  importFile(readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url)));
const [UP, DOWN, LEFT] = ['UP', 'DOWN', 'LEFT'].map((way) => `Press the ${way} button`);
const moves = (count: number) => `The Moves field reads ${count}.`;
const OPENING = 'the built-in sokoban example';
const presses = (player: number, way: string) => `Player${player} presses the ${way} button`;
const reads = (player: number, count: number) =>
  `on Player${player}'s screen, the Moves field reads ${count}`;
const HEAD = ['Action', 'Expected'];

describe('small tables of each kind', () => {
  test.each([
    ['row-spans-lines.md', ['T1 Up: failed', 'T2 Down: failed']],
    ['hash-column.csv', ['T1: passed', 'T2: passed']],
    ['azure.csv', ['One step up: failed']],
    ['expect.md', ['Up: passed']],
    ['step-actions.md', ['cases: passed']],
    ['questions.md', ['Up: passed']],
    ['abbreviated.md', ['T1: passed']],
    ['restart.md', ['cases: passed']],
    ['online.docx', ['Test Case 1: T: passed']],
    ['merged.xlsx', ['cases: failed']],
  ])('%s gives %j', async (name, verdicts) => {
    expect(await (await fixture(name)).verdicts()).toEqual(verdicts);
  });

  test.each([
    ['nested.docx', [presses(1, 'UP'), 'a', 'b', reads(1, 1), presses(1, 'LEFT'), reads(1, 2)]],
    ['moved.docx', [OPENING, presses(1, 'UP'), presses(1, 'LEFT'), reads(1, 2)]],
    ['rprchange.docx', [presses(2, 'UP')]],
    ['excel.html', [presses(2, 'UP')]],
    ['hyphen.docx', ['the context value "balance" is -5']],
    ['cell-types.xlsx', ['Enter the date', '2026-03-01', 'TRUE', 'Enter the rate', '25%']],
    ['numbered.csv', ['Open the cupboard', 'Count the cups', 'There are four.']],
    ['spaces.md', ['I send "  go   north "', 'the dungeon master says "a  b"']],
    [
      'restart.md',
      [
        'Player2 agrees to the restart',
        reads(1, 0),
        "on Player1's screen, the Pushes field reads 0",
      ],
    ],
    ['azure.csv', [presses(1, 'UP'), reads(1, 99)]],
  ])('%s has its steps', async (name, steps) => {
    expect(`\n${(await fixture(name)).steps.join('\n')}\n`).toContain(`\n${steps.join('\n')}\n`);
  });

  test.each([
    ['merged.xlsx', 'sheet "Sheet", cell A3', 'checked after this row too'],
    ['cell-types.xlsx', 'sheet "old"', 'hidden'],
    ['expect.md', { line: 1 }, '"Result"'],
  ])('%s warns at %j', async (name, where, words) => {
    expect((await fixture(name)).warnings).toContainEqual({
      where,
      text: expect.stringContaining(words),
    });
  });

  test('a pasted output that starts like a command is still an output', async () => {
    const [{ steps }] = (await fixture('row-shift.txt')).scenarios;
    expect(steps.map(({ keyword }) => keyword)).toEqual(['Given', 'When', 'Then', 'When', 'Then']);
  });

  test('only the case that shows it is bound to Sokoban', async () => {
    const { scenarios } = await fixture('three-subjects.md');
    expect(scenarios.map(({ steps }) => steps[0].text === OPENING)).toEqual([false, false, true]);
    expect(scenarios[1].steps.map(({ text }) => text)).toContain('I type "quit"');
  });
});

test.each(
  Object.entries({
    action: [
      'Steps to reproduce',
      'User action(s)',
      'How to test',
      'Step Description',
      'TS - Action',
      'Testing Performed',
      'You do',
    ],
    input: ['Exp I/P', 'Exp IN', 'Input values', 'What is the input?', 'Steps (Additional Info)'],
    expected: ['Exp OUT', 'ExpectedResult', 'expected_status', 'Pass criteria', 'Excepted Result'],
    record: [
      'Actual O/P',
      'As expected?',
      'P/F',
      'Type of Test',
      'Section Description',
      'Steps (Status)',
    ],
    id: ['TCID', 'Test Case #', 'Issue Key', 'Test No.'],
    topic: ['Feature being tested', 'What do we try?'],
    number: ['S.No', 'Step #', 'OrderId'],
    precondition: ['Pre-Conditions', 'Set up', 'Initial state'],
  }),
)('headers that mean %s', (meaning, headers) => {
  expect(headers.filter((header) => meaningOf(header) !== meaning)).toEqual([]);
});

test.each([
  [
    'Xray',
    `TCID;Test Summary;Action;Data;Result\n1;A;${UP};;${moves(1)}\n1;;${LEFT};;${moves(2)}\n2;B;${DOWN};;${moves(1)}`,
    ['1 A', '2 B'],
  ],
  [
    'Zephyr Squad',
    `Issue Key,Test Summary,StepId,OrderId,Step,Test Data,Expected Result,Step Result\nN-7,A,a-1f,1,${UP},,${moves(1)},PASS\n,,a-2f,2,${LEFT},,${moves(2)},PASS`,
    ['N-7 A'],
  ],
  [
    'Zephyr Scale, in HTML and in Gherkin',
    `Name,Test Script (Step-by-Step) - Step,Test Script (Step-by-Step) - Expected Result,Test Script (BDD)\nA,<p>Press the <b>UP</b> button</p>,<p>The robot moves up one space.<br/>${moves(1)}</p>,\nB,,,"When ${UP}\nThen ${moves(1)}"`,
    ['A', 'B'],
  ],
  [
    'TestRail, with numbered steps and their digest',
    `ID,Title,Steps,Steps (Expected Result),Steps (Step)\nC1,A,"1. ${UP}\nExpected Result:\n${moves(1)}","1. ${moves(1)}\n2. \n3. ${moves(3)}","1. ${UP}\n2. ${LEFT}\n3. ${DOWN}"`,
    ['C1 A'],
  ],
  [
    'no column of actions',
    `Test case,Expected result,Actual result\n${UP},${moves(1)},x\n${DOWN},${moves(1)},x`,
    [UP, DOWN],
  ],
  [
    'a header of two lines',
    `Action,Expected,\n,Player 1,Player 2\n${UP},${moves(1)},${moves(0)}`,
    ['cases'],
  ],
  [
    'a header with merged cells',
    `<table><tr><th rowspan=2>Action<th colspan=2>Expected<tr><th>Client<th>Host<tr><td>${UP}<td>${moves(0)}<td>${moves(1)}</table>`,
    ['cases'],
  ],
  [
    'a column of actors',
    `Step,Player,Description,Expected\n1,Client,${UP},${moves(1)}\n2,Host,${UP},${moves(1)}`,
    ['cases'],
  ],
  [
    'labels above each header',
    `Test Case ID,T1,Tested by,Ann\nPreconditions,The lights are on\nAction,Expected\n${UP},${moves(1)}\n\nTest Case ID,T2\nWeather,fine\nAction,Expected\n${DOWN},${moves(1)}`,
    ['T1', 'T2'],
  ],
  [
    'one header for two titles',
    `Test Case 1\nAction,Expected\n${UP},${moves(1)}\nTest Case 2\n${DOWN},${moves(1)}\nAction,Expected\n${LEFT},${moves(2)}`,
    ['Test Case 1', 'Test Case 2'],
  ],
  [
    'cases from top to bottom',
    `| ID | T1 |\n|-|-|\n| Steps | 1. ${UP} 2. ${LEFT} |\n| Expected Result | ${moves(2)} |\n| Status | Pass |\n\n| Field | Value |\n|-|-|\n| ID | T2 |\n| Input | ${UP} |\n| Expected | ${moves(1)} |`,
    ['T1', 'T2'],
  ],
  [
    'labelled paragraphs',
    `## A\n**Steps:**\n1. ${UP}\n2. ${DOWN}\n\n**Expected result:** ${moves(2)}`,
    ['A'],
  ],
  [
    'a table in a frame',
    `<table><tr><td>Title<td>A<tr><td colspan=2><table><tr><td>Action<td>Expected<tr><td>${UP}<td>${moves(1)}</table></table>`,
    ['A'],
  ],
  [
    'a sentence like a header above a table',
    `ID, Steps, Expected output\n\n${WRITERS.Markdown([HEAD, [UP, moves(1)]])}`,
    ['ID, Steps, Expected output'],
  ],
  ["Jira's markup", `||Action||Expected||\n|${UP}|${moves(1)}|`, ['cases']],
  [
    'pasted text with numbers and verdicts',
    ['Step', 'Action', 'Expected', 'Pass/Fail', '1', UP, moves(1), 'Pass'].join('\n'),
    ['cases'],
  ],
  ['commands under an unknown header', `Title,Doings,Expected\nA,${UP},${moves(1)}`, ['A']],
  [
    'a bar in a menu',
    '| Action | Expected |\n|-|-|\n| Click Game | Exit | The program terminates |',
    ['cases'],
  ],
  [
    'struck-out text',
    `| Action | Expected |\n|-|-|\n| ${UP} | ~~${moves(5)}~~ ${moves(1)} |`,
    ['cases'],
  ],
  [
    'a description that reads as a step',
    `ID,Description,Action,Expected\nT1,Player1 hosts a game,${UP},${moves(1)}`,
    ['T1'],
  ],
  [
    'an action merged over its expectations',
    WRITERS.HTML([HEAD, [UP, moves(1)], [MERGED, 'The Pushes field reads 0.']]),
    ['cases'],
  ],
])('%s: every case passes, and fails once its last number is changed', async (_, text, names) => {
  expect(await (await importFile(text)).verdicts()).toEqual(names.map((name) => `${name}: passed`));
  const broken = text
    .replace(/reads \d(?![^]*reads)/, 'reads 9')
    .replace('terminates', 'stays open');
  expect((await (await importFile(broken)).verdicts()).at(-1)).toBe(`${names.at(-1)}: failed`);
});

test.each([
  ['no action', `Action,Expected\n,${moves(1)}`, 'failed', 2],
  ['no expectation', `Action,Expected\n${UP},-`, 'undefined', 2],
  [
    'an action as its only expectation',
    `Action,Expected\n${UP},${presses(2, 'UP')}`,
    'undefined',
    2,
  ],
  [
    'a picture as its expectation',
    `| Action | Expected |\n|-|-|\n| ${UP} | ![board](a.png) |`,
    'undefined',
    3,
  ],
  [
    'an expectation past the last header',
    `Action,Expected,Actual\n${UP},${moves(1)},x,A bell rings.`,
    'undefined',
    2,
  ],
  [
    'an expectation under an unknown header',
    `Action,Expected,Afterwards\n${UP},${moves(1)},${moves(9)}`,
    'failed',
    1,
  ],
  [
    'a "Yes" that answers nothing',
    `Action,Expected\n${UP},${moves(1)}\nClick Yes,`,
    'undefined',
    3,
  ],
  ['no steps', `ID,Title,Action,Expected\nT1,A,${UP},${moves(1)}\nT2,B,,`, 'undefined', 3],
])('a case with %s does not pass, and is warned of', async (_, text, status, line) => {
  const { run, warnings } = await importFile(text);
  expect((await run()).at(-1)?.status).toBe(status);
  expect(warnings.map(({ where }) => where)).toContainEqual({ line });
});

test('rows after a blank line go on, and another table and a note are reported', async () => {
  const table = WRITERS.Markdown([HEAD, [UP, moves(1)]]);
  const { steps, warnings } = await importFile(
    `${table}\n\n| ${LEFT} | ${moves(9)} |\n\n| Was | Soll |\n|-|-|\n| a | b |\n\nListen for the bell.`,
  );
  expect(steps.at(-1)).toBe(reads(1, 9));
  expect(warnings.map(({ where }) => where)).toEqual([{ line: 7 }, { line: 11 }]);
});

test('a doubt lists the headers, and naming the columns settles it', async () => {
  const text = `Nr;Was;Soll\n1;${UP};${moves(1)}`;
  await expect(importFile(text)).rejects.toMatchObject({
    headers: ['Nr', 'Was', 'Soll'],
    place: { line: 1 },
  });
  await expect(importFile(`Action,Result\n${UP},Pass`)).rejects.toThrow('"Action" and "Result"');
  await expect(importFile(`Action,Output,Response\n${UP},a,b`)).rejects.toThrow('cannot tell');
  const action = { role: 'action', header: 'was' } as const;
  await expect(
    importFile(text, { columns: [action, { role: 'expected', header: 'Sol' }] }),
  ).rejects.toThrow('no column is headed "Sol"');
  const named = await importFile(text, { columns: [action, { role: 'expected', header: 'Soll' }] });
  expect(await named.verdicts()).toEqual(['cases: passed']);
});

test('words that any program has are bound to a lab only by choice', async () => {
  const text = 'Action,Expected\nQuit,The program terminates';
  expect(await (await importFile(text)).verdicts()).toEqual(['cases: undefined']);
  expect(await (await importFile(text, { lab: 'sokoban' })).verdicts()).toEqual(['cases: passed']);
});

test("Word's named styles choose the player, through those that they are based on", async () => {
  const row = (...paragraphs: Paragraph[]) =>
    new TableRow({ children: paragraphs.map((one) => new TableCell({ children: [one] })) });
  const rows = [
    row(...HEAD.map((text) => new Paragraph(text))),
    row(
      new Paragraph({ children: [new TextRun({ text: UP, style: 'Guest' })] }),
      new Paragraph(moves(1)),
    ),
    row(new Paragraph({ text: LEFT, style: 'Visitor' }), new Paragraph(moves(2))),
  ];
  const styles = {
    characterStyles: [{ id: 'Guest', name: 'Guest', run: { underline: {} } }],
    paragraphStyles: [
      { id: 'Ruled', name: 'Ruled', run: { underline: {} } },
      { id: 'Visitor', name: 'Visitor', basedOn: 'Ruled' },
    ],
  };
  const file = await Packer.toBuffer(
    new Document({ styles, sections: [{ children: [new Table({ rows })] }] }),
  );
  expect((await importFile(file)).steps).toEqual([
    OPENING,
    presses(2, 'UP'),
    reads(2, 1),
    presses(2, 'LEFT'),
    reads(2, 2),
  ]);
});

test('each sheet is a case, a hidden row is reported, and a formula gives its result', async () => {
  const cells = new Map([
    ['1,1', { formula: '"The Moves field reads "&1&"."', formulaResult: moves(1) }],
  ]);
  const file = await writeXlsx({
    sheets: [
      {
        name: 'Up',
        rows: [HEAD, [UP, moves(1)], [UP, moves(9)]],
        rowDefs: new Map([[2, { hidden: true }]]),
      },
      { name: 'Down', rows: [HEAD, [DOWN, null]], cells },
    ],
  });
  const { verdicts, warnings } = await importFile(file);
  expect(await verdicts()).toEqual(['Up: passed', 'Down: passed']);
  expect(warnings.map(({ where }) => where)).toEqual(['sheet "Up", row 3']);
});

test('a table that spans or repeats its way past a limit is refused', async () => {
  const spans = `<table><tr>${'<td colspan=1000 rowspan=9999>x'.repeat(20)}${'<tr><td>y'.repeat(100)}</table>`;
  await expect(importFile(spans)).rejects.toThrow('1,000,000 cells');
  await expect(importFile(`Action,Expected\n${'a,b\n'.repeat(50_000)}`)).rejects.toThrow(
    '50,000 rows',
  );
  await expect(importFile(`Action,Expected${',x'.repeat(499)}\na,b`)).rejects.toThrow(
    '500 columns',
  );
  const doubling = Array.from({ length: 30 }, (_, at) => {
    const again = `Follow Test Case ${at}. `.repeat(at > 0 ? 2 : 0);
    return `Test Case ${at + 1}\nProcedure: ${again}\nAction,Expected\n${UP},${moves(1)}`;
  });
  await expect(importFile(doubling.join('\n'))).rejects.toThrow('200,000 steps');
});
