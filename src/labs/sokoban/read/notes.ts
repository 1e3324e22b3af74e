import type { StoredMoves } from './entry.ts';

/** The text between two boards. */
export interface Notes {
  readonly solutions: readonly StoredMoves[];
  /** The values of its `Title:` lines. */
  readonly stated: readonly string[];
  /** The lines that could name the board above it, and the board below it. */
  readonly first: string | undefined;
  readonly last: string | undefined;
  /** Whether its only text touches the board above and stands apart from the board below. */
  readonly leansUp: boolean;
}

const PROPERTY =
  /^(title|author|collection|set|comment|copyright|date[\w ]*|time|solver|optimi[sz]er|e-?mail|url|web ?site|difficulty|\w+order)\s*:/i;
const QUOTED = /^(?:'(.+)'|"([^"]+)")$/;
const MOVES = /^[lurd\d()[\]{}* ]+$/i;
const LABELLED_MOVES = /^((?:solution|moves|save ?game)[^:]*):\s*(.+)$/i;

const isMoves = (line: string): boolean => MOVES.test(line) && /[lurd]/i.test(line);

export function notesOf(gap: readonly string[], afterBoard: boolean, beforeBoard: boolean): Notes {
  const written = withoutLongComments(gap);
  const lines = written.map((line) => line.replace(/^(;+|#+ )\s*/, ''));
  const solutions: { title: string; moves: string }[] = [];
  const stated: string[] = [];
  const end = lines.findLastIndex(Boolean);
  /** The places of the lines that are free to be titles. */
  const free: number[] = [];
  let [movesEnd, firstMoves] = [-2, Infinity];
  lines.forEach((line, index) => {
    // "Dull" and "3D" can be read as moves. Alone above a board, they are its title.
    const isWord =
      beforeBoard &&
      index === end &&
      !lines[index - 1] &&
      /^([A-Z][a-z]{1,5}|\d+[A-Z]?)$/.test(line);
    const [, label, labelled = ''] = LABELLED_MOVES.exec(line) ?? [];
    const moves = isMoves(labelled) ? labelled : isMoves(written[index] ?? '') && !isWord && line;
    const previous = solutions.at(-1);
    if (moves && afterBoard) {
      if (previous && movesEnd === index - 1 && !label) previous.moves += `\n${moves}`;
      else {
        const heading = label ?? ((free.at(-1) ?? -2) > movesEnd ? lines[free.pop() ?? 0] : '');
        const title = heading?.replace(/:$/, '') || `Solution ${solutions.length + 1}`;
        solutions.push({ title, moves });
      }
      [movesEnd, firstMoves] = [index, Math.min(firstMoves, index)];
    } else if (/^title\s*:/i.test(line)) stated.push(line.replace(/^title\s*:\s*/i, ''));
    else if (/[\p{L}\p{N}]/u.test(line) && !PROPERTY.test(line)) free.push(index);
  });

  const [top = Infinity, bottom = -2] = [free[0], free.at(-1)];
  // The last line of a paragraph of prose is no title, unless it is a comment or in quotes.
  const standsAlone =
    free.at(-2) !== bottom - 1 ||
    written[bottom]?.startsWith(';') ||
    QUOTED.test(lines[bottom] ?? '');
  const touchesBelow = bottom >= 0 && lines.slice(bottom).every(Boolean);
  return {
    solutions,
    stated,
    first: top < firstMoves ? lines[top] : undefined,
    last: bottom > movesEnd && (standsAlone || touchesBelow) ? lines[bottom] : undefined,
    leansUp: top === 0 && !touchesBelow && lines.slice(0, bottom).every(Boolean),
  };
}

/** Drops what stands between `Comment:` and `Comment-End:`. */
function withoutLongComments(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let opened: number | undefined;
  for (const line of lines) {
    if (/^comment[-_ ]end\s*:?$/i.test(line))
      [kept.length, opened] = [opened ?? kept.length, undefined];
    else kept.push(line);
    if (/^comment\s*:/i.test(line)) opened ??= kept.length;
  }
  return kept;
}

/** Each board's title, given the notes around them. A file keeps to one side, above or below. */
export function titlesOf(notes: readonly Notes[]): (string | undefined)[] {
  const [header, ...after] = notes;
  const between = after.slice(0, -1);
  const statedAbove = !!header?.stated.length && !after.at(-1)?.stated.length;
  const plainBelow =
    after.every(({ first }) => first !== undefined) &&
    (header?.last === undefined || (between.length > 0 && between.every(({ leansUp }) => leansUp)));
  return after.map((below, index) => {
    const above = notes[index];
    // One Title: at the head of several levels names the collection.
    const isOwn =
      index > 0 || between.length === 0 || between.some(({ stated }) => stated.length > 0);
    const stated = statedAbove ? (isOwn ? above?.stated.at(-1) : undefined) : below.stated[0];
    return (stated || (plainBelow ? below.first : above?.last))?.replace(QUOTED, '$1$2');
  });
}
