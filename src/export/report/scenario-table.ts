import { compared, squaresOf } from '../../spec/differences.ts';
import { Mismatch, TableMismatch } from '../../spec/expect.ts';
import type { Finding } from '../../spec/expect.ts';
import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import type { Table } from '../../spec/step-definition.ts';
import { streamText } from '../../trace/console.ts';
import type { Traced } from '../../trace/trace-source.ts';
import type { Host, Subject } from '../subject.ts';
import { insetWidth } from './columns.ts';
import { textRow } from './model.ts';
import type { Cell, Inset, Row, TableBlock } from './model.ts';

const HEAD = ['Action', 'Input', 'Expected Output', 'Actual Output', 'Pass/Fail'];
/** In points. Three as wide still leave the other columns room; a wider inset gets a row of its own. */
const WIDEST_INSET = 118;

const isCheck = ({ step }: StepResult): boolean => step.keyword === 'Then';
const sentence = ({ step: { text } }: StepResult): string =>
  text.replace(/^\p{Ll}(?=\p{Ll}*( |$))/u, (letter) => letter.toUpperCase());
const table = (own: Table, other = own): Inset => ({ kind: 'table', rows: compared(own, other) });
const board = (own: string, other = own): Inset => ({
  kind: 'board',
  rows: compared(squaresOf(own), squaresOf(other)),
});

/** A scenario as the classic table: a row for each group of actions, with the checks that follow it. */
export function scenarioTable({ scenario, steps }: ScenarioResult, host: Host): TableBlock {
  const groups: StepResult[][] = [];
  steps.forEach((result, index) => {
    const before = steps[index - 1];
    if (!before || (!isCheck(result) && before.step.keyword !== result.step.keyword))
      groups.push([]);
    groups.at(-1)?.push(result);
  });
  let sent = 0;
  const rows = groups.flatMap((group) => {
    const [actions, checks] = [group.filter((one) => !isCheck(one)), group.filter(isCheck)];
    const events = eventsBy(group.findLast(({ opened }) => opened));
    const input = [...actions.flatMap(inputOf), ...withRepeats(events.slice(sent))];
    sent = events.length;
    const isFailed = group.some(({ error }) => error !== undefined);
    const wasRun = group.every(({ status }) => status === 'passed');
    const cells = [
      actions.map(sentence),
      input,
      checks.flatMap((one) => [sentence(one), ...expectedOf(one)]),
      group.flatMap((one) => actualOf(one, host)),
      [isFailed ? 'Fail' : wasRun ? 'Pass' : 'Not run'],
    ];
    return withWideInsetsBelow({ cells, isFailed });
  });
  const fault =
    scenario.fault && textRow(['', '', '', scenario.fault.inFile(scenario.file), 'Fail']);
  return {
    kind: 'table',
    head: HEAD,
    rows: fault ? [{ ...fault, isFailed: true }, ...rows] : rows,
  };
}

/** What has been sent to a lab by the end of a step, or typed into a program. */
function eventsBy({ opened, cursor = 0 }: Partial<StepResult> = {}): readonly string[] {
  if (!opened?.timeline.program.recorded || (opened as Subject).parts.board)
    return opened?.run.events ?? [];
  const { console } = opened.timeline.momentAt(cursor).context as Traced;
  return streamText(console, 'input').split('\n').slice(0, -1);
}

function argumentOf({ step }: StepResult): Inset[] {
  if (step.docString !== undefined) return [board(step.docString)];
  return step.table ? [table(step.table)] : [];
}

/** A doc string that is the run's whole input is shown as its lab shows that. */
function inputOf(result: StepResult): Cell {
  const { lab, run } = (result.opened ?? {}) as Partial<Subject>;
  const tables = run && run.input === result.step.docString && lab?.inputTables?.(run.input);
  return tables ? tables.map((one) => table(one)) : argumentOf(result);
}

function withRepeats(events: readonly string[]): string[] {
  const starts = [...events.keys()].filter((index) => events[index] !== events[index - 1]);
  return starts.map((start, index) => {
    const count = (starts[index + 1] ?? events.length) - start;
    return `${events[start] ?? ''}${count > 1 ? ` (×${count})` : ''}`;
  });
}

/** One side of a failed board or table, with what differs from the other side. */
function sideOf(error: unknown, own: 'expected' | 'actual'): Inset | undefined {
  const other = own === 'expected' ? 'actual' : 'expected';
  if (error instanceof TableMismatch) return table(error.tables[own], error.tables[other]);
  if (!(error instanceof Mismatch)) return undefined;
  const isDrawn = error.kind === 'board' || `${error.expected}${error.actual}`.includes('\n');
  return isDrawn ? board(error[own], error[other]) : undefined;
}

function expectedOf(result: StepResult): Cell {
  const marked = sideOf(result.error, 'expected');
  return marked ? [marked] : argumentOf(result);
}

function actualOf(result: StepResult, host: Host): Cell {
  const { found = [], error, status } = result;
  const marked = sideOf(error, 'actual');
  if (marked) return [`${(error as Mismatch).what} differs:`, marked];
  if (error !== undefined)
    return host
      .reworded(error instanceof Error ? error.message : JSON.stringify(error))
      .split('\n');
  if (status === 'passed' && isCheck(result) && found.length === 0) return ['As expected'];
  return found.flatMap(findingOf);
}

function findingOf(finding: Finding): Cell {
  if (typeof finding === 'string') return finding.split('\n');
  return [`${finding.what}:`, 'board' in finding ? board(finding.board) : table(finding.table)];
}

function withWideInsetsBelow(row: Row): Row[] {
  const isWide = (piece: string | Inset): boolean =>
    typeof piece !== 'string' && insetWidth(piece) > WIDEST_INSET;
  const below = row.cells.flatMap((cell, column): Row[] =>
    cell.some(isWide)
      ? [{ ...row, cells: [[`${HEAD[column] ?? ''}:`, ...cell.filter(isWide)]] }]
      : [],
  );
  const cells = row.cells.map((cell) =>
    cell.flatMap((piece, index) =>
      !isWide(piece) ? piece : isWide(cell[index - 1] ?? '') ? [] : 'See below.',
    ),
  );
  return [{ ...row, cells }, ...below];
}
