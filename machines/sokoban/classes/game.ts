import { lifeline, observe } from '../../kit/observe.ts';
import type { Square } from '../../kit/square.ts';
import { pop, top } from '../../kit/stack.ts';
import type { Stack } from '../../kit/stack.ts';
import type { Vector } from '../../kit/vector.ts';
import { refusalOf } from '../refusals.ts';
import type { Refusal } from '../refusals.ts';
import { moveCrate, newReplica, playerOf } from '../replica.ts';
import type { Replica } from '../replica.ts';
import { towards } from '../request.ts';
import type { Action, Way } from '../request.ts';
import type { Level } from './level.ts';
import { Move } from './move.ts';
import type { Player } from './player.ts';

/** The rules, over one computer's replica. Only the host checks; the others do as they are told. */
export class Game {
  readonly [lifeline]: string;
  /** @hidden */
  private readonly replica: Replica;

  /** @hidden */
  constructor(replica: Replica, name = 'game') {
    this.replica = replica;
    this[lifeline] = `${name}:Game`;
  }

  get level(): Level {
    return this.replica.level;
  }

  /** @multiplicity 1..4 */
  get players(): readonly Player[] {
    return this.replica.players;
  }

  get crates(): Vector<Square> {
    return this.replica.crates;
  }

  check(player: number, action: Action): Refusal | 'ok' {
    return refusalOf(this.replica, { player, action }) ?? 'ok';
  }

  move(player: number, way: Way): void {
    advance(this.replica, player, way, null);
  }

  undo(player: number): void {
    const mover = playerOf(this.replica, player);
    const move = top(mover.history);
    if (move.crate !== undefined) moveCrate(this.replica, move.crate, move.to);
    this.replica.players = this.players.with(player - 1, mover.beforeLastMove());
  }

  redo(player: number): void {
    const { undone } = playerOf(this.replica, player);
    advance(this.replica, player, top(undone).way, pop(undone));
  }

  /** Notes one player's wish. The level starts again once all who are present share it. */
  restart(player: number): void {
    const { present, wantRestart } = this.replica;
    const willing = present.filter((one) => one === player || wantRestart.includes(one));
    if (willing.length < present.length) this.replica.wantRestart = willing;
    else Object.assign(this.replica, newReplica(this.level), { present });
  }

  decline(): void {
    this.replica.wantRestart = [];
  }

  /** The player's robot stays where it is. */
  exit(player: number): void {
    this.replica.present = this.replica.present.filter((one) => one !== player);
    this.replica.wantRestart = [];
  }
}

observe(Game);

function advance(replica: Replica, player: number, way: Way, undone: Stack<Move>): void {
  const mover = playerOf(replica, player);
  const crate = replica.crateAt.get(...towards(mover.position, way));
  const move = new Move(mover.position, way, crate, replica.movesMade++);
  if (crate !== undefined) moveCrate(replica, crate, move.beyond);
  replica.players = replica.players.with(player - 1, mover.after(move, undone));
}
