import { say } from '../../kit/notebook.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import { signed } from '../blow.ts';
import { toughness, waitOf } from '../formulas.ts';
import type { int } from '../formulas.ts';
import { checkName, checkStat } from '../limits.ts';
import type { PartyNumber, Recruit } from '../roster.ts';
import type { ConsoleController } from './console-controller.ts';
import type { Equipment } from './equipment.ts';
import type { Event } from './event.ts';
import type { Party } from './party.ts';

/** How captions, diagrams and the board tell one fighter from another. */
export interface Badge {
  readonly label: string;
  readonly party: PartyNumber;
  /** Its place in the line-up of both parties, from 0. */
  readonly place: number;
  readonly fullHp: number;
}

interface Sheet extends Omit<Recruit, 'equipment'> {
  readonly equipment: Equipment;
  readonly timeOfMove: int;
}

export class Fighter {
  private name: string;
  private hp: int;
  private strength: int;
  private dexterity: int;
  private timeOfMove: int;
  private readonly playable: boolean;
  private readonly equipment: Equipment;
  /** @hidden */
  readonly badge: Badge;

  /** @hidden */
  constructor(sheet: Sheet, badge: Badge) {
    this.name = sheet.name;
    this.hp = sheet.hp;
    this.strength = sheet.strength;
    this.dexterity = sheet.dexterity;
    this.timeOfMove = sheet.timeOfMove;
    this.playable = sheet.playable;
    this.equipment = sheet.equipment;
    this.badge = badge;
  }

  get [lifeline](): string {
    return `${this.badge.label}:Fighter`;
  }

  /** @hidden The attributes, some of which the document gives no getter. */
  get sheet(): Sheet {
    const { name, hp, strength, dexterity, timeOfMove, playable, equipment } = this;
    return { name, hp, strength, dexterity, timeOfMove, playable, equipment };
  }

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    this.name = checkName(this.name, name);
  }

  getHp(): int {
    return this.hp;
  }

  setHp(hp: int): void {
    this.hp = checkStat(this.name, 'hp', hp);
  }

  getStrength(): int {
    return this.strength;
  }

  setStrength(str: int): void {
    this.strength = checkStat(this.name, 'strength', str);
  }

  getDexterity(): int {
    return this.dexterity;
  }

  setDexterity(dex: int): void {
    this.dexterity = checkStat(this.name, 'dexterity', dex);
  }

  getAttack(): int {
    return this.#modified('attack', this.strength, this.equipment.computeAtkMod());
  }

  getDefense(): int {
    return this.#modified('defense', toughness(this.strength), this.equipment.computeDefMod());
  }

  getEvade(): int {
    return this.#modified('evasion', this.dexterity, this.equipment.computeEvaMod());
  }

  /** Returns null if the fighter is not ready. It may wait for the user, so its body is the machine. */
  declare makeEvent: (enemy: Party, currentTime: int, controller: ConsoleController) => Event;

  isAlive(): boolean {
    return this.hp > 0;
  }

  getEventTypes(): string[] {
    return ['Attack'];
  }

  /** @hidden The last line of `makeEvent`. */
  scheduleMove(currentTime: int): void {
    this.timeOfMove = currentTime + waitOf(this.dexterity);
  }

  /** @hidden */
  #modified(statistic: keyof typeof SOURCES, base: int, modifier: int): int {
    const total = base + modifier;
    const sum = `${base} for ${SOURCES[statistic]} ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`;
    say(
      statistic,
      `${this.badge.label}'s ${statistic} is ${sum} for equipment = ${signed(total)}.`,
    );
    return total;
  }
}

const SOURCES = { attack: 'strength', defense: 'a quarter of strength', evasion: 'dexterity' };

observe(Fighter, ['getName', 'getHp', 'getStrength', 'getDexterity', 'isAlive', 'scheduleMove']);
