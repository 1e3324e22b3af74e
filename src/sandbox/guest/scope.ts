import type { Frame } from './frame.ts';
import { ABSENT, hiddenFields, hiddenTypes } from './reading.ts';

/** The variables of one run of a block that closures use. It outlives its frame, and is drawn as an object. */
export class Scope {
  private readonly frame: Frame;
  private readonly slots: readonly number[];
  private readonly values: unknown[] = [];

  /** `first` gives each variable's value, as a parameter has one already. */
  constructor(frame: Frame, slots: readonly number[], first: (slot: number) => unknown) {
    this.frame = frame;
    this.slots = slots;
    for (const slot of slots) {
      this.values[slot] = first(slot);
      frame.scopes[slot] = this;
    }
  }

  /** Lets it be drawn, once a function keeps it. */
  expose(): this {
    if (hiddenTypes.has(this)) return this;
    const { name, names } = this.frame.plan;
    hiddenTypes.set(this, { name, kind: 'scope' });
    hiddenFields.set(this, () =>
      this.slots.flatMap((slot) =>
        this.values[slot] === ABSENT ? [] : [names[slot], this.values[slot]],
      ),
    );
    return this;
  }

  /** The scope for a loop's next turn. */
  again(): Scope {
    return new Scope(this.frame, this.slots, (slot) => this.values[slot]);
  }

  declare(slot: number, value?: unknown): true {
    this.keep(slot, value);
    this.frame.scopes[slot] = this;
    return this.frame.declare(slot, value);
  }

  put<Result>(result: Result, slot: number, value: unknown): Result {
    this.keep(slot, value);
    return this.frame.scopes[slot] === this ? this.frame.put(result, slot, value) : result;
  }

  private keep(slot: number, value: unknown): void {
    const { heap } = this.frame.stack;
    const known = heap.find(this);
    this.values[slot] = value;
    if (known) heap.write(known.id, this.frame.plan.names[slot] as string, value);
  }
}
