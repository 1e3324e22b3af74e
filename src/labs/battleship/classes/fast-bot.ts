import type { BattleShipApi } from '../../../../machines/battleship/classes/battleship-api.ts';
import type { Outlook } from '../../../../machines/battleship/outlook.ts';
import {
  ALL_SQUARES,
  pointOf,
  SIDE,
  squareOf,
  SQUARES,
} from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { counted } from '../../../../machines/kit/words.ts';
import { runAfter, runBefore } from '../search/bit-grid.ts';
import { LazyDensity, PLACEMENT } from '../search/lazy-density.ts';
import { MaskBot } from './mask-bot.ts';

/** The density bot's count, read from tables and brought up to date only where it matters. */
export class FastBot extends MaskBot {
  private readonly density: LazyDensity = new LazyDensity(this.room);
  /** @hidden Until its first hit, every game goes the same way: these are the squares so far seen. */
  private readonly opening: number[] = [];
  /** @hidden How far this game has followed the opening, or -1 once it has left it. */
  private followed = 0;

  /** @hidden */
  override initialize(battleship: BattleShipApi): void {
    super.initialize(battleship);
    this.followed = 0;
  }

  chooseTarget(): Point {
    const { opening, followed } = this;
    if (followed === opening.length) opening.push(this.density.best());
    const known = followed < 0 ? -1 : (opening[followed] ?? -1);
    if (known >= 0) return pointOf(known);
    const end = this.wounded.length > 0 ? this.bestEnd() : -1;
    const square = end >= 0 ? end : this.density.best();
    return square >= 0 && this.isOpen(square) ? pointOf(square) : this.anyTarget();
  }

  /** @hidden */
  override markMiss(shot: Point): void {
    super.markMiss(shot);
    if (this.followed >= 0)
      this.followed = squareOf(shot) === this.opening[this.followed] ? this.followed + 1 : -1;
    // While a ship is wounded the keys may lapse: its sinking restarts them.
    if (this.wounded.length === 0) this.density.noteMiss(shot.x, shot.y);
  }

  /** @hidden */
  override markHit(shot: Point): void {
    super.markHit(shot);
    this.followed = -1;
  }

  /** @hidden */
  explain(target: Point): Outlook {
    if (this.wounded.length > 0) {
      const heat = new Array<number>(SQUARES).fill(0);
      this.bestEnd(heat);
      const ways = counted(heat[squareOf(target)] ?? 0, 'placement');
      const reason = `it lies in ${ways} of the wounded ship, and no other end lies in more`;
      return { heat, unit: 'placements', reason };
    }
    const heat = ALL_SQUARES.map(pointOf).map(({ x, y }) => this.density.scoreAt(x, y) / PLACEMENT);
    const where = this.afloat.includes(2) ? ' on the colour that must catch the 2-ship' : '';
    const score = Math.round(heat[squareOf(target)] ?? 0);
    const reason = `placements and ruled-out diagonals give it ${score}, the best score${where}`;
    return { heat, unit: 'score', reason };
  }

  /** @hidden */
  protected survivorsChanged(): void {
    this.density.restart(this.afloat);
  }

  /** @hidden The end of the oldest run of hits that most placements cover, or -1. */
  private bestEnd(heat?: number[]): number {
    const wound = this.wounded[0] ?? 0;
    const { x, y } = pointOf(wound);
    let best = -1;
    let most = 0;
    for (let axis = 0; axis < 2; axis += 1) {
      const across = axis === 0;
      const line = across ? y : x;
      const place = across ? x : y;
      const { hits, room } = this;
      if (((hits.line(across, line - 1) | hits.line(across, line + 1)) >> place) & 1) continue;
      const back = runBefore(hits.line(across, line), place);
      const forward = runAfter(hits.line(across, line), place);
      const before = runBefore(room.line(across, line), place - back);
      const after = runAfter(room.line(across, line), place + forward);
      for (let end = 0; end < 2; end += 1) {
        const run = back + forward + 1;
        const ways = this.density.tables.beyond(run, end ? after : before, end ? before : after);
        const square = wound + (end ? forward + 1 : -back - 1) * (across ? 1 : SIDE);
        if (heat && ways > 0) heat[square] = ways;
        if (ways <= most) continue;
        best = square;
        most = ways;
      }
    }
    return best;
  }
}
