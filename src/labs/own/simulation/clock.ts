interface Timer {
  readonly due: number;
  readonly fire: () => void;
}

/** Time that passes only when it is told to. XState's `SimulatedClock` cannot say what is due next. */
export class Clock {
  now = 0;
  private readonly timers = new Map<number, Timer>();
  private made = 0;

  readonly setTimeout = (fire: () => void, delay = 0): number => {
    this.timers.set((this.made += 1), { due: this.now + Math.max(0, delay || 0), fire });
    return this.made;
  };

  readonly setInterval = (fire: () => void, delay = 0): number => {
    const id = (this.made += 1);
    const again = (): void => {
      const due = this.now + Math.max(1, delay || 0);
      this.timers.set(id, { due, fire: () => (again(), fire()) });
    };
    again();
    return id;
  };

  readonly clearTimeout = (id: number): void => void this.timers.delete(id);

  /** How long until the next timer fires. */
  get untilNext(): number | undefined {
    const next = this.next();
    return next && next[1].due - this.now;
  }

  /** Fires each timer at its own time, through `run`, including those that the earlier ones set. */
  pass(milliseconds: number, run: (fire: () => void) => void): void {
    const end = this.now + milliseconds;
    for (let next = this.next(); next && next[1].due <= end; next = this.next()) {
      const [id, { due, fire }] = next;
      this.timers.delete(id);
      this.now = due;
      run(fire);
    }
    this.now = end;
  }

  private next(): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
}
