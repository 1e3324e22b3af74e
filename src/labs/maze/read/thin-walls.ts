import { InputError } from '../../../../machines/kit/input-error.ts';
import { labelledHeader } from './header.ts';
import { checkSize } from './sheet.ts';
import type { Guess, Line, Row, Sheet } from './sheet.ts';
import { skipText } from './text-lines.ts';

/** Posts, with walls or gaps between them. A start or end letter may stand in a gap. */
const isPostLine = ({ text }: Line): boolean =>
  /^\s*[+o][-+o sapebfg]*[+o]$/i.test(text.trimEnd()) && !/^\s*o+$/i.test(text.trimEnd());
const hasBar = ({ text }: Line): boolean => text.includes('|');

/**
 * A drawing whose walls are lines (`+---+`, `o---o`). Its n cells a side become 2n + 1 squares:
 * one for each cell, each wall or gap, and each post. Every post is solid.
 */
export function readThinWalls(lines: readonly Line[], guess: Guess): Sheet | undefined {
  const first = lines.findIndex(isPostLine);
  const span = lines.slice(first, lines.findLastIndex(isPostLine) + 1);
  // Without a bar, `+` and `-` are the wall and floor of an ordinary character grid.
  if (first < 0 || !span.some(hasBar) || !span.some(({ text }) => text.includes('-'))) return;

  const drawing = alternating(span);
  checkSize(drawing.length, 'rows');
  const outside = [...lines.slice(0, first), ...lines.slice(first + span.length)];
  const stray = outside.find(({ text }) => /^\s*\|/.test(text));
  if (stray) throw outOfTurn(stray);
  skipText(outside, guess);

  const posts = postColumns(drawing);
  const rows = drawing.map((line, index) => expand(line, posts, index % 2 === 0));
  const cells = `${(rows.length - 1) / 2} × ${posts.length - 1} cells`;
  guess(
    `A thin-wall drawing of ${cells}, read as ${rows.length} × ${posts.length * 2 - 1} squares.`,
  );
  const header = labelledHeader(outside);
  if (header.start ?? header.ends[0]) {
    throw new InputError(
      'these coordinates could count cells or squares',
      'write S and E in the drawing, or remove this line and use --start and --end',
      header.place,
    );
  }
  return { rows, header, thinWalls: true };
}

/** Post lines and cell lines in turn. A blank line is a cell line only if there is no other. */
function alternating(span: readonly Line[]): Line[] {
  const drawing: Line[] = [];
  for (const line of span.filter(({ text }) => text.trim() !== '')) {
    const previous = drawing.at(-1);
    const expectsPosts = drawing.length % 2 === 0;
    if (expectsPosts && hasBar(line)) {
      // Tall cells repeat their line; the copy that holds a letter is the one to keep.
      if (!previous || bars(previous) !== bars(line)) throw outOfTurn(line);
      if (/[a-z]/i.test(line.text)) drawing[drawing.length - 1] = line;
    } else if (!expectsPosts && isPostLine(line)) {
      if (previous?.number === line.number - 1) throw outOfTurn(line);
      drawing.push({ text: '', number: line.number - 1 }, line);
    } else drawing.push(line);
  }
  return drawing;
}

const bars = ({ text }: Line): string => text.replace(/[^|]/g, ' ').trimEnd();

function outOfTurn({ number }: Line): InputError {
  return new InputError(
    'this line is out of turn in a thin-wall drawing',
    'begin and end with a line of posts (+---+), with one line of cells (|   |) between each two',
    { line: number },
  );
}

/** The columns of the posts: evenly spaced, though a drawing may leave some of them out. */
function postColumns(drawing: readonly Line[]): number[] {
  const seen = new Set<number>();
  drawing.forEach(({ text }, index) => {
    for (const post of text.matchAll(index % 2 === 0 ? /[+o]/gi : /\|/g)) seen.add(post.index);
    checkSize(seen.size * 2 - 1, 'columns');
  });
  const [left, right] = [Math.min(...seen), Math.max(...seen)];
  let pitch = 0;
  for (const line of drawing.filter((_, index) => index % 2 === 0)) {
    for (const post of line.text.matchAll(/[+o]/gi)) {
      pitch = commonDivisor(pitch, post.index - left);
      if (pitch === 1) throw misaligned(line, post.index);
    }
  }
  checkSize(((right - left) / pitch) * 2 + 1, 'columns');
  const count = Math.ceil((right - left) / pitch) + 1;
  return Array.from({ length: count }, (_, index) => left + index * pitch);
}

const commonDivisor = (one: number, other: number): number =>
  other === 0 ? one : commonDivisor(other, one % other);

function misaligned({ number }: Line, column: number): InputError {
  return new InputError(
    'this wall does not line up with the posts',
    'give every cell the same width, using spaces and no tabs',
    { line: number, column: column + 1 },
  );
}

function expand(line: Line, posts: readonly number[], hasPosts: boolean): Row {
  const cells: string[] = [];
  posts.forEach((column, index) => {
    const upright = line.text.charAt(column) || ' ';
    cells.push(hasPosts || upright === '|' ? '#' : upright);
    const next = posts[index + 1];
    if (next === undefined) return;
    const between = line.text.slice(column + 1, next);
    if (between.includes('|')) throw misaligned(line, column + 1 + between.indexOf('|'));
    cells.push(hasPosts && between.includes('-') ? '#' : between.trim() || ' ');
  });
  const columnOf = (col: number): number => (posts[col >> 1] ?? 0) + (col % 2) + 1;
  return { cells, placeOf: (col) => ({ line: line.number, column: columnOf(col) }) };
}
