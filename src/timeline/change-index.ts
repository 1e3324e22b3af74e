import type { Watch } from '../../machines/playback/track.ts';
import { Column } from './column.ts';
import { Dictionary } from './dictionary.ts';

/** Hears of a changed cell, named as in a `Watch`; with `count`, of so many items from that index on. */
export type ChangeListener = (
  owner: string,
  serial: number,
  key: Watch['key'],
  count?: number,
) => void;

/** Which cells each step changed, so that a watch is checked without a replay. */
export class ChangeIndex {
  private readonly names = new Dictionary<string>();
  /** By step: how many changes there have been. */
  private readonly ends = new Column();
  private readonly owners = new Column();
  private readonly serials = new Column();
  /** An index stands for itself, and a name is a negative code. */
  private readonly keys = new Column();
  private readonly counts = new Column();

  readonly add: ChangeListener = (owner, serial, key, count = 1) => {
    this.owners.push(this.names.numberOf(owner));
    this.serials.push(serial);
    this.keys.push(typeof key === 'number' ? key : -1 - this.names.numberOf(key));
    this.counts.push(count);
  };

  endStep(): void {
    this.ends.push(this.owners.length);
  }

  has(step: number, { owner, serial, key }: Watch): boolean {
    if (step < 1 || step >= this.ends.length) return false;
    const end = this.ends.at(step);
    for (let change = this.ends.at(step - 1); change < end; change += 1) {
      if (this.serials.at(change) !== serial) continue;
      const code = this.keys.at(change);
      const isKey =
        typeof key === 'number'
          ? code >= 0 && key >= code && key < code + this.counts.at(change)
          : code < 0 && this.names.at(-1 - code) === key;
      if (isKey && this.names.at(this.owners.at(change)) === owner) return true;
    }
    return false;
  }
}
