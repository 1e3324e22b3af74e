import type { Square } from '../../../machines/kit/square.ts';
import { fromTop } from '../../../machines/kit/stack.ts';
import { drawnBoard } from '../../../machines/sokoban/drawing.ts';
import type { Replica } from '../../../machines/sokoban/replica.ts';
import { playMoves } from './read/lurd.ts';

/**
 * The moves that stand in the histories, in LURD notation with pushes in capitals. It is
 * `undefined` where one player's moves depend on a push that another has since undone.
 */
export function writeLurd(replica: Replica): string | undefined {
  const { level, players } = replica;
  const moves = players
    .flatMap(({ history }, robot) => Array.from(fromTop(history), (move) => ({ robot, move })))
    .sort((one, other) => one.move.order - other.move.order);
  const positions = [...level.robots];
  let [text, active] = ['', 0];
  for (const { robot, move } of moves) {
    if (robot !== active) text += `{${route(positions[active] ?? move.from, move.from)}}`;
    text += move.isPush ? move.way.charAt(0).toUpperCase() : move.way.charAt(0);
    [active, positions[robot]] = [robot, move.to];
  }
  return players.length === 1 || leadsTo(replica, text) ? text : undefined;
}

function route([row, col]: Square, [toRow, toCol]: Square): string {
  const across = (toCol < col ? 'l' : 'r').repeat(Math.abs(toCol - col));
  return across + (toRow < row ? 'u' : 'd').repeat(Math.abs(toRow - row));
}

function leadsTo(replica: Replica, text: string): boolean {
  const stateOf = (one: Replica): string =>
    [
      ...drawnBoard(one, true),
      ...one.players.flatMap(({ moves, pushes }) => [moves, pushes]),
    ].join();
  try {
    return stateOf(playMoves(replica.level, text.toLowerCase())) === stateOf(replica);
  } catch {
    // A move that is now blocked leaves a change of robot pointing at an empty square.
    return false;
  }
}

/** The same moves with counts and groups, wherever they are shorter: `3r2(uRRd)`. */
export function compressed(moves: string): string {
  return moves.replace(/([lurdLURD]{1,12}?)\1+/g, (run, unit: string) => {
    const short = `${run.length / unit.length}${unit.length === 1 ? unit : `(${compressed(unit)})`}`;
    return short.length < run.length ? short : run;
  });
}
