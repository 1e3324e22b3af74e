interface Timer {
  readonly due: number;
  readonly fire: () => void;
}

const FRAME_MILLISECONDS = 16;

type Callback = (...values: unknown[]) => void;

/** Time that passes only when it is told to. XState's `SimulatedClock` cannot say what is due next. */
export class Clock {
  now = 0;
  private readonly timers = new Map<number, Timer>();
  private made = 0;

  readonly setTimeout = (callback: Callback, delay = 0, ...values: unknown[]): number => {
    const fire = (): void => callback(...values);
    this.timers.set((this.made += 1), { due: this.now + Math.max(0, delay || 0), fire });
    return this.made;
  };

  readonly setInterval = (callback: Callback, delay = 0, ...values: unknown[]): number => {
    const id = (this.made += 1);
    const again = (): void => {
      const due = this.now + Math.max(1, delay || 0);
      this.timers.set(id, { due, fire: () => (again(), callback(...values)) });
    };
    again();
    return id;
  };

  readonly setImmediate = (callback: Callback, ...values: unknown[]): number =>
    this.setTimeout(callback, 0, ...values);

  readonly requestAnimationFrame = (callback: Callback): number =>
    this.setTimeout(() => callback(this.now), FRAME_MILLISECONDS);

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
