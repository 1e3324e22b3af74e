import { InputError, placeOf } from '../../../../machines/kit/input-error.ts';
import { MAX_NESTING } from '../../../../machines/kit/limits.ts';
import { spaceIndented } from '../../../text/indentation.ts';
import { chooseArray, squaresIn } from './choose-array.ts';
import type { Candidate } from './choose-array.ts';
import { labelledHeader } from './header.ts';
import { contentOf, tokensOf } from './literal-tokens.ts';
import type { Token } from './literal-tokens.ts';
import { checkSize, symbolOf } from './sheet.ts';
import type { Guess, MazeChoices, Row, Sheet } from './sheet.ts';

/**
 * An array written in Java, C, Python or JSON: rows of values, rows as strings, or one string of
 * several lines, with whatever code around it.
 */
export function readLiteral(source: string, choices: MazeChoices, guess: Guess): Sheet | undefined {
  if (!/[[{`]|\(\s*[("']|"""|'''/.test(source)) return undefined;
  const found = candidatesIn(source).filter(({ rows }) => squaresIn(rows) > 1);
  const maze = chooseArray(found, source, choices, guess);
  // A title such as "Maze [10, 10]" above an ordinary grid is no literal.
  if (!maze || (maze.rows.length < 2 && !/^[^\n]*[[{]\s*[[{"']/.test(source.trim())))
    return undefined;

  const around = `${source.slice(0, maze.from)}\n${source.slice(maze.to)}`;
  const { start, ends } = labelledHeader([{ text: around, number: 1 }]);
  return { rows: maze.rows, header: { start, ends, countsFrom: 0 } };
}

function candidatesIn(source: string): Candidate[] {
  const candidates: Candidate[] = [];
  const brackets: Token[] = [];
  /** The values since the last opening bracket, while there has been nothing else. */
  let values: Token[] | undefined;
  /** The array that the next row joins, and how many brackets are open around its rows. */
  let growing: { array: Candidate; depth: number } | undefined;
  let previous: Token | undefined;
  /** The variable or key being given a value, and the word that may be the next. */
  let [name, word] = ['', ''];
  /** Whether the statement adds a row to an array, as `maze[1] = …` and `maze.add(…)` do. */
  let addsRow = false;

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
        if (growing?.depth !== brackets.length || growing.array.name !== name) {
          growing = { array: { rows: [], name, from, to: 0 }, depth: brackets.length };
          candidates.push(growing.array);
        }
        checkSize(growing.array.rows.push(...rows), 'rows');
        growing.array.to = token.offset;
      } else if (rows || (growing && brackets.length < growing.depth && !addsRow)) {
        if (rows) candidates.push({ rows, name, from, to: token.offset });
        growing = undefined;
      }
      values = undefined;
    } else if (token.kind !== 'other' && values) {
      checkSize(values.push(token), token.kind === 'string' ? 'rows' : 'columns');
    } else {
      values = undefined;
      if (/^[=:]$/.test(token.text)) {
        addsRow = previous?.text === ']' && source.charAt(previous.offset - 1) !== '[';
        name = previous?.kind === 'string' ? contentOf(previous) : word;
        if (!addsRow) growing = undefined;
      } else if (/\.(add|append|push)$/.test(token.text))
        [name, addsRow] = [token.text.replace(/\.\w+$/, ''), true];
      // `new int[] {…}` before each row does not part the rows.
      else if (!addsRow && !/^(new|int|char|boolean|list)$/.test(token.text)) growing = undefined;
      if (token.kind === 'string' && contentOf(token).includes('\n')) {
        const to = token.offset + token.text.length;
        candidates.push({ rows: linesOf(source, token), name, from: token.offset, to });
      }
    }
    if (token.kind === 'word' && previous?.text !== '[') word = token.text;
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
  const lines = contentOf(token).split('\n').map(spaceIndented);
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
