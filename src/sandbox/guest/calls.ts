import { walkOf } from './callbacks.ts';

type Work = Generator<unknown, unknown, unknown>;

const { apply } = Reflect;

/** Carries calls through on a stack of its own. javascript/calls.ts says which ones, and why. */
export class Calls {
  /** What a call gives in place of its result when it has only begun. Its caller then yields. */
  private readonly mark: object;
  private readonly isStopped: () => boolean;
  private readonly ids = new WeakMap<object, number>();
  private begun: Work | undefined;
  private wanted = 0;

  constructor(mark: object, isStopped: () => boolean) {
    this.mark = mark;
    this.isStopped = isStopped;
  }

  call(self: unknown, callee: unknown, name: string, values: unknown[]): unknown {
    if (typeof callee !== 'function') throw new TypeError(`${name} is not a function`);
    this.wanted = this.idOf(callee);
    const first = values[0];
    if (this.wanted === 0 && typeof first === 'function') {
      const each = (...given: unknown[]): unknown => this.call(values[1], first, name, given);
      this.begun = walkOf(callee, self, each, this.mark);
      if (this.begun) return this.mark;
    }
    return apply(callee, self, values) as unknown;
  }

  /** Runs a function's body, with all that it calls. If `call` made this call, the loop that is already going does. */
  run(id: number, first: Work): unknown {
    const isHandedOn = this.wanted === id;
    this.wanted = 0;
    if (isHandedOn) {
      this.begun = first;
      return this.mark;
    }
    const stack = [first];
    let value: unknown;
    let hasFailed = false;
    for (let top = 0; top >= 0;) {
      const work = stack[top] as Work;
      try {
        const next: IteratorResult<unknown, unknown> = hasFailed
          ? work.throw(value)
          : work.next(value);
        value = next.value;
        hasFailed = false;
        if (next.done) stack.length = top--;
        else stack[++top] = this.begun as Work;
      } catch (error) {
        if (this.isStopped()) throw error;
        value = error;
        hasFailed = true;
        stack.length = top--;
      }
    }
    if (hasFailed) throw value;
    return value;
  }

  private idOf(callee: object): number {
    let id = this.ids.get(callee);
    if (id === undefined) {
      const end = Function.prototype.toString.call(callee).slice(-16);
      this.ids.set(callee, (id = Number(/\/\*@(\d+)\*\/\}$/.exec(end)?.[1] ?? 0)));
    }
    return id;
  }
}
