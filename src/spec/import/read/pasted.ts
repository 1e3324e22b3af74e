import type { Block, Cell, Reading, Row } from '../document.ts';
import { textOf } from '../document.ts';
import { isCommand, isStatement, isStepNumber, startsCase } from '../grammar.ts';
import { isFieldName, meaningOf } from '../meanings.ts';
import type { Meaning } from '../meanings.ts';
import { plainCell } from './cell-builder.ts';

const MOST_HEADERS = 12;

type Meanings = readonly (Meaning | undefined)[];

/**
 * Reads a table that was copied from a web page as text, where each cell has become one or more
 * paragraphs, and a paragraph of one no-break space is an empty cell or a spacer.
 */
export function readPasted(text: string, { isHeader }: Reading): Block[] {
  const paragraphs = paragraphsOf(text);
  const texts = paragraphs.map(textOf);
  const couldHead = texts.map((one) => !one.endsWith(':') && isFieldName(one));
  const headersAt = (at: number): string[] | undefined => {
    let end = at;
    while (end < at + MOST_HEADERS && couldHead[end]) end += 1;
    const headers = texts.slice(at, end);
    return isHeader(headers) ? headers : undefined;
  };
  const blocks: Block[] = [];
  for (let at = 0; at < paragraphs.length;) {
    const headers = headersAt(at);
    const from = at + (headers?.length ?? 1);
    const head = paragraphs.slice(at, from);
    at = from;
    if (!headers) {
      blocks.push(...head.map((cell) => ({ kind: 'paragraph', cell }) as const));
      continue;
    }
    const meanings = headers.map(meaningOf);
    const endsTable = (index: number): boolean =>
      (!meanings.includes('id') && startsCase(texts[index] ?? '')) || !!headersAt(index);
    while (at < paragraphs.length && !endsTable(at)) at += 1;
    const body = paragraphs.slice(from, at);
    const rows = regularRows(body, meanings) ?? looseRows(body, meanings);
    blocks.push({ kind: 'table', rows: [head, ...rows], standsAlone: true });
  }
  return blocks;
}

/** A no-break space makes an empty cell. Where blank lines part paragraphs, lines may wrap. */
function paragraphsOf(text: string): Cell[] {
  const lines = text.replace(/\n+$/, '').split('\n');
  const isBlank = (line = ''): boolean => /^[ \t]*$/.test(line);
  const spaced = lines.filter((line) => isBlank(line)).length > lines.length / 4;
  const paragraphs: { text: string; line: number }[] = [];
  lines.forEach((line, index) => {
    if (isBlank(line)) return;
    const above = paragraphs.at(-1);
    if (spaced && above && lines[index - 1]?.trim() && /^\s*\p{Ll}/u.test(line))
      above.text += ` ${line}`;
    else paragraphs.push({ text: line, line: index + 1 });
  });
  return paragraphs.map(({ text, line }) => plainCell(text, { line }));
}

/** One paragraph a cell, if that puts an action in every row and none among the expectations. */
function regularRows(body: readonly Cell[], meanings: Meanings): Row[] | undefined {
  const width = meanings.length;
  const fits = (cell: Cell, index: number): boolean => {
    const [meaning, text] = [meanings[index % width], textOf(cell)];
    // Before "Action", a column called "Step" only counts the rows.
    if (meaning === 'action')
      return index % width < meanings.lastIndexOf('action') ? isStepNumber(text) : isCommand(text);
    return meaning !== 'expected' || (text !== '' && !isCommand(text));
  };
  if (body.length % width !== 0 || !body.every(fits)) return undefined;
  return Array.from({ length: body.length / width }, (_, row) =>
    body.slice(row * width, (row + 1) * width),
  );
}

/** An action after an output starts a row. Whatever is no action or input is an expectation. */
function looseRows(body: readonly Cell[], meanings: Meanings): Row[] {
  const columnOf = (...wanted: Meaning[]): number =>
    wanted.map((meaning) => meanings.lastIndexOf(meaning)).find((column) => column >= 0) ?? -1;
  const counter = columnOf('id', 'number');
  const [action, input] = [
    columnOf('action', 'input', 'purpose', 'title', 'topic'),
    columnOf('input'),
  ];
  const output = columnOf('expected', 'outcome');
  const rows: Cell[][][] = [];
  body.forEach((cell, index) => {
    const text = textOf(cell);
    if (text === '') return;
    const counts = /^\S{0,9}\d\.?$/.test(text) && isCommand(textOf(body[index + 1]));
    let row = rows.at(-1);
    const hasOutput = !!row?.[output]?.length;
    const isNumber =
      counts && (!row || hasOutput) && (counter >= 0 || meanings.indexOf('action') < action);
    const isAction = isCommand(text) || !row;
    if (!row || (hasOutput && (isAction || isNumber))) rows.push((row = meanings.map(() => [])));
    const isInput =
      input >= 0 &&
      !hasOutput &&
      textOf(body[index - 1]) !== '' &&
      !/[.!]$/.test(text) &&
      !isStatement(text);
    const numberColumn = counter >= 0 ? counter : meanings.indexOf('action');
    row[isNumber ? numberColumn : isAction ? action : isInput ? input : output]?.push(cell);
  });
  return rows.map((row) => {
    const where = row.flat()[0]?.where ?? '';
    return row.map((cells) => ({
      phrases: cells.flatMap(({ phrases }) => phrases),
      where: cells[0]?.where ?? where,
    }));
  });
}
