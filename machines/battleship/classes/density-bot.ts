import { counted } from '../../kit/words.ts';
import { berthsOf } from '../berths.ts';
import type { Berth } from '../berths.ts';
import type { Outlook } from '../outlook.ts';
import { waterAround } from '../placement.ts';
import type { Placement } from '../placement.ts';
import { CellState, pointOf, squareOf, SQUARES } from '../rules.ts';
import type { Point } from '../rules.ts';
import { Bot } from './bot.ts';

/** Counts the ways in which the surviving ships could cover each square, and shoots at the most. */
export class DensityBot extends Bot {
  chooseTarget(): Point {
    const counts = this.countPlacements();
    const most = Math.max(...counts);
    return most > 0 ? pointOf(counts.indexOf(most)) : this.anyTarget();
  }

  /** @hidden */
  override markSunk(shot: Point): Placement {
    const ship = super.markSunk(shot);
    for (const square of waterAround(ship)) this.map[square] = CellState.Miss;
    return ship;
  }

  /** @hidden */
  explain(target: Point): Outlook {
    const heat = this.countPlacements();
    const ways = counted(heat[squareOf(target)] ?? 0, 'placement');
    const ships = this.wounded.length > 0 ? 'the wounded ship' : 'the surviving ships';
    const reason = `it lies in ${ways} of ${ships}, the most of any square`;
    return { heat, unit: 'placements', reason };
  }

  /** @hidden */
  private countPlacements(): number[] {
    const counts = new Array<number>(SQUARES).fill(0);
    const [wound] = this.wounded;
    for (const length of this.afloat) {
      for (const berth of berthsOf(length)) {
        if (!(wound === undefined ? this.isClear(berth) : this.explains(berth, wound))) continue;
        for (const square of berth.squares) counts[square] = (counts[square] ?? 0) + 1;
      }
    }
    for (const square of this.wounded) counts[square] = 0;
    return counts;
  }

  /** @hidden Whether a ship that nothing has hit could lie here. */
  private isClear({ squares }: Berth): boolean {
    for (const square of squares) if (this.map[square] !== CellState.Empty) return false;
    return true;
  }

  /** @hidden Whether the ship that was hit at `wound` could lie here, touching no other hit. */
  private explains({ squares, around }: Berth, wound: number): boolean {
    return (
      squares.includes(wound) &&
      squares.every((square) => this.map[square] !== CellState.Miss) &&
      around.every((square) => this.map[square] !== CellState.Hit)
    );
  }
}
