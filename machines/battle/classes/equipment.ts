import { lifeline, observe } from '../../kit/observe.ts';
import type { int } from '../formulas.ts';
import { itemIn } from '../items.ts';
import { SLOTS } from '../roster.ts';

export class Equipment {
  readonly [lifeline] = 'equipment:Equipment';
  private head: string;
  private armor: string;
  private left: string;
  private right: string;

  constructor(head: string, armor: string, left: string, right: string) {
    this.head = head;
    this.armor = armor;
    this.left = left;
    this.right = right;
  }

  getHead(): string {
    return this.head;
  }

  setHead(head: string): void {
    this.head = head;
  }

  getArmor(): string {
    return this.armor;
  }

  setArmor(armor: string): void {
    this.armor = armor;
  }

  getLeft(): string {
    return this.left;
  }

  setLeft(left: string): void {
    this.left = left;
  }

  getRight(): string {
    return this.right;
  }

  setRight(right: string): void {
    this.right = right;
  }

  computeAtkMod(): int {
    return this.#total('attack');
  }

  computeDefMod(): int {
    return this.#total('defense');
  }

  computeEvaMod(): int {
    return this.#total('evade');
  }

  /** @hidden */
  #total(modifier: 'attack' | 'defense' | 'evade'): int {
    return SLOTS.reduce((sum, slot) => sum + (itemIn(slot, this[slot])?.[modifier] ?? 0), 0);
  }
}

observe(Equipment, ['getHead', 'getArmor', 'getLeft', 'getRight']);
