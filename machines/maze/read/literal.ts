import { InputError, placeOf } from '../../kit/input-error.ts';
import { MAX_NESTING } from '../../kit/limits.ts';
import { labelledHeader } from './header.ts';
import { contentOf, tokensOf } from './literal-tokens.ts';
import type { Token } from './literal-tokens.ts';
import { checkSize, symbolOf } from './sheet.ts';
import type { Guess, Row, Sheet } from './sheet.ts';

interface Candidate {
  readonly rows: Row[];
  readonly from: number;
  to: number;
}

/**
 * An array written in Java, C, Python or JSON: rows of values, rows as strings, or one string of
 * several lines. Whatever code stands around it, the largest such array is the maze.
 */
export function readLiteral(source: string, guess: Guess): Sheet | undefined {
  if (!/[[{`]|\(\s*[("']|"""|'''/.test(source)) return undefined;
  const found = candidatesIn(source).filter(({ rows }) => squaresIn(rows) > 1);
  const [maze, runnerUp] = found.toSorted(
    (one, other) => squaresIn(other.rows) - squaresIn(one.rows),
  );
  // A title such as "Maze [10, 10]" above an ordinary grid is no literal.
  if (!maze || (maze.rows.length < 2 && !/^[^\n]*[[{]\s*[[{"']/.test(source.trim())))
    return undefined;

  if (runnerUp && runnerUp.rows.length > 2) {
    const { line } = placeOf(source, maze.from);
    guess(`The file holds several arrays; the largest, at line ${line}, is read as the maze.`);
  }
  const around = `${source.slice(0, maze.from)}\n${source.slice(maze.to)}`;
  const { start, ends } = labelledHeader([{ text: around, number: 1 }]);
  return { rows: maze.rows, header: { start, ends, countsFrom: 0 } };
}

const squaresIn = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.cells.length, 0);

function candidatesIn(source: string): Candidate[] {
  const candidates: Candidate[] = [];
  const brackets: Token[] = [];
  /** The values since the last opening bracket, while there has been nothing else. */
  let values: Token[] | undefined;
  /** The array that the next row joins, if nothing but a comma comes between. */
  let growing: Candidate | undefined;
  let previous: Token | undefined;

  for (const token of tokensOf(source)) {
    if (token.kind === 'open') {
      if (brackets.push(token) > MAX_NESTING) throw tooDeep(source, token);
      // In `new int[10][10]` and `print(1, 2)`, a bracket follows a name and starts no row.
      const end = previous ? previous.offset + previous.text.length : -1;
      const attached =
        end === token.offset && previous?.kind === 'word' && previous.text !== 'list';
      values = attached ? undefined : [];
    } else if (token.kind === 'close') {
      const from = brackets.pop()?.offset ?? 0;
      const rows = values && rowsOf(source, values);
      if (rows?.length === 1) {
        if (!growing) candidates.push((growing = { rows: [], from, to: 0 }));
        checkSize(growing.rows.push(...rows), 'rows');
        growing.to = token.offset;
      } else {
        if (rows) candidates.push({ rows, from, to: token.offset });
        growing = undefined;
      }
      values = undefined;
    } else if (token.kind !== 'other' && values) {
      checkSize(values.push(token), token.kind === 'string' ? 'rows' : 'columns');
    } else {
      values = undefined;
      // `new int[] {…}` before each row does not part the rows.
      if (!/^(new|int|char|boolean|list)$/.test(token.text)) growing = undefined;
      if (token.kind === 'string' && contentOf(token).includes('\n')) {
        const to = token.offset + token.text.length;
        candidates.push({ rows: linesOf(source, token), from: token.offset, to });
      }
    }
    if (token.kind === 'close' && previous?.kind === 'open')
      growing ??= reopened(candidates, token);
    previous = token;
  }
  const unclosed = brackets.at(-1);
  if (
    unclosed &&
    candidates.some(({ rows, from }) => rows.length > 1 && from >= (brackets[0]?.offset ?? 0))
  ) {
    throw new InputError(
      `this ${unclosed.text} is never closed`,
      'the array may be cut short: restore its end',
      placeOf(source, unclosed.offset),
    );
  }
  return candidates;
}

/** The `[]` of `new int[] {…}` closes nothing: the row before it, if close by, may still grow. */
function reopened(candidates: readonly Candidate[], token: Token): Candidate | undefined {
  const last = candidates.at(-1);
  return last && token.offset - last.to < 40 && last.rows.length > 0 ? last : undefined;
}

function tooDeep(source: string, { offset }: Token): InputError {
  const problem = `brackets are nested more than ${MAX_NESTING} deep`;
  return new InputError(problem, 'write the maze as an array of rows', placeOf(source, offset));
}

/** The innermost brackets hold the squares of one row, or else whole rows as strings. */
function rowsOf(source: string, values: readonly Token[]): Row[] | undefined {
  if (values.length === 0) return undefined;
  const cells = values.map((token) => (token.kind === 'string' ? contentOf(token) : token.text));
  const isRowString = (cell: string): boolean => Array.from(cell).length > 1 && !/^-\d$/.test(cell);
  if (values.every(({ kind }) => kind === 'string') && cells.some(isRowString)) {
    return values.flatMap((token) => linesOf(source, token));
  }
  const offsets = values.map(({ offset }) => offset);
  return [{ cells: cells.map(symbolOf), placeOf: (col) => placeOf(source, offsets[col] ?? 0) }];
}

function linesOf(source: string, token: Token): Row[] {
  const lines = contentOf(token).split('\n');
  checkSize(lines.length - 2, 'rows');
  const isEdge = (text: string, index: number): boolean =>
    lines.length > 1 && text.trim() === '' && (index === 0 || index === lines.length - 1);
  // Code indents a string of several lines, and that margin is no part of the maze.
  const margins = lines.filter((text) => text.trim()).map((text) => text.search(/\S/));
  const margin = token.text.includes('\n') ? Math.min(...margins) : 0;
  return lines.flatMap((text, index) => {
    if (isEdge(text, index)) return [];
    checkSize(text.length - margin, 'columns');
    const place: Row['placeOf'] = (col) => {
      const { line, column = 1 } = placeOf(source, token.offset);
      if (index === 0 || !token.text.includes('\n')) return { line, column: column + col + 1 };
      return { line: line + index, column: margin + col + 1 };
    };
    return [{ cells: Array.from(text.slice(margin)), placeOf: place }];
  });
}
