import { say } from '../../kit/notebook.ts';
import { closeFragment, lifeline, observe, openFragment } from '../../kit/observe.ts';
import { nextInt } from '../../kit/random.ts';
import { arithmeticOf } from '../blow.ts';
import type { Strike } from '../blow.ts';
import { blowSentence, chanceSentence } from '../captions.ts';
import { damageOf, hitChance } from '../formulas.ts';
import { logStrike } from '../system.ts';
import type { System } from '../system.ts';
import type { Fighter } from './fighter.ts';

export class Event {
  readonly [lifeline] = 'event:Event';
  private readonly attacker: Fighter;
  private readonly defender: Fighter;
  private readonly type: string;
  /** @hidden */
  system!: System;

  constructor(atk: Fighter, def: Fighter, attackType: string) {
    this.attacker = atk;
    this.defender = def;
    this.type = attackType;
  }

  getAttacker(): Fighter {
    return this.attacker;
  }

  getDefender(): Fighter {
    return this.defender;
  }

  getType(): string {
    return this.type;
  }

  /** Returns what happened, in words. "Attack" is the only type that does anything. */
  execute(): string {
    if (this.type !== 'Attack') return 'nothing happens';
    const { attacker, defender } = this;
    const [dexterity, evade] = [attacker.getDexterity(), defender.getEvade()];
    const chance = hitChance(dexterity, evade);
    const roll = nextInt(this.system, 100);
    const hits = roll < chance;

    openFragment('alt', hits ? `hit: ${roll} < ${chance}` : `miss: ${roll} ≥ ${chance}`);
    say('roll', chanceSentence(dexterity, evade, chance, roll));
    const hit = hits ? this.#wound() : undefined;
    const strike = {
      attacker: attacker.badge.place,
      defender: defender.badge.place,
      roll,
      chance,
      hit,
    };
    say(hits ? 'hit' : 'miss', blowSentence(attacker, defender, strike));
    closeFragment();

    logStrike(this.system, strike);
    return arithmeticOf(strike);
  }

  /** @hidden */
  #wound(): Strike['hit'] {
    const { attacker, defender } = this;
    const [attack, defense] = [attacker.getAttack(), defender.getDefense()];
    const damage = damageOf(attack, defense, defender.getHp());
    defender.setHp(Math.max(0, defender.getHp() - damage));
    return { attack, defense, damage };
  }
}

observe(Event, ['getAttacker', 'getDefender', 'getType']);
