import { lifeline, observe } from '../../kit/observe.ts';
import { Description } from '../description.ts';

/** Someone who stays in one location. Looking at them is how the player gets hints. */
export class Character {
  readonly [lifeline]: string;
  readonly name: string;
  /** @hidden */
  readonly description: string;

  /** @hidden */
  constructor(name: string, description: string) {
    this[lifeline] = `${name}:Character`;
    this.name = name;
    this.description = description;
  }

  describe(): Description {
    return new Description(this.description || `You see nothing special about ${this.name}.`);
  }
}

observe(Character);
