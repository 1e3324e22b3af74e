import { lifeline, observe } from '../../kit/observe.ts';
import type { int } from '../formulas.ts';
import { MAX_PARTY_SIZE } from '../limits.ts';
import type { ConsoleController } from './console-controller.ts';
import type { Event } from './event.ts';
import type { Fighter } from './fighter.ts';

export class Party {
  /** @multiplicity 1..6 */
  private readonly fighters: Fighter[];

  constructor() {
    this.fighters = [];
  }

  get [lifeline](): string {
    return `party${this.fighters[0]?.badge.party ?? ''}:Party`;
  }

  isAlive(): boolean {
    return this.fighters.some((fighter) => fighter.isAlive());
  }

  /** The event of the first fighter who is ready, or null. Its body is the machine. */
  declare getNextEvent: (enemy: Party, ctime: int, c: ConsoleController) => Event;

  /** Returns false, and adds nobody, if the party is full. */
  addFighter(fighter: Fighter): boolean {
    if (this.fighters.length === MAX_PARTY_SIZE) return false;
    this.fighters.push(fighter);
    return true;
  }

  getFighter(findex: int): Fighter {
    const fighter = this.fighters[findex];
    if (!fighter) throw new RangeError(`The party has no fighter at index ${findex}.`);
    return fighter;
  }

  /** The dead count too. */
  sizeOfParty(): int {
    return this.fighters.length;
  }
}

observe(Party, ['addFighter', 'getFighter', 'sizeOfParty']);
