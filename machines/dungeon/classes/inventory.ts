import { lifeline, observe } from '../../kit/observe.ts';
import { matching } from '../names.ts';
import { weightOf } from '../world.ts';
import type { Item } from './item.ts';

/** Where in the machine's context an inventory keeps its items. */
interface Shelf {
  get(): readonly Item[];
  set(items: readonly Item[]): void;
}

/** The player's pack, a location's floor or a shop's stock. */
export class Inventory {
  readonly [lifeline]: string;
  /** @hidden */
  private readonly shelf: Shelf;

  /** @hidden */
  constructor(role: 'pack' | 'floor' | 'stock', shelf: Shelf) {
    this[lifeline] = `${role}:Inventory`;
    this.shelf = shelf;
  }

  get items(): readonly Item[] {
    return this.shelf.get();
  }

  /** More than one is found where the name is only part of theirs: "key". */
  find(name: string): Item[] {
    return matching(name, this.items);
  }

  contains(item: Item): boolean {
    return this.items.includes(item);
  }

  add(item: Item): void {
    this.shelf.set([...this.items, item]);
  }

  remove(item: Item): void {
    this.shelf.set(this.items.filter((other) => other !== item));
  }

  totalWeight(): number {
    return weightOf(this.items);
  }
}

observe(Inventory);
