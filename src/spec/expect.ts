import type { Table } from './step-definition.ts';

/** A failed expectation, which the page shows as expected beside actual. */
export class Mismatch extends Error {
  readonly what: string;
  readonly expected: string;
  readonly actual: string;
  /** Two boards are compared square by square, one character each. */
  readonly kind: 'value' | 'board';

  constructor(what: string, expected: string, actual: string, kind: Mismatch['kind'] = 'value') {
    const inline = !`${expected}${actual}`.includes('\n');
    super(
      inline
        ? `${what}: expected ${expected}, but it is ${actual}`
        : `${what} differs.\nExpected:\n${expected}\nActual:\n${actual}`,
    );
    this.name = 'Mismatch';
    this.what = what;
    this.expected = expected;
    this.actual = actual;
    this.kind = kind;
  }
}

/** A failed table step. It keeps both tables, so that the cells that differ can be marked. */
export class TableMismatch extends Mismatch {
  readonly tables: { readonly expected: Table; readonly actual: Table };

  /** `gist` is what the message says, where that is less than the whole of both tables. */
  constructor(
    what: string,
    expected: Table,
    actual: Table,
    gist: readonly [string, string] = [written(expected), written(actual)],
  ) {
    super(what, ...gist);
    this.tables = { expected, actual };
  }
}

const written = (table: Table): string => table.map((row) => row.join(' | ')).join('\n');

/** What an expectation found: a sentence, or a board or a table with its name. */
export type Finding =
  | string
  | { readonly what: string; readonly board: string }
  | { readonly what: string; readonly table: Table };

let findings: Finding[] | undefined;

/** Collects what the expectations of one step find, for a report's "Actual Output". */
export async function observing(found: Finding[], step: () => unknown): Promise<void> {
  findings = found;
  try {
    await step();
  } finally {
    findings = undefined;
  }
}

export function noteFinding(finding: Finding): void {
  findings?.push(finding);
}

export const shown = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing');

/** Compares plain values. `what` starts the failure's sentence: "The Moves field". */
export function expectEqual<Value>(what: string, expected: Value, actual: Value): void {
  findings?.push(`${what}: ${shown(actual)}`);
  if (JSON.stringify(expected) === JSON.stringify(actual)) return;
  throw new Mismatch(what, shown(expected), shown(actual));
}

export function expectToContain(what: string, part: string, actual: string): void {
  findings?.push(`${what}: ${actual}`);
  if (!actual.includes(part)) throw new Mismatch(what, `text with "${part}" in it`, `"${actual}"`);
}

/** Compares two boards drawn as rows of characters. Spaces at the end of a row do not count. */
export function expectBoard(
  what: string,
  expected: readonly string[],
  actual: readonly string[],
): void {
  const drawn = (rows: readonly string[]): string => rows.map((row) => row.trimEnd()).join('\n');
  findings?.push({ what, board: drawn(actual) });
  if (drawn(expected) === drawn(actual)) return;
  throw new Mismatch(what, drawn(expected), drawn(actual), 'board');
}

/** Compares two tables cell by cell. */
export function expectTable(what: string, expected: Table, actual: Table): void {
  findings?.push({ what, table: actual });
  if (written(expected) !== written(actual)) throw new TableMismatch(what, expected, actual);
}
