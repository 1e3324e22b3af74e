import type { Square } from '../kit/square.ts';
import type { Replica } from './replica.ts';

/** A replica as rows of XSB notation. `numbered` writes each robot as its player's number. */
export function drawnBoard({ level, players, crates }: Replica, numbered = false): string[] {
  const rows = level.board.map((row) =>
    Array.from(row.padEnd(level.cols).replace(/[@$]/g, ' ').replace(/[+*]/g, '.')),
  );
  const put = (square: Square, plain: string, onGoal: string): void => {
    const row = rows[square[0]];
    if (row && square[1] >= 0) row[square[1]] = level.isGoal(square) ? onGoal : plain;
  };
  for (const crate of crates.toArray()) put(crate, '$', '*');
  players.forEach(({ position }, index) =>
    numbered ? put(position, `${index + 1}`, `${index + 1}`) : put(position, '@', '+'),
  );
  return rows.map((row) => row.join('').trimEnd());
}
