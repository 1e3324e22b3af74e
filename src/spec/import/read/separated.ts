import Papa from 'papaparse';
import { InputError, placeOf } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { checkCellCount } from '../document.ts';
import type { Cell, Table } from '../document.ts';
import { plainCell } from './cell-builder.ts';
import { htmlCell, TEXT_TAG } from './html.ts';
import { lineFinder } from './lines.ts';

export interface Separated {
  readonly records: readonly { readonly fields: readonly string[]; readonly place: Place }[];
  readonly fault?: InputError;
}

/** A text as it divides at tabs, at commas, at semicolons and at bars. */
export function* separations(text: string): Generator<Separated> {
  for (const delimiter of ['\t', ',', ';', '|'])
    if (text.includes(delimiter)) yield separate(text.replace(/^sep=.$/m, ''), delimiter);
}

function separate(text: string, delimiter: string): Separated {
  const records: { fields: string[]; place: Place }[] = [];
  const lineAt = lineFinder(text);
  let [start, size] = [0, 0];
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) broken ??= errors[0]?.index ?? start;
      checkCellCount((size += data.length));
      records.push({ fields: data, place: lineAt(start) });
      start = meta.cursor;
    },
  });
  if (broken === undefined) return { records };
  // Text copied from a page has tabs and no quoting, so there a stray quote is only text.
  if (delimiter === '\t') {
    const lines = text.split('\n');
    return {
      records: lines.map((line, at) => ({ fields: line.split('\t'), place: { line: at + 1 } })),
    };
  }
  const mend = 'close it, and double any quote inside it';
  return {
    records,
    fault: new InputError('a quoted cell is not closed', mend, placeOf(text, broken)),
  };
}

/** TestRail, Zephyr and Azure DevOps export rich text as HTML. */
function cellOf(field: string, place: Place): Cell {
  if (!/<(p|br|li|div)\b[^<>]*>/i.test(field.replace(/"[^"]*"/g, '')))
    return plainCell(field, place);
  const html = field.replace(/<[^<>]*>?/g, (tag) =>
    TEXT_TAG.test(tag) ? tag : `&lt;${tag.slice(1)}`,
  );
  return htmlCell(html.replaceAll('\n', '<br>'), place);
}

export function tableOf({ records, fault }: Separated): Table {
  if (fault) throw fault;
  const rows = records.map(({ fields, place }) => fields.map((field) => cellOf(field, place)));
  return { kind: 'table', rows, standsAlone: true };
}
