import { quietly, say } from '../../kit/notebook.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import { withCommas } from '../../kit/words.ts';
import { enemyMenu, eventMenu, fighterLine, menuLine, wornOf } from '../console-text.ts';
import { livingIn, membersOf } from '../line-up.ts';
import { latestBlow, printLine } from '../system.ts';
import type { System } from '../system.ts';
import type { Battle } from './battle.ts';
import type { ConsoleController } from './console-controller.ts';
import type { Equipment } from './equipment.ts';
import type { Event } from './event.ts';
import type { Fighter } from './fighter.ts';
import type { Party } from './party.ts';

export class ConsoleView {
  readonly [lifeline] = 'view:ConsoleView';
  private battle!: Battle;
  private controller!: ConsoleController;
  /** @hidden */
  system!: System;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- The class diagram lists it.
  constructor() {}

  printParty(p: Party): void {
    const { party } = p.getFighter(0).badge;
    printLine(this.system, `Party ${party}: ${livingIn(p).length} of ${p.sizeOfParty()} alive`);
    say('begin', `Print party ${party}.`);
    for (const fighter of membersOf(p)) this.printFighter(fighter);
  }

  printFighter(f: Fighter): void {
    printLine(this.system, quietly(fighterLine, f));
    say('begin', `Print ${f.badge.label}'s stats.`);
    this.printEquipment(f.sheet.equipment);
  }

  printEvent(e: Event): void {
    const [attacker, defender] = [e.getAttacker().badge.label, e.getDefender().badge.label];
    printLine(this.system, `* ${e.getType()}: ${attacker} -> ${defender}`);
  }

  printEquipment(eq: Equipment): void {
    const worn = wornOf(eq).join(', ');
    if (worn) printLine(this.system, `    ${worn}`);
    say('begin', worn ? `Print the equipment: ${worn}.` : 'There is no equipment to print.');
  }

  printEventTypeMenu(f: Fighter): void {
    printLine(this.system, menuLine(`${f.badge.label}'s move`, quietly(eventMenu, f)));
  }

  printEnemySelectMenu(p: Party): void {
    printLine(this.system, menuLine('Which enemy', enemyMenu(p)));
  }

  /** A tick in which nobody moved takes one line. */
  printState(): void {
    const time = this.battle.getCurrentTime();
    const isIdle = time > 0 && latestBlow(this.system)?.time !== time;
    printLine(this.system, `--- Time ${withCommas(time)}${isIdle ? ': no change' : ' ---'}`);
    if (isIdle) return;
    say('begin', 'Print the state of both parties.');
    this.printParty(this.battle.getParty1());
    this.printParty(this.battle.getParty2());
  }

  setBattle(b: Battle): void {
    this.battle = b;
  }

  setController(c: ConsoleController): void {
    this.controller = c;
  }
}

observe(ConsoleView);
