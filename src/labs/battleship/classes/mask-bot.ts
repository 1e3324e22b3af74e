import type { BattleShipApi } from '../../../../machines/battleship/classes/battleship-api.ts';
import { Bot } from '../../../../machines/battleship/classes/bot.ts';
import type { Placement } from '../../../../machines/battleship/placement.ts';
import { pointOf } from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { BitGrid, WHOLE_LINE } from '../search/bit-grid.ts';

/** A bot that also keeps its map as bit masks, so that it reads a whole row or column at once. */
export abstract class MaskBot extends Bot {
  /** Where a surviving ship may lie: all but misses, sunk ships and the water round those. */
  protected readonly room: BitGrid = new BitGrid();
  /** The wounded squares. */
  protected readonly hits: BitGrid = new BitGrid();

  /** @hidden */
  override initialize(battleship: BattleShipApi): void {
    super.initialize(battleship);
    this.room.fill(WHOLE_LINE);
    this.hits.fill(0);
    this.survivorsChanged();
  }

  /** @hidden */
  override markMiss(shot: Point): void {
    super.markMiss(shot);
    this.room.remove(shot.x, shot.y);
  }

  /** @hidden */
  override markHit(shot: Point): void {
    super.markHit(shot);
    this.hits.add(shot.x, shot.y);
  }

  /** @hidden */
  override markSunk(shot: Point): Placement {
    const ship = super.markSunk(shot);
    for (let along = 0; along < ship.length; along += 1) {
      const x = ship.across ? ship.x + along : ship.x;
      const y = ship.across ? ship.y : ship.y + along;
      this.hits.remove(x, y);
      this.room.removeWithNeighbours(x, y);
    }
    this.survivorsChanged();
    return ship;
  }

  /** @hidden */
  override isOpen(square: number): boolean {
    const { x, y } = pointOf(square);
    return this.room.has(x, y) && !this.hits.has(x, y);
  }

  /** @hidden Called at the start of a game, and after each sinking. */
  protected abstract survivorsChanged(): void;
}
