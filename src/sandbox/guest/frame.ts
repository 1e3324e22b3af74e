import type { FramePlan } from '../javascript/plan.ts';
import type { Heap, Known } from './heap.ts';
import { ABSENT } from './reading.ts';
import { Scope } from './scope.ts';
import type { Store } from './stores.ts';

/** What a frame needs of the call stack. */
export interface FrameStack {
  readonly heap: Heap;
  at(frame: Frame, place: number): void;
  /** Brings a frame to the top, as it goes on after a pause. */
  surface(frame: Frame): void;
  close(frame: Frame, how: 'return' | 'throw' | 'pause', value: unknown): void;
  noteThrow(error: unknown): void;
  readonly statements: number;
  readonly awaited: WeakSet<object>;
}

/** One call, or a file's top-level code. Rewritten code calls these methods. */
export class Frame {
  readonly stack: FrameStack;
  readonly plan: FramePlan;
  readonly id: number;
  readonly values: unknown[];
  readonly scopes: (Scope | undefined)[] = [];
  below: Frame | undefined = undefined;
  place: number;
  isOpen = false;
  isOver = false;
  /** Whether the trace has its call, and so must have its end. */
  isRecorded = false;
  /** The stores of the statement that is running, and objects whose key is still being worked out. */
  stores: Store[] | undefined = undefined;
  held: unknown[] | undefined = undefined;
  /** The slots of blocks that have a value. */
  inBlocks: number[] | undefined = undefined;
  /** When each loop began, in statements, by the place of its head. */
  loops: Record<number, number> | undefined = undefined;
  /** For a derived constructor: the object that is being made, before there is a `this`. */
  making: { readonly target: unknown; readonly known: Known; isAtSuper: boolean } | undefined =
    undefined;
  private outcome: unknown = undefined;
  private hasThrown = false;

  constructor(stack: FrameStack, plan: FramePlan, id: number, values: unknown[]) {
    this.stack = stack;
    this.plan = plan;
    this.id = id;
    this.values = values;
    this.place = plan.place;
  }

  at(place: number): void {
    this.stack.at(this, place);
  }

  loop(head: number): void {
    (this.loops ??= {})[head] = this.stack.statements;
  }

  has(slot: number): boolean {
    return slot in this.values && this.values[slot] !== ABSENT;
  }

  /** What it returns can be taken apart by the `{} =` of a declaration. */
  declare(slot: number, value?: unknown): true {
    if (slot >= this.plan.firstInBlock && !this.has(slot)) {
      const inBlocks = (this.inBlocks ??= []);
      inBlocks[inBlocks.length] = slot;
    }
    this.set(slot, value);
    return true;
  }

  put<Result>(result: Result, slot: number, value: unknown): Result {
    if (!this.isOver && this.has(slot)) this.set(slot, value);
    return result;
  }

  /** Forgets the variables of the blocks that have been left. */
  keepOnly(visible: readonly number[], inBlocks: number[]): void {
    let kept = 0;
    for (let index = 0; index < inBlocks.length; index += 1) {
      const slot = inBlocks[index] as number;
      let seen = visible.length - 1;
      while (seen >= 0 && visible[seen] !== slot) seen -= 1;
      if (seen >= 0) inBlocks[kept++] = slot;
      else this.set(slot, ABSENT);
    }
    inBlocks.length = kept;
  }

  open(slots: readonly number[]): Scope {
    return new Scope(this, slots, (slot) =>
      slot < this.plan.firstInBlock && this.has(slot) ? this.values[slot] : ABSENT,
    );
  }

  toSuper(): [] {
    if (this.making) this.making.isAtSuper = true;
    return [];
  }

  made(self: object): object {
    const { making, stack } = this;
    if (making) making.isAtSuper = false;
    if (making && stack.heap.isFollowed && !stack.heap.find(self))
      stack.heap.adopt(self, making.known);
    this.declare(0, self);
    return self;
  }

  gives<Result>(result: Result): Result {
    return (this.outcome = result);
  }

  /** The body has run to its last brace. */
  ends(place: number): void {
    this.place = place;
    this.outcome = undefined;
  }

  threw(error: unknown): unknown {
    this.stack.surface(this);
    this.stack.noteThrow(error);
    this.hasThrown = true;
    return (this.outcome = error);
  }

  leave(): void {
    this.stack.close(this, this.hasThrown ? 'throw' : 'return', this.outcome);
    this.isOver = true;
  }

  yields<Value>(value?: Value): Value | undefined {
    this.stack.close(this, 'pause', value);
    return value;
  }

  awaits<Value>(value?: Value): Value | undefined {
    if (value instanceof Promise) this.stack.awaited.add(value);
    this.stack.close(this, 'pause', undefined);
    return value;
  }

  resume<Value>(value?: Value): Value | undefined {
    this.stack.surface(this);
    return value;
  }

  /** For `yield*`: this frame is open while the inner generator runs, and pauses with it. */
  through(iterable: Iterable<unknown>): Iterable<unknown> {
    const inner = iterable[Symbol.iterator]();
    const passing = (method: 'next' | 'throw' | 'return'): Iterator<unknown>['next'] | undefined =>
      inner[method] &&
      ((value: unknown) => {
        this.resume();
        const result = inner[method]?.(value) as IteratorResult<unknown>;
        if (!result.done) this.yields(result.value);
        return result;
      });
    const outer = { next: passing('next'), throw: passing('throw'), return: passing('return') };
    return { [Symbol.iterator]: () => outer as Iterator<unknown> };
  }

  /** Of two variables with one name, the trace has the inner. */
  private set(slot: number, value: unknown): void {
    const { values, plan, stack } = this;
    values[slot] = value;
    if (!stack.heap.isFollowed) return;
    const name = plan.names[slot] as string;
    const namesakes = plan.namesakes[slot];
    if (!namesakes) return stack.heap.write(this.id, name, value);
    const shown = namesakes.findLast((one) => this.has(one));
    if (shown === undefined || shown <= slot)
      stack.heap.write(this.id, name, shown === undefined ? ABSENT : values[shown]);
  }
}
