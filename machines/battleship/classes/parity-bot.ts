import type { Outlook } from '../outlook.ts';
import { squaresOf, waterAround } from '../placement.ts';
import type { Placement } from '../placement.ts';
import { CellState, isHuntingColour, neighboursOf, pointOf } from '../rules.ts';
import type { Point } from '../rules.ts';
import { RandomBot } from './random-bot.ts';

/** Hunts on one colour of a checkerboard, follows a line of hits, and knows that ships never touch. */
export class ParityBot extends RandomBot {
  override chooseTarget(): Point {
    const ends = this.openEnds();
    const qualifies = ends.length > 0 ? (square: number) => ends.includes(square) : isHuntingColour;
    return this.drawLot(qualifies) ?? super.chooseTarget();
  }

  /** @hidden */
  override markSunk(shot: Point): Placement {
    const ship = super.markSunk(shot);
    for (const square of waterAround(ship)) this.map[square] = CellState.Miss;
    return ship;
  }

  /** @hidden */
  override explain(): Outlook {
    const ends = this.openEnds();
    if (ends.length === 0) return this.lottery(isHuntingColour, 'left on one checkerboard colour');
    return this.lottery((square) => ends.includes(square), 'where the wounded ship may go on');
  }

  /** The squares that would lengthen the oldest run of hits: four round one hit, two for a line. */
  private openEnds(): number[] {
    const [oldest] = this.wounded;
    if (oldest === undefined) return [];
    const run = this.runThrough(pointOf(oldest));
    const isInLine = ({ x, y }: Point): boolean =>
      run.length === 1 || (run.across ? y === run.y : x === run.x);
    return squaresOf(run)
      .flatMap(neighboursOf)
      .filter((square) => this.isOpen(square) && isInLine(pointOf(square)));
  }
}
