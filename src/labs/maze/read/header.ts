import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { joined } from '../../../text/patterns.ts';
import type { Guess, Header, Line } from './sheet.ts';

/** A label and a square, as in `start: 1 1`, `END = new Point(3, 4)` or `"goal": { "row": 3, "col": 4 }`. */
const LABELLED = joined(
  [
    /\b(start|begin|source|entrance|entry|end|goal|finish|exit|target|dest)[a-z_]{0,12}["']?/,
    /[\s:=,;]{0,9}(?:new \w{1,9}(?:\[\])?)?[\s([{]{0,40}/,
    /(?:"?(?:r|row)"?\s?[:=]\s?)?(\d+)[\s,;]{1,40}/,
    /(?:"?(?:c|col|column)"?\s?[:=]\s?)?(\d+)/,
  ],
  'gi',
);
const STARTS = /^(start|begin|source|entr)/i;

export function isLabelled({ text }: Line): boolean {
  return text.search(LABELLED) >= 0;
}

/** Coordinates given by name, such as `start: 1,1` or `"end": [8, 8]`. */
export function labelledHeader(lines: readonly Line[]): Header {
  let header: Header = { ends: [] };
  for (const { text, number } of lines) {
    for (const [, label = '', row, col] of text.matchAll(LABELLED)) {
      if (header.ends.length > 100) return header;
      const square: Square = [Number(row), Number(col)];
      const found = STARTS.test(label) ? { start: square } : { ends: [...header.ends, square] };
      header = { place: { line: number }, ...header, ...found };
    }
  }
  return header;
}

/** The whole numbers of a line that holds nothing else, and six at most. */
function numbersIn({ text }: Line): number[] | undefined {
  const bare = text.slice(0, 5000).replace(/["'()x×]/g, ' ');
  const fields = bare.split(/[\s,;]+/).filter(Boolean);
  const fits = fields.length <= 6 && fields.every((field) => /^(0|[1-9]\d{0,6})$/.test(field));
  return fits && fields.length > 0 ? fields.map(Number) : undefined;
}

type Measure = (body: readonly Line[]) => Square;

/**
 * Takes bare numbers off a grid: its size above it, then perhaps a start and an end, which may
 * also stand below. Numbers count as the size only where they match the grid that follows.
 */
export function takeNumbers(
  grid: readonly Line[],
  measure: Measure,
  guess: Guess,
): { body: readonly Line[]; header?: Header } {
  const above = leadingNumbers(grid, 4);
  const below = leadingNumbers(grid.toReversed(), 2).filter((numbers) => numbers.length === 2);
  for (let taken = above.length; taken > 0; taken -= 1) {
    for (const trailing of new Set([0, below.length])) {
      const body = grid.slice(taken, grid.length - trailing);
      const numbers = [...above.slice(0, taken), ...below.slice(0, trailing).toReversed()].flat();
      const header = body.length > 0 && sized(numbers, measure(body), guess);
      if (header) return { body, header: { ...header, place: { line: grid[0]?.number ?? 1 } } };
    }
  }
  return unsized(grid, above, measure);
}

function leadingNumbers(lines: readonly Line[], most: number): number[][] {
  const found: number[][] = [];
  for (const line of lines.slice(0, Math.min(most, lines.length - 1))) {
    const numbers = numbersIn(line);
    if (!numbers) break;
    found.push(numbers);
  }
  return found;
}

function sized(numbers: readonly number[], [rows, cols]: Square, guess: Guess): Header | undefined {
  const whole = numbers.length % 2 === 1 ? [numbers[0] ?? 0, ...numbers] : numbers;
  const [first = 0, second = 0, ...rest] = whole;
  // A row of 0s and 1s is never a size.
  if (rest.length > 4 || Math.max(first, second) < 2) return undefined;
  if (first === rows && second === cols) return headerOf(pairs(rest));
  if (first !== cols || second !== rows) return undefined;
  guess(
    `The header gives the width first${rest.length ? ', so its squares are read as x, y' : ''}.`,
  );
  return headerOf(pairs(rest).map(([x, y]) => [y, x]));
}

/** With no size that fits, short lines of numbers are a start and an end, or else a wrong size. */
function unsized(
  grid: readonly Line[],
  above: readonly number[][],
  measure: Measure,
): { body: readonly Line[]; header?: Header } {
  const cols = measure(grid.slice(above.length))[1];
  const isShort = (numbers: readonly number[], index: number): boolean =>
    numbers.length <= 2 && cols > 2 && measure(grid.slice(index, index + 1))[1] !== cols;
  const count = [...above, undefined].findIndex((line, index) => !line || !isShort(line, index));
  const numbers = above.slice(0, count).flat();
  const body = grid.slice(count);
  const place = { line: grid[0]?.number ?? 1 };
  if (count === 2 && numbers.length === 4) {
    return { body, header: { ...headerOf(pairs(numbers)), place } };
  }
  if (
    numbers.every((number) => number < 2 || (/^[01]+$/.test(String(number)) && numbers.length < 2))
  ) {
    return { body: grid };
  }
  throw new InputError(
    `the header gives the size ${numbers.slice(0, 2).join(' × ')}, but the grid is ${measure(body).join(' × ')}`,
    'restore the missing rows or squares, or correct the header',
    place,
  );
}

function pairs(numbers: readonly number[]): Square[] {
  return numbers.flatMap((row, index) =>
    index % 2 ? [] : [[row, numbers[index + 1] ?? 0] as const],
  );
}

function headerOf([start, ...ends]: readonly Square[]): Header {
  return { start, ends };
}
