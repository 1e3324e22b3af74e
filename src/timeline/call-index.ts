import type { Call, End, Fragment, Lifeline, Message, Value } from '../../machines/kit/message.ts';
import { CallChain, NO_CALL } from './call-chain.ts';
import { Column } from './column.ts';
import { Dictionary } from './dictionary.ts';
import { Routes } from './route.ts';
import type { Route } from './route.ts';

const BUSY_LEVELS = 32;

/** A call or a fragment. Calls are numbered from 0 in the order in which they start. */
export interface IndexedCall extends Omit<Route, 'number'> {
  readonly id: number;
  /** The arguments; for a fragment, its guard. */
  readonly values: readonly Value[];
  readonly result: Value | undefined;
  readonly isThrown: boolean;
  /** 1 for an outermost call. */
  readonly nesting: number;
  readonly startStep: number;
  /** `Infinity` while the recording has not seen it end. */
  readonly endStep: number;
}

/**
 * Every call of a run, in columns of integers. It is all that the sequence diagram, the call
 * stack and the call tree read, so none of them replays the run or walks more than it shows.
 */
export class CallIndex {
  readonly routes: Routes;
  /** Each participant, in order of appearance, with the step at which it first takes part. */
  readonly lifelines = new Map<Lifeline, number>();
  /** The step at which each object that the run makes is made. */
  readonly creations = new Map<Lifeline, number>();
  /** Each call's row in the sequence diagram with every call before it folded, and with none. */
  readonly foldedRows = new Column();
  readonly unfoldedRows = new Column();
  readonly chain = new CallChain();

  private readonly route = new Column();
  private readonly nestings = new Column();
  private readonly starts = new Column();
  /** One more than the steps from start to end, so that 0 can mean "still open". */
  private readonly durations = new Column();
  private readonly results = new Column();
  private readonly firstValues = new Column();
  private readonly values = new Column();
  private readonly texts = new Dictionary<Value | undefined>();

  private readonly thrown = new Set<number>();
  private readonly open: number[] = [];
  private previous = NO_CALL;
  private nextFoldedRow = 0;
  private nextUnfoldedRow = 0;

  constructor(actor: Lifeline) {
    this.routes = new Routes(actor);
  }

  get count(): number {
    return this.starts.length;
  }

  /** How many calls are open at the end of the recording. */
  get nesting(): number {
    return this.open.length;
  }

  add(step: number, message: Message): void {
    if (message.kind === 'end') this.end(step, message);
    else this.start(step, message);
  }

  at(id: number): IndexedCall {
    const first = this.firstValues.at(id);
    const next = id + 1 < this.count ? this.firstValues.at(id + 1) : this.values.length;
    const values: Value[] = [];
    for (let index = first; index < next; index += 1)
      values.push(this.decode(this.values.at(index)) ?? '');
    const { kind, from, to, operation, creates } = this.routeOf(id);
    return {
      kind,
      from,
      to,
      operation,
      creates,
      id,
      values,
      result: this.endOf(id) === Infinity ? undefined : this.decode(this.results.at(id)),
      isThrown: this.thrown.has(id),
      nesting: this.nestingOf(id),
      startStep: this.starts.at(id),
      endStep: this.endOf(id),
    };
  }

  routeOf(id: number): Route {
    return (id === NO_CALL ? undefined : this.routes.all[this.route.at(id)]) ?? this.routes.outside;
  }

  nestingOf(id: number): number {
    return id === NO_CALL ? 0 : this.nestings.at(id);
  }

  endOf(id: number): number {
    const duration = this.durations.at(id);
    return duration === 0 ? Infinity : this.starts.at(id) + duration - 1;
  }

  /** The last call to have started by `step`. */
  lastStartedBy(step: number): number {
    return this.starts.countUpTo(step) - 1;
  }

  /** The last call to have started inside `id` by `step`; `id` itself if none has. */
  lastInside(id: number, step: number): number {
    return this.lastStartedBy(Math.min(step, this.endOf(id)));
  }

  /** The call at `nesting` that encloses `id`, or is `id`. */
  enclosing(id: number, nesting: number): number {
    return this.chain.find(id, this.nestings, nesting);
  }

  /** The participants with an open call while `id` runs. Of a deep stack, only the two ends are read. */
  busyIn(id: number): Lifeline[] {
    const nesting = this.nestingOf(id);
    const busy = new Set<Lifeline>();
    for (let level = nesting, call = id; level > 0; level -= 1) {
      if (level === nesting - BUSY_LEVELS) level = Math.min(level, BUSY_LEVELS);
      const { kind, to } = this.routeOf((call = this.enclosing(call, level)));
      if (kind !== 'fragment') busy.add(to);
    }
    return [...busy];
  }

  /** The calls made directly by `id` (or by nobody, for `NO_CALL`) up to `step`, the latest first. */
  *childrenOf(id: number, step: number): Generator<number> {
    const last = id === NO_CALL ? this.lastStartedBy(step) : this.lastInside(id, step);
    let child = this.enclosing(last, this.nestingOf(id) + 1);
    for (; child !== id; child = this.chain.previousOf(child)) yield child;
  }

  /** Whether a finished call has a row for its end. One with no result and no calls needs none. */
  hasEndRow(id: number): boolean {
    const isLeaf = id + 1 === this.count || this.nestingOf(id + 1) <= this.nestingOf(id);
    const isSilent = this.decode(this.results.at(id)) === undefined;
    return !(isLeaf && isSilent) || this.routeOf(id).kind === 'fragment';
  }

  private start(step: number, message: Call | Fragment): void {
    const id = this.count;
    const known = this.routes.all.length;
    const route = this.routes.within(this.routeOf(this.open.at(-1) ?? NO_CALL), message);
    if (route.number >= known) {
      for (const name of [route.from, route.to])
        this.lifelines.set(name, this.lifelines.get(name) ?? step);
      if (route.creates) this.creations.set(route.to, step);
    }
    this.route.push(route.number);
    this.nestings.push(this.open.push(id));
    this.starts.push(step);
    this.durations.push(0);
    this.results.push(0);
    this.firstValues.push(this.values.length);
    for (const value of message.kind === 'call' ? message.values : [message.guard]) {
      this.values.push(this.encode(value));
    }
    this.chain.add(this.previous);
    this.previous = id;
    this.foldedRows.push(this.nextFoldedRow++);
    this.unfoldedRows.push(this.nextUnfoldedRow++);
  }

  private end(step: number, { value, isThrown }: End): void {
    const id = this.open.pop();
    if (id === undefined)
      throw new Error('A return was noted with no call open: note the call first.');
    this.durations.set(id, step - this.starts.at(id) + 1);
    this.results.set(id, this.encode(value));
    if (isThrown) this.thrown.add(id);
    const endRows = this.hasEndRow(id) ? 1 : 0;
    this.previous = id;
    this.nextFoldedRow = this.foldedRows.at(id) + 1 + endRows;
    this.nextUnfoldedRow += endRows;
  }

  /** A whole number from 0 up stands for itself; any other value is a negative code. */
  private encode(value: Value | undefined): number {
    const isSmall = typeof value === 'number' && value >= 0 && (value | 0) === value;
    return isSmall ? value : -1 - this.texts.numberOf(value);
  }

  private decode(code: number): Value | undefined {
    return code >= 0 ? code : this.texts.at(-1 - code);
  }
}
