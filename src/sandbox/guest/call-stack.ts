import type { Packed, StepEvent } from '../../trace/events.ts';
import type { FramePlan, GuestPlan } from '../javascript/plan.ts';
import { Frame } from './frame.ts';
import type { FrameStack } from './frame.ts';
import { Heap } from './heap.ts';
import type { Ending, Host, Limits } from './host.ts';
import { Log } from './log.ts';
import { ABSENT, inherited, proxyTargets, typeOfInstances } from './reading.ts';
import { lookAgain, recordStores } from './stores.ts';

const DEEPEST = 50_000;
const OUTSIDE: FramePlan = {
  name: '',
  place: 0,
  names: [],
  namesakes: [],
  firstInBlock: 0,
  kind: 'plain',
};

/** The open calls. It turns what their frames do into steps, and ends a program that passes a limit. */
export class CallStack implements FrameStack {
  readonly log: Log;
  readonly heap: Heap;
  readonly limits: Limits;
  readonly plan: GuestPlan = { zones: [], zoneOf: [], frames: [] };
  readonly awaited = new WeakSet<object>();
  top: Frame;
  statements = 0;
  /** The count of statements when the program last showed that it is getting somewhere. */
  busySince = 0;
  ending: Ending | undefined;
  /** Called before each line and as a call ends, for a lab that watches a variable. */
  watch: (() => void) | undefined;
  /** Called at each step, for the slow mode. */
  onStep: (() => void) | undefined;
  private readonly host: Host;
  private depth = 0;
  private thrown: { error: unknown; place: number } | undefined;
  private readonly thrownAt = new WeakMap<object, number>();
  /** The count of steps at which there is next a limit to look at. */
  private nextLimit: number;

  constructor(host: Host, limits: Limits) {
    this.host = host;
    this.limits = limits;
    this.log = new Log(host);
    this.heap = new Heap(this.log, host);
    this.top = new Frame(this, OUTSIDE, 0, []);
    this.top.isOpen = true;
    this.nextLimit = Math.min(limits.lines, limits.steps - 1);
  }

  step(event: StepEvent): void {
    if (this.ending) return;
    if (this.log.steps >= this.nextLimit) this.passLimit();
    this.log.step(event);
    this.onStep?.();
  }

  at(frame: Frame, place: number): void {
    if ((this.statements += 1) - this.busySince > this.limits.statements || this.ending)
      this.stopEndless(
        'this looks like an endless loop',
        'check that its condition can become false',
      );
    const { isFollowed } = this.heap;
    if (isFollowed && frame.inBlocks) frame.keepOnly(this.zoneAt(place).slots, frame.inBlocks);
    if (this.top !== frame) this.surface(frame);
    if (!isFollowed) return void (frame.place = place);
    if (frame.stores) this.settle(true);
    this.watch?.();
    frame.place = place;
    this.step(['line', place]);
  }

  /** `values` begins with `this`. */
  enter(routine: number, target: unknown, values: unknown[]): Frame {
    if (this.depth >= DEEPEST || this.ending)
      this.stop(
        'runaway recursion: more than 50,000 calls are open',
        'check that every call comes nearer to a base case',
      );
    const { heap, top } = this;
    if (top.stores) this.settle(false);
    const plan = this.plan.frames[routine] as FramePlan;
    const frame = new Frame(this, plan, heap.newId(), values);
    const self = values[0];
    if (self === undefined || self === globalThis) values[0] = ABSENT;
    frame.isRecorded = this.log.steps < this.limits.calls;
    this.push(frame);
    if (!frame.isRecorded) return frame;

    const heir =
      target && top.making?.isAtSuper && top.making.target === target ? top.making : undefined;
    if (plan.kind === 'derived' && heap.isFollowed) {
      const prototype = inherited(target as object, 'prototype') as object;
      const known = heir?.known ?? heap.allocate(typeOfInstances(prototype));
      frame.making = { target, known, isAtSuper: false };
    } else if (heir && heap.isFollowed && !heap.find(self)) heap.adopt(self as object, heir.known);
    const variables: Packed[] = [];
    for (let slot = values[0] === ABSENT ? 1 : 0; slot < values.length; slot += 1) {
      variables[variables.length] = plan.names[slot] as string;
      variables[variables.length] = heap.pack(values[slot]);
    }
    const receiver = (frame.making?.known ?? heap.find(values[0]))?.id ?? 0;
    const kind = target && receiver && !heir ? 'create' : 'call';
    this.step([kind, plan.place, frame.id, routine, receiver, variables]);
    return frame;
  }

