// This file runs inside QuickJS. instrument.ts writes the calls of `at`, `enter`, `run` and the rest.
import type { Value } from '../../../machines/kit/message.ts';
import type { TraceEvent } from '../trace.ts';
import { show } from './show.ts';
import { walkOf } from './callbacks.ts';

/** The one way out of the sandbox. It carries numbers and text. */
export type Host = (name: string, first?: Value, second?: Value) => number;

/** After so many steps, lines are no longer recorded; and after so many, nor are calls. */
const [MOST_LINES, MOST_CALLS] = [100_000, 250_000];
const MOST_PRINTS = 5000;
const DEEPEST = 50_000;
/** Statements between two uses of the lab. Counting every placement for one shot takes a twentieth of it. */
const MOST_IDLE = 2_000_000;
const BATCH = 500;

type Work = Generator<unknown, unknown, unknown>;
type Callable = (...values: unknown[]) => unknown;

interface Frame {
  readonly isRecorded: boolean;
  readonly callerLine: number;
  shown: Record<string, string>;
  result?: unknown;
  hasThrown?: boolean;
}

/** A call that has begun, and that the loop in `run` is to carry on. */
class Begun {
  readonly work: Work;
  constructor(work: Work) {
    this.work = work;
  }
}

const valueOf = (value: unknown): Value =>
  typeof value === 'number' && Number.isFinite(value) ? value : show(value);

export class Runtime {
  line = 0;
  /** Called between steps, for a lab that watches a variable. */
  watch: (() => void) | undefined;
  /** Called as a function is entered. */
  onEnter: ((name: string, values: unknown[]) => void) | undefined;
  beforeEnter: ((name: string) => void) | undefined;
  private readonly host: Host;
  private readonly frames: Frame[] = [];
  private readonly ids = new WeakMap<Callable, number>();
  private events: TraceEvent[] = [];
  private isRecording = false;
  private steps = 0;
  private prints = 0;
  private idle = 0;
  private wanted = 0;
  private thrown: { error: unknown; line: number } | undefined;
  private isStopped = false;

  constructor(host: Host) {
    this.host = host;
  }

  startRecording(): void {
    this.isRecording = true;
  }

  at(line: number, variables: () => Record<string, unknown>): void {
    if ((this.idle += 1) > MOST_IDLE || this.isStopped)
      this.stop('this looks like an endless loop', 'check that its condition can become false');
    const isDetailed = this.isRecording && this.steps < MOST_LINES;
    if (isDetailed) this.watch?.();
    this.line = line;
    const frame = this.frames[this.frames.length - 1];
    if (isDetailed && frame) this.record(['line', line, this.changes(frame, variables)]);
  }

  enter(line: number, owner: unknown, name: string, values: unknown[]): void {
    if (this.frames.length >= DEEPEST)
      this.stop(
        'runaway recursion: more than 50,000 calls are open',
        'check that every call comes nearer to a base case',
      );
    this.beforeEnter?.(name);
    const isRecorded = this.isRecording && this.steps < MOST_CALLS;
    if (isRecorded) {
      const className = owner
        ? (typeof owner === 'function' ? owner : owner.constructor).name || 'Unnamed'
        : 'Program';
      this.record([
        'call',
        line,
        `${className.charAt(0).toLowerCase()}${className.slice(1)}:${className}`,
        name,
        values.map(valueOf),
      ]);
    }
    this.frames.push({ isRecorded, callerLine: this.line, shown: {} });
    this.onEnter?.(name, values);
  }

  gives<Result>(result: Result, line: number): Result {
    const frame = this.frames[this.frames.length - 1];
    if (frame) frame.result = result;
    this.line = line;
    return result;
  }

  threw(error: unknown): unknown {
    this.lineOf(error);
    const frame = this.frames[this.frames.length - 1];
    if (frame) frame.hasThrown = true;
    return error;
  }

  leave(): void {
    const frame = this.frames.pop();
    if (!frame || this.isStopped) return;
    this.watch?.();
    if (frame.isRecorded)
      this.record([
        'return',
        this.line,
        frame.hasThrown ? 'thrown' : frame.result === undefined ? null : valueOf(frame.result),
      ]);
    this.line = frame.callerLine;
  }

  /** The line at which an error was first seen. */
  lineOf(error: unknown): number {
    if (!this.thrown || this.thrown.error !== error) this.thrown = { error, line: this.line };
    return this.thrown.line;
  }

