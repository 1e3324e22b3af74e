import type { Tools } from './columns.ts';
import { filledIn, isFilled, textOf } from './document.ts';
import type { Row, Table } from './document.ts';
import type { Glossary } from './glossary.ts';
import { isCommand, startsCase } from './grammar.ts';

/** One header of a table, with the rows that describe its case and the rows under it. */
export interface Section {
  readonly above: readonly Row[];
  /** The header as written, in one row or two. */
  readonly headRows: readonly Row[];
  readonly head: Row;
  readonly body: readonly Row[];
}

/** Whether a row is a label and its value, or several such pairs. */
export function isLabelRow(row: Row | undefined, glossary: Glossary): boolean {
  const [label, value, next] = filledIn(row).map(textOf);
  if (label === undefined || value === undefined || !glossary.labelOf(label)) return false;
  return (
    !glossary.labelOf(value) &&
    (next === undefined || label.endsWith(':') || glossary.isFieldName(next))
  );
}

/** Cuts a table at its headers. A sheet may hold many, and a printed table repeats its own. */
export function sectionsOf({ rows }: Table, tools: Tools): Section[] {
  const found: { at: number; height: number; head: Row }[] = [];
  for (let at = 0; at < rows.length; at += 1) {
    const row = rows[at] ?? [];
    const joined = joinedHeader(row, rows[at + 1] ?? [], tools.glossary);
    if (!joined && !isHeaderAt(rows, at, found.length > 0, tools.glossary)) continue;
    found.push({ at, height: joined ? 2 : 1, head: joined ?? row });
    if (joined) at += 1;
  }
  const starts = found.map(({ at }, index) => {
    const before = found[index - 1];
    return before ? preambleStart(rows, before.at + before.height, at, tools) : 0;
  });
  return found.map(({ at, height, head }, index) => ({
    above: rows.slice(starts[index], at),
    headRows: rows.slice(at, at + height),
    head,
    body: rows.slice(at + height, starts[index + 1]),
  }));
}

/** Among steps or labels, a header must have only the words of headers: "Check the result" is a step. */
function isHeaderAt(
  rows: readonly Row[],
  at: number,
  followsSteps: boolean,
  glossary: Glossary,
): boolean {
  const texts = filledIn(rows[at]).map(textOf);
  if (texts.length < 2) return false;
  const labels = texts.map((text) => glossary.labelOf(text));
  if (followsSteps && !labels.includes('expected') && !labels.every(Boolean)) return false;
  // "Step 1" and "Expected 1" label a value, and head no column.
  const plain = texts.filter((text) => glossary.isFieldName(text));
  const amongLabels =
    texts.length === 2 && [at - 1, at + 1].some((near) => isLabelRow(rows[near], glossary));
  const mustBePlain = followsSteps || amongLabels;
  return glossary.isHeader(mustBePlain ? plain : texts);
}

/** "Expected" over "Host" and "Client", or "Test" over "Steps". */
function joinedHeader(upper: Row, lower: Row, glossary: Glossary): Row | undefined {
  const [above, below] = [filledIn(upper), filledIn(lower).filter((cell) => !upper.includes(cell))];
  const isPlain = (cells: Row): boolean =>
    cells.every((cell) => glossary.isFieldName(textOf(cell)));
  if (above.length < 2 || below.length === 0 || !isPlain(below) || !isPlain(above))
    return undefined;
  const isSplit = lower.some(
    (cell, index) =>
      below.includes(cell) && (!isFilled(upper[index]) || upper[index] === upper[index - 1]),
  );
  // Under a whole header, "Pass" or "Player" is a value, unless it divides a column.
  const isWhole = (row: Row): boolean => glossary.isHeader(row.map(textOf));
  const endsWords = below.every((cell) => /^(results?|outputs?|data|no\.?)$/i.test(textOf(cell)));
  if (!isSplit && !endsWords && isWhole(upper) !== isWhole(lower)) return undefined;
  const head = Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const own = lower[index];
    // A format without merged cells leaves the rest of a wide header blank.
    const over = isFilled(own) ? upper.slice(0, index + 1).findLast(isFilled) : upper[index];
    const isComplete =
      over !== own &&
      isSplit &&
      ['action', 'input', 'record'].includes(glossary.meaningOf(textOf(own)) ?? '') &&
      !/expect/i.test(textOf(over));
    const cells = filledIn([...(over && !isComplete ? [over] : []), ...(own ? [own] : [])]);
    return { phrases: cells.flatMap(({ phrases }) => phrases), where: (over ?? own)?.where ?? '' };
  });
  return isWhole(head) ? head : undefined;
}

/** Where the rows that describe the next case begin: at a title, a label or a gap, with no step after it. */
function preambleStart(
  rows: readonly Row[],
  from: number,
  header: number,
  { glossary, isCheck }: Tools,
): number {
  let start = header;
  for (let at = header - 1; at >= from; at -= 1) {
    const texts = filledIn(rows[at]).map(textOf);
    const [first = ''] = texts;
    const isLabelled = isLabelRow(rows[at], glossary) && !/^(step|action)\W*\d/i.test(first);
    if (
      texts.length === 0 ||
      isLabelled ||
      (texts.length <= 2 && startsCase(first) && !texts.some(isCommand))
    )
      start = at;
    else if (texts.length > 2 || texts.some((text) => isCommand(text) || isCheck(text))) break;
    else if (texts.length === 1 && glossary.labelOf(first.split(':', 1)[0] ?? '')) start = at;
  }
  // Past a gap only titles and labels describe: a pair that is neither may be a step.
  const isDescribing = (row: Row): boolean =>
    filledIn(row).length === 1 || isLabelRow(row, glossary) || startsCase(textOf(filledIn(row)[0]));
  while (start < header && !isDescribing(rows[start] ?? [])) start += 1;
  return start;
}
