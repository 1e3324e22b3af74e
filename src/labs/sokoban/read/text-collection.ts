import { spaceIndented } from '../../../text/indentation.ts';
import type { Entry, SourceLine } from './entry.ts';
import { notesOf, titlesOf } from './notes.ts';

const BOARD_SYMBOLS = /^[#W@+$*.pPbB\-_ \d()|]+$/;

/** Finds the levels of an .xsb, .sok or .txt file. Whatever is not a board is notes. */
export function readTextCollection(text: string, checkCount: (count: number) => void): Entry[] {
  const lines = text
    .replace(/\u00a0/g, ' ')
    .split('\n')
    .map(spaceIndented);
  const boards: SourceLine[][] = [];
  /** The text before the first board, and after each. */
  const gaps: string[][] = [[]];
  for (let at = 0; at < lines.length;) {
    const rows: SourceLine[] = [];
    while (at + rows.length < lines.length && isRow(lines, at + rows.length, rows.length > 0)) {
      const index = at + rows.length;
      rows.push({ text: withoutComment(lines[index]), line: index + 1 });
    }
    if (isBoard(rows)) {
      checkCount(boards.push(rows));
      gaps.push([]);
    } else if (rows.length === 0 && !lines[at]?.trimStart().startsWith('::')) {
      gaps.at(-1)?.push(lines[at]?.trim() ?? '');
    }
    at += Math.max(1, rows.length);
  }
  const notes = gaps.map((gap, index) => notesOf(gap, index > 0, index < boards.length));
  const titles = titlesOf(notes);
  return boards.map((rows, index) => ({
    title: titles[index],
    line: rows[0]?.line ?? 1,
    rows,
    solutions: notes[index + 1]?.solutions ?? [],
  }));
}

function withoutComment(line = ''): string {
  const comment = line.indexOf(';');
  return (comment < 0 ? line : line.slice(0, comment)).trimEnd();
}

function isPlainRow(line: string): boolean {
  return BOARD_SYMBOLS.test(line) && /#|WW|\dW|W.*W/.test(line) && !/\d$/.test(line);
}

/** A damaged row stays in its board, to be reported, and does not cut the board in two. */
function isRow(lines: readonly string[], index: number, followsRow: boolean): boolean {
  const line = withoutComment(lines[index]);
  if (isPlainRow(line)) return true;
  if (isEdgedWithCrates(lines, index)) return true;
  const precedesRow = isPlainRow(withoutComment(lines[index + 1]));
  const body = line.trimStart();
  if (/^#\S.*#$/.test(body) && (followsRow || precedesRow)) return true;
  if (followsRow && precedesRow && body.startsWith('#') && body.includes('#', 1)) return true;
  if (followsRow && /^#.*#$/.test(body)) return true;
  // An empty row inside a board is written with - or _.
  return followsRow && precedesRow && /^[-_*]+$/.test(body);
}

/**
 * In the .sok format a crate on a goal may stand for the wall, so a row may have no # at all. A
 * line of stars alone is such a row only beside one that is open towards it. Otherwise it is a rule.
 */
function isEdgedWithCrates(lines: readonly string[], index: number): boolean {
  const isEdged = (line: string): boolean =>
    BOARD_SYMBOLS.test(line) && /^[-_ \d(]*[*B]/.test(line) && /[*B][-_|)]*$/.test(line);
  const line = withoutComment(lines[index]);
  if (!isEdged(line)) return false;
  const beside = [index - 1, index + 1].map((at) => withoutComment(lines[at]));
  const rows = beside.filter((other) => isPlainRow(other) || isEdged(other));
  if (/[@+$.]/.test(line)) return rows.length > 0 || line.includes('|');
  return rows.some((other) => /[^#W*\d]/.test(other.replace(/^[-_ ]+/, '')));
}

/** A line or two of # alone is a banner. */
function isBoard(rows: readonly SourceLine[]): boolean {
  return rows.length > 2 || rows.some(({ text }) => /[@+$*.pPbB|]/.test(text));
}
