import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { counted, quoted } from '../../../../machines/kit/words.ts';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { isSolved, newReplica } from '../../../../machines/sokoban/replica.ts';
import type { Entry, SourceLine } from './entry.ts';
import { expand } from './expand.ts';

export const MAX_SIDE = 100;
export const MAX_ROBOTS = 4;

const PLAIN: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*', W: '#' };

const tooLarge = (place: Place): InputError =>
  new InputError(`the board is larger than ${MAX_SIDE} by ${MAX_SIDE}`, 'use a smaller one', place);

/** An entry's board in plain XSB notation. Throws an `InputError` if it cannot be played. */
export function levelOf({ rows: written, line, fault }: Entry): Level {
  if (fault) throw fault;
  const rows: SourceLine[] = [];
  for (const source of written) {
    rows.push(...rowsIn(source));
    if (rows.length > MAX_SIDE + 2) throw tooLarge({ line: source.line });
  }
  const filled = ({ text }: SourceLine): boolean => text !== '';
  const kept = rows.slice(rows.findIndex(filled), rows.findLastIndex(filled) + 1);
  const margin = Math.min(...kept.filter(filled).map(({ text }) => text.search(/\S/)));
  const board = kept.map(({ text }) => text.slice(margin));
  if (board.length > MAX_SIDE || board.some((row) => row.length > MAX_SIDE))
    throw tooLarge({ line });
  return checked(new Level(board), (square) => {
    const row = square && kept[square[0]];
    if (!row) return { line };
    return { line: row.line, column: (row.indent ?? 0) + margin + square[1] + 1 };
  });
}

function rowsIn({ text, line, indent = 0 }: SourceLine): SourceLine[] {
  const placeAt = (offset: number): Place => ({ line, column: indent + offset + 1 });
  const stranger = /[^#W@+$*.pPbB\-_ \d()|]/u.exec(text);
  if (stranger) {
    const mend =
      'use # wall, @ robot, $ crate, . goal, * crate on a goal, + robot on a goal, or a space';
    throw new InputError(`${quoted(stranger[0])} is not a square`, mend, placeAt(stranger.index));
  }
  const whole = expand(text, 2 * MAX_SIDE * MAX_SIDE, placeAt);
  if (whole === undefined) throw tooLarge({ line });
  const plain = whole.replace(/[-_pPbBW]/g, (symbol) => PLAIN[symbol] ?? ' ').replace(/\|$/, '');
  return plain.split('|').map((row) => ({ text: row.trimEnd(), line, indent }));
}

/** Refuses a level that cannot be played. */
export function checked(level: Level, placeOf?: (square?: Square) => Place): Level {
  const { robots, crates, goals, rows, cols } = level;
  if (robots.length === 0)
    throw new InputError('the level has no robot', 'put an @ on the floor', placeOf?.());
  if (robots.length > MAX_ROBOTS) {
    const place = placeOf?.(robots[MAX_ROBOTS]);
    throw new InputError(
      `the level has ${robots.length} robots`,
      `keep at most ${MAX_ROBOTS}`,
      place,
    );
  }
  // The .sok format lets a crate on a goal stand in for a piece of the outer wall.
  const gap = level
    .reach('#*')
    .find(([row, col]) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1);
  if (gap)
    throw new InputError(
      `the wall is open at ${squareName(gap)}`,
      'close it with #',
      placeOf?.(gap),
    );
  const inside = (squares: readonly Square[]): number =>
    squares.filter((square) => level.isInside(square)).length;
  if (crates.length !== goals.length && inside(crates) !== inside(goals)) {
    const problem = `the level has ${counted(crates.length, 'crate')} and ${counted(goals.length, 'goal')}`;
    throw new InputError(problem, 'give it as many of each', placeOf?.());
  }
  return level;
}

/** What is unusual in a playable level, as sentences. */
export function remarksOn(level: Level): string[] {
  const { crates, goals } = level;
  if (crates.length === 0) return ['The level has no crates, so there is nothing to solve.'];
  if (isSolved(newReplica(level)))
    return ['The level starts solved. It ends when a push solves it again.'];
  if (crates.length !== goals.length)
    return ['The walled-off crates and goals are taken as decoration.'];
  const stranded = crates.find((crate) => !level.isInside(crate) && !level.isGoal(crate));
  return stranded
    ? [`The crate at ${squareName(stranded)} is walled off, so the level cannot be solved.`]
    : [];
}
