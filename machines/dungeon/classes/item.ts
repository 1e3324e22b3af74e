import { lifeline, observe } from '../../kit/observe.ts';
import { capitalised } from '../../kit/words.ts';
import { Description } from '../description.ts';

/** Something to carry, buy or sell. An item never changes: it only moves between inventories. */
export class Item {
  readonly [lifeline]: string;
  readonly name: string;
  /** @hidden */
  readonly description: string;
  readonly weight: number;
  readonly price: number;

  /** @hidden */
  constructor(name: string, description: string, weight: number, price: number) {
    this[lifeline] = `${name}:Item`;
    this.name = name;
    this.description = description;
    this.weight = weight;
    this.price = price;
  }

  describe(): Description {
    const facts = `${capitalised(this.name)}: weight ${this.weight}, worth ${this.price} gold.`;
    return new Description(this.description, facts);
  }
}

observe(Item);
