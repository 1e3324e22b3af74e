import { lifeline, observe } from '../../kit/observe.ts';
import { waitOf } from '../formulas.ts';
import type { int } from '../formulas.ts';
import { labelsOf } from '../roster.ts';
import type { Roster } from '../roster.ts';
import type { ConsoleController } from './console-controller.ts';
import type { ConsoleView } from './console-view.ts';
import { Equipment } from './equipment.ts';
import { Fighter } from './fighter.ts';
import { Party } from './party.ts';

export class Battle {
  private readonly party1: Party = new Party();
  private readonly party2: Party = new Party();
  private controller!: ConsoleController;
  private view!: ConsoleView;
  private currentTime: int = 0;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- The class diagram lists it.
  constructor() {}

  /** @hidden The document's constructor makes its fighters itself. */
  enlist(roster: Roster): this {
    const labels = labelsOf(roster);
    [...roster.party1, ...roster.party2].forEach((recruit, place) => {
      const party = place < roster.party1.length ? 1 : 2;
      const { head, armor, left, right } = recruit.equipment;
      const equipment = new Equipment(head, armor, left, right);
      const sheet = { ...recruit, equipment, timeOfMove: waitOf(recruit.dexterity) };
      const label = labels[place] ?? recruit.name;
      const fighter = new Fighter(sheet, { label, party, place, fullHp: recruit.hp });
      (party === 1 ? this.party1 : this.party2).addFighter(fighter);
    });
    return this;
  }

  get [lifeline](): string {
    return 'battle:Battle';
  }

  /** Asks each party for an event, and executes the first. Its body is the machine. */
  declare executeNextEvent: (ct: int, cont: ConsoleController) => boolean;

  getCurrentTime(): int {
    return this.currentTime;
  }

  setCurrentTime(ct: int): void {
    this.currentTime = ct;
  }

  getParty1(): Party {
    return this.party1;
  }

  getParty2(): Party {
    return this.party2;
  }

  setView(v: ConsoleView): void {
    this.view = v;
  }

  setController(c: ConsoleController): void {
    this.controller = c;
  }
}

observe(Battle, ['enlist', 'getCurrentTime', 'getParty1', 'getParty2']);
