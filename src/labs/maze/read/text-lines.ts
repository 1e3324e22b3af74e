import { quoted } from '../../../../machines/kit/words.ts';
import { isLabelled } from './header.ts';
import type { Guess, Line } from './sheet.ts';
import { KNOWN_SYMBOLS } from './symbols.ts';

const isBlank = ({ text }: Line): boolean => /^[\s,;]*$/.test(text.replaceAll('""', ''));

/** Splits the lines of the grid from the titles, notes and blank lines above and below it. */
export function findGrid(lines: readonly Line[], wall: string): { grid: Line[]; outside: Line[] } {
  const known = KNOWN_SYMBOLS + wall.toUpperCase();
  const filled = lines.filter((line) => !isBlank(line));
  const isText = (line: Line, index: number, inward: number): boolean =>
    isProse(line, known, filled[index + inward]) || underlines(line, filled, index, known);
  const first = filled.find((line, index) => !isText(line, index, 1));
  const last = filled.findLast((line, index) => !isText(line, index, -1));
  if (!first || !last) return { grid: [], outside: filled };

  // A line of spaces exactly as wide as the grid, and touching it, is a row of open squares.
  const width = filled.reduce((widest, { text, number }) => {
    return number < first.number || number > last.number ? widest : Math.max(widest, text.length);
  }, 0);
  const isOpenRow = (line?: Line): boolean => line?.text === ' '.repeat(width);
  let [from, to] = [first.number - 1, last.number];
  while (isOpenRow(lines[from - 1])) from -= 1;
  while (isOpenRow(lines[to])) to += 1;
  return { grid: lines.slice(from, to), outside: [...lines.slice(0, from), ...lines.slice(to)] };
}

/**
 * Whether a line is words, and not a row with a slip in it. A line as long as its neighbour and
 * without spaces is taken for a row, so that the slip is reported and the row is not dropped.
 */
function isProse({ text }: Line, known: string, neighbour: Line | undefined): boolean {
  const line = text.trim().toUpperCase();
  if (/^(\/\/|SEP=)/.test(line)) return true;
  // As many values as its neighbour, most of them numbers: a row of a matrix with a damaged cell.
  const [cells = [], others] = [line, neighbour?.text.trim() ?? ''].map((row) =>
    row.split(/\s*[,;\t]\s*/),
  );
  const numbers = cells.filter((cell) => /^-?\d$/.test(cell)).length;
  if (cells.length === others?.length && numbers > cells.length / 2) return false;
  const isKnown = (character: string): boolean => known.includes(character);
  const words = line.slice(0, 500).match(/\p{L}{2,}/gu) ?? [];
  if (words.length > 0 && words.every((word) => word === 'TRUE' || word === 'FALSE')) return false;
  const solid = !line.includes(' ') && line.length === neighbour?.text.trim().length;
  if (solid && !/^[\p{L}:]+$/u.test(line)) return false;
  const isWord = (word: string): boolean =>
    !Array.from(word).every(isKnown) && (new Set(word).size > 2 || /[^A-Z]/.test(word));
  return words.some(isWord) || /^(=+|~+|`{3}\w*|"{3}|'{3})$/.test(line);
}

/** A rule under a title: floor signs only, and not as wide as the row below. */
function underlines(line: Line, filled: readonly Line[], index: number, known: string): boolean {
  const [above, below] = [filled[index - 1], filled[index + 1]];
  if (!above || !/^(-+|_+)$/.test(line.text.trim())) return false;
  return isProse(above, known, undefined) && line.text.trim().length !== below?.text.trim().length;
}

/** Says which lines of text were passed over. */
export function skipText(outside: readonly Line[], guess: Guess): void {
  const skipped = outside.filter((line) => !isBlank(line) && !isLabelled(line));
  const [first] = skipped;
  if (!first) return;
  const more = skipped.length > 1 ? `, like ${skipped.length - 1} more` : '';
  guess(`Line ${first.number}, ${quoted(first.text.trim())}, is read as a title or note${more}.`);
}
