import Papa from 'papaparse';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed } from '../../../../machines/kit/words.ts';
import { fieldNamed, REQUIRED } from './entry.ts';
import type { Cell } from './entry.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_LINES_ABOVE = 200;
/** Far more than two parties with their titles and notes. */
const MOST_ROWS = 1000;

export interface Table {
  readonly delimiter: string;
  readonly header: readonly Cell[];
  /** The rows under the header that hold anything. */
  readonly rows: readonly (readonly Cell[])[];
}

/** Finds the header, whatever stands above it, and splits the rest as the header is split. */
export function tableOf(text: string): Table {
  const lines = text.split('\n', MOST_LINES_ABOVE);
  const candidates = lines.flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const [cells = []] = Papa.parse<string[]>(line.slice(0, 5000), { delimiter }).data;
      const named = new Set(cells.map(fieldNamed));
      return { index, delimiter, missing: REQUIRED.filter((field) => !named.has(field)) };
    }),
  );
  const [best] = candidates.sort((one, other) => one.missing.length - other.missing.length);
  const mend = `start with a row that names the columns ${listed(REQUIRED)}, or give JSON`;
  if (!best || best.missing.length > 3)
    throw new InputError('there is no header row', mend, { line: 1 });
  const { index, delimiter, missing } = best;
  if (missing.length > 0) {
    const problem = `the header has no column ${listed(missing, 'or')}`;
    throw new InputError(problem, 'add it, or mend its spelling', { line: index + 1 });
  }
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  const [header = [], ...rows] = split(text.slice(start), delimiter, index + 1);
  return { delimiter, header, rows };
}

function split(text: string, delimiter: string, firstLine: number): Cell[][] {
  const rows: Cell[][] = [];
  let [line, offset] = [firstLine, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const raw = text.slice(offset, meta.cursor);
      if (errors.length > 0)
        throw new InputError('a quote in this row is never closed', 'close it, or delete it', {
          line,
        });
      if (data.some((cell) => cell.trim() !== '')) rows.push(cellsOf(data, raw, line));
      if (rows.length > MOST_ROWS)
        throw new InputError('the table has over 1,000 rows', 'give each party 1 to 6 fighters', {
          line,
        });
      line += raw.split('\n').length - 1;
      offset = meta.cursor;
    },
  });
  return rows;
}

function cellsOf(data: readonly string[], raw: string, line: number): Cell[] {
  let at = 0;
  return data.slice(0, data.findLastIndex((cell) => cell.trim() !== '') + 1).map((text) => {
    const place = { line, column: at + 1 };
    at += 1 + (raw[at] === '"' ? text.replaceAll('"', '""').length + 2 : text.length);
    // A space before an opening quote hides the quotes from the parser.
    return { text: text.replace(/^\s+"(.*)"\s*$/, '$1').trim(), place };
  });
}
