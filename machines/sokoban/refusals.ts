import { sameSquare, squareName } from '../kit/square.ts';
import type { Square } from '../kit/square.ts';
import { playerOf } from './replica.ts';
import type { Replica } from './replica.ts';
import { HOST, isWay, nameOf, towards } from './request.ts';
import type { Request, Way } from './request.ts';

/** Why a request cannot be granted. The sequence diagram shows its `kind`, and a screen its `reason`. */
export class Refusal {
  readonly kind: string;
  readonly reason: string;

  constructor(kind: string, reason: string) {
    this.kind = kind;
    this.reason = reason;
  }

  toString(): string {
    return this.kind;
  }
}

export function refusalOf(replica: Replica, { player, action }: Request): Refusal | undefined {
  if (action === 'exit') return undefined;
  if (!replica.present.includes(HOST)) return new Refusal('noHost', 'the host has left the game');
  if (isWay(action)) return moveRefusal(replica, player, action);
  if (action === 'undo') return undoRefusal(replica, player);
  if (action === 'redo') return redoRefusal(replica, player);
  if (action === 'decline' && replica.wantRestart.length === 0)
    return new Refusal('notAsked', 'nobody has asked for a restart');
  return undefined;
}

function moveRefusal(replica: Replica, player: number, way: Way): Refusal | undefined {
  const ahead = towards(playerOf(replica, player).position, way);
  const isPush = replica.crateAt.get(...ahead) !== undefined;
  const needed = isPush ? towards(ahead, way) : ahead;
  const obstacle = obstacleAt(replica, needed);
  if (!obstacle) return undefined;
  const blocked = isPush ? 'the crate' : 'the way';
  return new Refusal('blocked', `${blocked} is blocked by ${obstacle} at ${squareName(needed)}`);
}

function undoRefusal(replica: Replica, player: number): Refusal | undefined {
  const move = playerOf(replica, player).history?.top;
  if (!move) return new Refusal('empty', 'there is nothing to undo');
  if (move.isPush && replica.crateAt.get(...move.beyond) !== move.crate)
    return new Refusal('crateGone', `the crate is no longer at ${squareName(move.beyond)}`);
  // A crate goes back to the square that the robot leaves, so only the robot needs room.
  const obstacle = obstacleAt(replica, move.from);
  if (obstacle) return new Refusal('taken', `${squareName(move.from)} is taken by ${obstacle}`);
  return undefined;
}

/** Redo repeats the very move that was undone: a walk never becomes a push, nor a push a walk. */
function redoRefusal(replica: Replica, player: number): Refusal | undefined {
  const move = playerOf(replica, player).undone?.top;
  if (!move) return new Refusal('empty', 'there is nothing to redo');
  if (replica.crateAt.get(...move.to) === move.crate) return moveRefusal(replica, player, move.way);
  return move.isPush
    ? new Refusal('crateGone', `the crate is no longer at ${squareName(move.to)}`)
    : new Refusal('taken', `${squareName(move.to)} is taken by a crate`);
}

function obstacleAt({ level, players, crateAt }: Replica, square: Square): string | undefined {
  if (level.isWall(square)) return 'a wall';
  if (crateAt.get(...square) !== undefined) return 'a crate';
  const robot = players.findIndex(({ position }) => sameSquare(position, square));
  return robot < 0 ? undefined : `${nameOf(robot + 1)}'s robot`;
}
