import { replace } from '../built-ins.ts';
import type { Kit } from '../main.ts';

type Task = () => void;
type Callback = (...values: unknown[]) => void;

/** Each reading moves the clock a little, so that a loop which waits for it ends. */
const READING_MILLISECONDS = 0.01;

class Timeout {
  ref(): this {
    return this;
  }
  unref(): this {
    isHeldOpen.delete(this);
    return this;
  }
}
const isHeldOpen = new Set<unknown>();

/** Timers and promises, on a clock that jumps to whatever is due next. The host runs promises' jobs between turns. */
export class EventLoop {
  private now = 0;
  private readonly ticks: Task[] = [];
  private readonly immediates = new Map<unknown, Task>();
  private readonly timers = new Map<unknown, { due: number; task: Task }>();
  private readonly rejections: [Promise<unknown>, unknown][] = [];
  private readonly handled: WeakSet<object>;

  constructor({ recorder, clock }: Kit) {
    clock.read = () => (this.now += READING_MILLISECONDS);
    const handled = (this.handled = recorder.stack.awaited);
    // QuickJS does not tell of a rejection that nothing handles, so each promise is watched.
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on each promise
    const { then } = Promise.prototype;
    recorder.onPromise = (promise) =>
      void then.call(promise, undefined, (reason) => this.rejections.push([promise, reason]));
    replace(
      Promise.prototype,
      'then',
      (original) =>
        function (...values) {
          handled.add(this as object);
          return recorder.promised(original.apply(this, values));
        },
    );
    replace(
      Promise,
      'reject all any race',
      (original) =>
        function (...values) {
          return recorder.promised(original.apply(this, values));
        },
    );
  }

  nextTick(task: Task): void {
    this.ticks.push(task);
  }

  later(task: Task): object {
    const handle = new Timeout();
    this.immediates.set(handle, task);
    return handle;
  }

  /** The global functions. */
  globals(): Record<string, unknown> {
    const timer =
      (repeats: boolean) =>
      (callback: Callback, delay: unknown, ...values: unknown[]): Timeout => {
        const handle = new Timeout();
        const set = (): unknown =>
          this.timers.set(handle, {
            due: Math.floor(this.now) + Math.max(1, Number(delay) || 1),
            task,
          });
        const task = (): void => {
          if (repeats) set();
          else isHeldOpen.delete(handle);
          callback(...values);
        };
        set();
        isHeldOpen.add(handle);
        return handle;
      };
    const clear = (handle: unknown): void => {
      for (const all of [this.timers, this.immediates, isHeldOpen]) all.delete(handle);
    };
    return {
      ...{ setTimeout: timer(false), setInterval: timer(true) },
      ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
      setImmediate: (callback: Callback, ...values: unknown[]) =>
        this.later(() => callback(...values)),
      queueMicrotask: (callback: Task) => void Promise.resolve().then(() => callback()),
    };
  }

  /** Runs what `process.nextTick` was given, and says whether there was any. */
  runTicks(): boolean {
    const hasAny = this.ticks.length > 0;
    for (let task = this.ticks.shift(); task; task = this.ticks.shift()) task();
    return hasAny;
  }

  /** Throws the reason of a promise that was rejected with nobody to hear of it. */
  checkRejections(): void {
    for (const [promise, reason] of this.rejections.splice(0))
      if (!this.handled.has(promise)) throw reason;
  }

  runImmediate(): boolean {
    for (const [handle, task] of this.immediates) {
      this.immediates.delete(handle);
      task();
      return true;
    }
    return false;
  }

  runTimer(): boolean {
    let first: [unknown, { due: number; task: Task }] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    if (!first || isHeldOpen.size === 0) return false;
    this.timers.delete(first[0]);
    this.now = Math.max(this.now, first[1].due);
    first[1].task();
    return true;
  }
}
