import { nextInt, seeded } from '../../kit/random.ts';
import type { Dice } from '../../kit/random.ts';
import { counted } from '../../kit/words.ts';
import type { Outlook } from '../outlook.ts';
import { ALL_SQUARES, pointOf } from '../rules.ts';
import type { Point } from '../rules.ts';
import type { BattleShipApi } from './battleship-api.ts';
import { Bot } from './bot.ts';

/** Shoots anywhere, but never twice at one square. */
export class RandomBot extends Bot {
  /** Every square, shuffled before each game. */
  private order: number[] = [];
  /** @hidden */
  private readonly dice: Dice = { random: seeded(1) };

  /** @hidden */
  reseed(seed: number): void {
    this.dice.random = seeded(seed);
  }

  /** @hidden */
  override initialize(battleship: BattleShipApi): void {
    super.initialize(battleship);
    this.order = [];
    for (const square of ALL_SQUARES) {
      const place = nextInt(this.dice, square + 1);
      this.order.push(this.order[place] ?? square);
      this.order[place] = square;
    }
  }

  chooseTarget(): Point {
    return this.drawLot(() => true) ?? this.anyTarget();
  }

  /** @hidden */
  explain(): Outlook {
    return this.lottery(() => true, 'that its map shows as untried');
  }

  /** @hidden The first open square of the shuffle that qualifies. */
  protected drawLot(qualifies: (square: number) => boolean): Point | undefined {
    const drawn = this.order.find((square) => this.isOpen(square) && qualifies(square));
    return drawn === undefined ? undefined : pointOf(drawn);
  }

  /** @hidden */
  protected lottery(qualifies: (square: number) => boolean, kind: string): Outlook {
    const heat = ALL_SQUARES.map((square) => Number(this.isOpen(square) && qualifies(square)));
    const squares = counted(heat.filter(Boolean).length, 'square');
    return { heat, reason: `drawn by lot from the ${squares} ${kind}` };
  }
}
