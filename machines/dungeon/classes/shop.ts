import { lifeline, observe } from '../../kit/observe.ts';
import { Inventory } from './inventory.ts';
import type { Item } from './item.ts';
import { Location } from './location.ts';

const PERCENT_PAID = 80;

/** A location that sells its stock at full price, and buys for less. */
export class Shop extends Location {
  override readonly [lifeline] = 'shop:Shop';

  get stock(): Inventory {
    const { game, room } = this;
    return new Inventory('stock', {
      get: () => game.stocks.get(room.id) ?? room.stock ?? [],
      set: (items) => (game.stocks = game.stocks.with(room.id, items)),
    });
  }

  /** @hidden */
  override get wares(): readonly Item[] {
    return this.stock.items;
  }

  /** What the shop pays, rounded down to whole gold. */
  offerFor(item: Item): number {
    return Math.floor((item.price * PERCENT_PAID) / 100);
  }
}

observe(Shop);
