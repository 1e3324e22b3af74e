import { InputError } from '../../../../machines/kit/input-error.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import { fieldNamed, keyOf, noteIgnored } from './entry.ts';
import type { Cell, Entry, Field, Notes } from './entry.ts';
import { tableOf } from './table-rows.ts';

type Cells = Entry['cells'];

/** Reads CSV as a spreadsheet saves it, or cells pasted from one. */
export function tableEntries(text: string, notes: Notes): Entry[] {
  const { delimiter, header, rows } = tableOf(text);
  if (delimiter === ';') notes.thousands = '.';
  const columns = columnsOf(header, notes);
  const fighters = rows.flatMap((row) => {
    const place = { line: row[0]?.place.line ?? 1 };
    const cells: Cells = {};
    for (const [index, cell] of row.entries()) {
      const field = columns[index];
      if (field) cells[field] = cell;
    }
    if (isAside(row, cells)) {
      if (notes.guesses.size < 50)
        notes.guesses.add(`Line ${place.line} holds no fighter, and is skipped.`);
      return [];
    }
    const extra = row.slice(header.length).find((cell) => cell.text !== '');
    if (!extra) return [{ place, cells }];
    const mend = `name its column, or put quotes around a value with ${JSON.stringify(delimiter)} in it`;
    throw new InputError('this row has more cells than the header', mend, extra.place);
  });
  const partyOf = partyReader(
    fighters.map(({ cells }) => cells.party?.text ?? ''),
    notes,
  );
  return fighters.map(({ place, cells }) => {
    const cell = cells.party ?? { text: '', place };
    return { party: partyOf(cell, cells.name?.text ?? ''), place, cells };
  });
}

function columnsOf(header: readonly Cell[], notes: Notes): (Field | undefined)[] {
  const columns = header.map(({ text }) => fieldNamed(text));
  header.forEach(({ text, place }, index) => {
    const field = columns[index];
    if (!field && text) noteIgnored(notes, 'column', text);
    if (field && columns.indexOf(field) < index)
      throw new InputError(`two columns give the ${field}`, 'keep one', place);
  });
  return columns;
}

/** A comment, a heading, a total, a rule, or the header again. A row with a party, or `#REF!` for one, is not. */
function isAside(row: readonly Cell[], { party, name, hp }: Cells): boolean {
  const filled = row.map(({ text }) => text).filter(Boolean);
  if (fieldNamed(name?.text ?? '') === 'name' && fieldNamed(hp?.text ?? '') === 'hp') return true;
  if (filled.every((text) => /^[-:=]+$/.test(text))) return true;
  const isError = /^#([A-Z/0]+[!?]|N\/A)$/.test(party?.text ?? '');
  if ((isError || numberOf(party?.text ?? '') !== undefined) && filled.length > 1) return false;
  // A lone cell with digits and separators in it is a fighter's row that was split wrongly.
  if (filled.length === 1) return !/^\W*[12]\W*[,;\t|]/.test(filled[0] ?? '');
  return /^(#|\/\/|(grand |sub)?totals?\b|sum\b|average\b)/i.test(filled[0] ?? '');
}

function numberOf(text: string): number | undefined {
  const digits = /^(?:party|team|side|p)?[\s_-]*\+?(\d+)(?:[.,]0+)?$/i.exec(
    text.normalize('NFKC').replace(/^'/, ''),
  )?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Parties go by 1 and 2, or by two names. An empty cell, as merged cells leave, repeats the one above. */
function partyReader(
  column: readonly string[],
  { guesses }: Notes,
): (cell: Cell, name: string) => 1 | 2 {
  const names = [...new Set(column.filter(Boolean).map(keyOf))];
  const isNamed = names.length === 2 && column.every((text) => numberOf(text) === undefined);
  let above: 1 | 2 | undefined;
  return ({ text, place }, name) => {
    const number = text === '' ? above : isNamed ? names.indexOf(keyOf(text)) + 1 : numberOf(text);
    if (number !== 1 && number !== 2) {
      const problem = `${name ? quoted(name) : 'this fighter'} has ${text ? `party ${quoted(text)}` : 'no party'}`;
      throw new InputError(problem, 'give 1 or 2', place);
    }
    if (text === '') guesses.add('A fighter with no party joins that of the row above.');
    else if (isNamed) guesses.add(`${quoted(text)} is party ${number}.`);
    return (above = number);
  };
}
