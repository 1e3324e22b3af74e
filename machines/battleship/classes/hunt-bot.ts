import type { Outlook } from '../outlook.ts';
import { neighboursOf, squareOf } from '../rules.ts';
import type { Point } from '../rules.ts';
import type { BattleShipApi } from './battleship-api.ts';
import { RandomBot } from './random-bot.ts';

/** Shoots at random until it hits, and then tries every neighbour of every hit. */
export class HuntBot extends RandomBot {
  private leads: Set<number> = new Set();

  /** @hidden */
  override initialize(battleship: BattleShipApi): void {
    super.initialize(battleship);
    this.leads.clear();
  }

  override chooseTarget(): Point {
    const lead = this.hasLead() ? this.drawLot((square) => this.leads.has(square)) : undefined;
    return lead ?? super.chooseTarget();
  }

  /** @hidden */
  override markHit(shot: Point): void {
    super.markHit(shot);
    for (const square of neighboursOf(squareOf(shot))) this.leads.add(square);
  }

  /** @hidden */
  override explain(): Outlook {
    if (!this.hasLead()) return super.explain();
    return this.lottery((square) => this.leads.has(square), 'next to a hit');
  }

  /** @hidden */
  private hasLead(): boolean {
    for (const square of this.leads) {
      if (this.isOpen(square)) return true;
      this.leads.delete(square);
    }
    return false;
  }
}
