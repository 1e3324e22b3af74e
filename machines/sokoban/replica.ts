import type { Square } from '../kit/square.ts';
import { SquareMap } from '../kit/square-map.ts';
import { Vector } from '../kit/vector.ts';
import type { Level } from './classes/level.ts';
import { Player } from './classes/player.ts';

/** One computer's copy of the game. Every field holds an immutable value, so a copy is shallow. */
export interface Replica {
  readonly level: Level;
  players: readonly Player[];
  /** Each crate's square, by its number, and each square's crate. */
  crates: Vector<Square>;
  crateAt: SquareMap<number | undefined>;
  /** How many crates have yet to reach a goal. */
  cratesLeft: number;
  movesMade: number;
  /** The players who are in the game, and those of them who want a restart. */
  present: readonly number[];
  wantRestart: readonly number[];
}

export function newReplica(level: Level): Replica {
  let crates: Vector<Square> = Vector.EMPTY;
  let crateAt: SquareMap<number | undefined> = SquareMap.EMPTY;
  for (const square of level.crates) {
    crateAt = crateAt.with(...square, crates.length);
    crates = crates.append(square);
  }
  // Walled-off crates that the goals do not account for are decoration.
  const balanced = level.crates.length === level.goals.length;
  const left = level.crates.filter(
    (crate) => !level.isGoal(crate) && (balanced || level.isInside(crate)),
  );
  const players = level.robots.map((square) => new Player(square));
  const untouched = { movesMade: 0, present: [], wantRestart: [] };
  return { level, players, crates, crateAt, cratesLeft: left.length, ...untouched };
}

export function playerOf({ players }: Replica, number: number): Player {
  const player = players[number - 1];
  if (!player) throw new Error(`There is no player ${number}: check a line before it is sent.`);
  return player;
}

export function moveCrate(replica: Replica, crate: number, to: Square): void {
  const { level, crates, crateAt } = replica;
  const from = crates.get(crate) ?? to;
  replica.crates = crates.with(crate, to);
  replica.crateAt = crateAt.with(...from, undefined).with(...to, crate);
  replica.cratesLeft += Number(level.isGoal(from)) - Number(level.isGoal(to));
}

export function isSolved({ crates, cratesLeft }: Replica): boolean {
  return crates.length > 0 && cratesLeft === 0;
}