  call(self: unknown, callee: unknown, name: string, line: number): Callable {
    return (...values) => {
      this.line = line;
      if (typeof callee !== 'function') throw new TypeError(`${name} is not a function`);
      const [first, second] = values;
      const walk =
        typeof first === 'function' && walkOf(callee, self, this.call(second, first, name, line));
      if (walk) return new Begun(walk);
      this.wanted = this.idOf(callee as Callable);
      return Reflect.apply(callee, self, values) as unknown;
    };
  }

  /** Carries a call through, with all that it calls. If `call` made this one, the loop that is already going does. */
  run(id: number, first: Work): unknown {
    const isHandedOn = this.wanted === id;
    this.wanted = 0;
    if (isHandedOn) return new Begun(first);
    const stack = [first];
    let [value, hasFailed]: [unknown, boolean] = [undefined, false];
    for (let work: Work | undefined = first; work; work = stack[stack.length - 1]) {
      try {
        const next: IteratorResult<unknown, unknown> = hasFailed
          ? work.throw(value)
          : work.next(value);
        value = next.value;
        hasFailed = false;
        if (next.done) stack.pop();
        else if (value instanceof Begun) stack.push(value.work);
      } catch (error) {
        if (this.isStopped) throw error;
        value = error;
        hasFailed = true;
        stack.pop();
      }
    }
    if (hasFailed) throw value;
    return value;
  }

  /** Notes a use of the lab, which also shows that the program is getting somewhere. */
  use(name: string, ...values: unknown[]): void {
    this.idle = 0;
    if (this.isRecording) this.record(['lab', this.line, name, values.map(valueOf)]);
  }

  /** As `use`, for one that only asks. */
  ask(name: string, answer: unknown): void {
    if (this.isRecording && this.steps < MOST_CALLS)
      this.record(['lab', this.line, name, [valueOf(answer)]]);
  }

  print(values: unknown[]): void {
    if (this.isRecording && (this.prints += 1) <= MOST_PRINTS)
      this.record([
        'print',
        this.line,
        values
          .map((one) => (typeof one === 'string' ? one : show(one)))
          .join(' ')
          .slice(0, 300),
      ]);
  }

  /** Ends the program in a way that it cannot catch for long. */
  stop(problem: string, mend: string): never {
    if (!this.isStopped) {
      this.flush();
      this.host('stop', JSON.stringify([problem, mend]), this.line);
    }
    this.isStopped = true;
    throw new Error(problem);
  }

  flush(): void {
    const { events } = this;
    this.events = [];
    if (events.length > 0) this.host('events', JSON.stringify(events), this.line);
  }

  private record(event: TraceEvent): void {
    if (this.isStopped) return;
    this.steps += 1;
    this.events.push(event);
    if (this.steps === MOST_LINES)
      this.events.push([
        'note',
        this.line,
        'This is a long run. From here on, only calls are steps.',
      ]);
    if (this.steps === MOST_CALLS)
      this.events.push([
        'note',
        this.line,
        'This is a very long run. From here on, only moves on the board are steps.',
      ]);
    if (this.events.length >= BATCH) this.flush();
  }

  /** instrument.ts ends each function that it has made a generator of with its number. */
  private idOf(callee: Callable): number {
    let id = this.ids.get(callee);
    if (id === undefined)
      this.ids.set(
        callee,
        (id = Number(
          /\/\*@(\d+)\*\/\}$/.exec(Function.prototype.toString.call(callee).slice(-16))?.[1] ?? 0,
        )),
      );
    return id;
  }

  private changes(
    frame: Frame,
    variables: () => Record<string, unknown>,
  ): Record<string, string | null> {
    let values: Record<string, unknown>;
    try {
      values = variables();
    } catch {
      // One of them has no value yet, as `this` has none before `super()`.
      return {};
    }
    const shown: Record<string, string> = {};
    for (const name in values) {
      const value = values[name];
      if (name !== 'this') shown[name] = show(value);
      else if (value)
        for (const field of Object.keys(value).slice(0, 12))
          shown[`this.${field}`] = show(Object.getOwnPropertyDescriptor(value, field)?.value);
    }
    const changes: Record<string, string | null> = {};
    for (const name in frame.shown) if (!(name in shown)) changes[name] = null;
    for (const name in shown)
      if (shown[name] !== frame.shown[name]) changes[name] = shown[name] ?? null;
    frame.shown = shown;
    return changes;
  }
}
