import { markdownText, texText } from './escapes.ts';

export const TABLE_FORMATS = ['csv', 'json', 'md', 'tex'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** `null` is a value that is not known: JSON keeps it, and the other formats leave the cell empty. */
export type Cell = string | number | null | readonly string[];

interface Writer {
  start(head: readonly string[], widths: readonly number[]): string;
  row(cells: readonly Cell[], head: readonly string[], index: number): string;
  readonly end: string;
}

const joined = (cell: Cell): string =>
  typeof cell === 'object' ? (cell ?? []).join('\n') : String(cell);

/** An apostrophe keeps a spreadsheet from taking text for a formula. */
function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = joined(cell).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const csvRow = (cells: readonly Cell[]): string => `${cells.map(csvCell).join(',')}\r\n`;
const markdownRow = (cells: readonly Cell[]): string =>
  `| ${cells.map((cell) => markdownText(joined(cell))).join(' | ')} |\n`;
// The braces keep a cell that starts with [ or * from being read as part of the \\ before it.
const texRow = (cells: readonly Cell[]): string =>
  `{}${cells.map((cell) => texText(joined(cell))).join(' & ')} \\tabularnewline\n`;

const WRITERS: Readonly<Record<TableFormat, Writer>> = {
  // Excel needs the byte order mark to read UTF-8.
  csv: { start: (head) => `\ufeff${csvRow(head)}`, row: csvRow, end: '' },
  json: {
    start: () => '[',
    row: (cells, head, index) =>
      `${index ? ',' : ''}\n${JSON.stringify(Object.fromEntries(head.map((name, column) => [name, cells[column]])))}`,
    end: '\n]\n',
  },
  md: {
    start: (head) => `${markdownRow(head)}|${' --- |'.repeat(head.length)}\n`,
    row: markdownRow,
    end: '',
  },
  tex: {
    start(head, widths) {
      const total = widths.reduce((sum, width) => sum + width, 0);
      const columns = widths.map(
        (width) => `p{\\dimexpr ${(width / total).toFixed(3)}\\linewidth-2\\tabcolsep\\relax}`,
      );
      return `% Needs \\usepackage{longtable}\n\\begin{longtable}{${columns.join('')}}\n${texRow(head)}\\hline\n\\endhead\n`;
    },
    row: texRow,
    end: '\\end{longtable}\n',
  },
};

const CHUNK_LENGTH = 32_768;

/** A table as text, a piece at a time, so that its length costs no memory. `widths` are shares. */
export function* tableText(
  format: TableFormat,
  head: readonly string[],
  rows: Iterable<readonly Cell[]>,
  widths: readonly number[] = head.map(() => 1),
): Generator<string> {
  const writer = WRITERS[format];
  let chunk = writer.start(head, widths);
  let index = 0;
  for (const row of rows) {
    chunk += writer.row(row, head, index++);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + writer.end;
}