  /** The frame of a file's top-level code. It is no call, and its variables are global. */
  enterFile(routine: number): Frame {
    const plan = this.plan.frames[routine] as FramePlan;
    const { id } = this.heap.allocate({ name: plan.name, kind: 'module' });
    this.log.change(['root', id]);
    const frame = new Frame(this, plan, id, []);
    this.settle(false);
    this.push(frame);
    return frame;
  }

  surface(frame: Frame): void {
    if (this.top === frame || this.ending) return;
    // A frame that has paused without saying so, as at the end of a `for await`, lies above.
    if (frame.isOpen) {
      while (this.top !== frame) this.close(this.top, 'pause', undefined);
      return;
    }
    this.settle(false);
    this.push(frame);
    frame.isRecorded &&= this.log.steps < this.limits.calls;
    if (frame.isRecorded) this.step(['resume', frame.place, frame.id]);
  }

  close(frame: Frame, how: 'return' | 'throw' | 'pause', value: unknown): void {
    if (this.top !== frame) this.surface(frame);
    if (this.ending) return;
    if (frame.stores) this.settle(how === 'return');
    this.watch?.();
    const top = (this.top = frame.below as Frame);
    this.depth -= 1;
    frame.isOpen = false;
    if (top.stores) lookAgain(top.stores);
    if (!frame.isRecorded) return;
    if (value === undefined && how !== 'throw') return this.step([how, frame.place]);
    const shown = how === 'throw' ? errorText(value) : undefined;
    this.step([how, frame.place, shown ? [shown] : this.heap.pack(value)]);
  }

  /** Records the stores of the statement that is running, which `isOver` or not. */
  settle(isOver: boolean): void {
    const { top } = this;
    if (!top.stores) return;
    recordStores(top.stores, isOver, this.heap, this.log);
    if (isOver) top.stores = undefined;
  }

  noteThrow(error: unknown): void {
    if (this.thrown && this.thrown.error === error) return;
    const isObject = Object(error) === error;
    const place = (isObject && this.thrownAt.get(error as object)) || this.top.place;
    if (isObject) this.thrownAt.set(error as object, place);
    this.thrown = { error, place };
  }

  /** The place at which an error was first seen. */
  placeOf(error: unknown): number {
    this.noteThrow(error);
    return this.thrown?.place ?? 0;
  }

  /** Ends the program in a way that it cannot catch for long. */
  end(ending: Ending): never {
    if (!this.ending) {
      this.ending = ending;
      this.settle(false);
      this.log.flush();
      this.host('end', JSON.stringify(ending));
    }
    throw new Error('The program has been stopped.');
  }

  stop(problem: string, mend: string, place = this.top.place): never {
    this.end({ status: 'done', fault: { problem, mend }, place });
  }

  stopEndless(problem: string, mend: string): never {
    this.stop(problem, mend, this.endlessLoop());
  }

  /**
   * The head of the innermost loop that has been going for most of the time. A loop in a helper, or
   * inside this one, keeps beginning afresh.
   */
  endlessLoop(): number | undefined {
    const since = this.busySince;
    for (let frame: Frame | undefined = this.top; frame; frame = frame.below)
      for (const head of this.zoneAt(frame.place).loops.toReversed()) {
        const began = frame.loops?.[head] ?? this.statements;
        if (began - since < (this.statements - since) / 2) return head;
      }
    return undefined;
  }

  private zoneAt(place: number): GuestPlan['zones'][number] {
    return this.plan.zones[this.plan.zoneOf[place] as number] ?? { slots: [], loops: [] };
  }

  private push(frame: Frame): void {
    frame.below = this.top;
    frame.isOpen = true;
    this.top = frame;
    this.depth += 1;
  }

  private passLimit(): void {
    const { limits, log, heap, top } = this;
    if (log.steps >= limits.steps - 1) {
      const place = this.endlessLoop();
      const mend = place
        ? 'if this loop should have ended, check that its condition can become false'
        : 'try a smaller input';
      const fault = { problem: 'the program has reached its step limit', mend };
      this.end({ status: 'limit', fault, place: place ?? top.place });
    }
    const left = heap.isFollowed ? 'calls' : 'moves on the board';
    const run = heap.isFollowed ? 'long' : 'very long';
    if (heap.isFollowed) log.change(['blind', 0]);
    log.step(['note', top.place, `This is a ${run} run. From here on, only ${left} are steps.`]);
    this.nextLimit = Math.min(heap.isFollowed ? limits.calls : Infinity, limits.steps - 1);
    heap.isFollowed = false;
  }
}

/** `TypeError: what went wrong`, for an error. */
export function errorText(value: unknown): string | undefined {
  if (proxyTargets.has(value as object) || !(value instanceof Error)) return undefined;
  const [name, message] = [inherited(value, 'name'), inherited(value, 'message')];
  const parts = [name, message].filter((part) => typeof part === 'string' && part !== '');
  return parts.join(': ').slice(0, 300);
}
