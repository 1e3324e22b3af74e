import type { Value } from '../../../machines/kit/message.ts';
import { CallStack } from './call-stack.ts';
import { Calls } from './calls.ts';
import type { Frame } from './frame.ts';
import type { Host, Limits } from './host.ts';
import { fieldOf, hiddenFields, privateReaders } from './reading.ts';
import type { PrivateReader } from './reading.ts';
import type { Scope } from './scope.ts';
import { storeTo } from './stores.ts';

const MOST_PRINTED = 5_000_000;
const { defineProperty } = Object;

/** What rewritten code knows as `$chalk`, and what a lab's guest notes its moves with. */
export class Recorder {
  readonly stack: CallStack;
  readonly calls: Calls;
  /** Called as a function is entered, with its parameters. */
  onEnter: ((name: string, values: unknown[]) => void) | undefined;
  /** Hears of each promise that the program makes. */
  onPromise: ((promise: Promise<unknown>) => void) | undefined;
  /** Off while a lab plays games that nobody will step through. */
  isRecording = true;
  private globals: number | undefined;
  private prints = 0;
  private printed = 0;
  private items = 0;

  constructor(host: Host, limits: Limits) {
    this.stack = new CallStack(host, limits);
    this.calls = new Calls(this, () => !!this.stack.ending);
  }

  enter(routine: number, target: unknown, values: unknown[]): Frame {
    const frame = this.stack.enter(routine, target, values);
    this.onEnter?.(frame.plan.name, values.slice(1));
    return frame;
  }

  /** The statement is about to store to a member of an object; without `key`, to any. */
  touch<Target>(object: Target, key?: unknown): Target {
    const { top, heap } = this.stack;
    const store = heap.isFollowed && Object(object) === object && storeTo(object as object, key);
    if (store && top.stores) top.stores[top.stores.length] = store;
    else if (store) top.stores = [store];
    return object;
  }

  /** With `key`, for `object[key] = …`. */
  hold<Target>(object: Target): Target {
    const held = (this.stack.top.held ??= []);
    return (held[held.length] = object);
  }

  key<Key>(key: Key): Key {
    const held = this.stack.top.held ?? [undefined];
    this.touch(held[held.length - 1], key ?? String(key));
    held.length -= 1;
    return key;
  }

  /** A store to a variable that nothing declares. */
  global<Result>(result: Result, name: string, value: unknown): Result {
    const { heap, log } = this.stack;
    if (!heap.isFollowed) return result;
    if (this.globals === undefined) {
      this.globals = heap.allocate({ name: 'global', kind: 'module' }).id;
      log.change(['root', this.globals]);
    }
    heap.write(this.globals, name, value);
    return result;
  }

  /** A class or a function whose fields are statics. */
  root(holder: object): void {
    const { heap, log } = this.stack;
    heap.pack(holder);
    const known = heap.find(holder);
    if (known) log.change(['root', known.id]);
  }

  /** The statement that threw has not made all its stores. */
  caught(): void {
    this.stack.settle(false);
    this.stack.top.stores = undefined;
  }

  closes(closure: object, scopes: readonly Scope[], name?: string): object {
    if (name && fieldOf(closure, 'name') === '') defineProperty(closure, 'name', { value: name });
    hiddenFields.set(closure, () =>
      scopes.flatMap((scope, index) => [
        index ? `closure ${index + 1}` : 'closure',
        scope.expose(),
      ]),
    );
    return closure;
  }

  closesMethod(object: object, key: string, scopes: readonly Scope[]): object {
    const method = fieldOf(object, key);
    if (typeof method === 'function') this.closes(method, scopes);
    return object;
  }

  privates(type: { prototype: object }, readers: readonly PrivateReader[]): void {
    privateReaders.set(type, readers).set(type.prototype, readers);
  }

  promised<Made>(promise: Made): Made {
    if (promise instanceof Promise) this.onPromise?.(promise);
    return promise;
  }

  /** Counts the items of a list that is spread. */
  counted<Items>(items: Items): Items {
    if (Array.isArray(items)) this.work(items.length);
    return items;
  }

  /** Counts what a built-in goes through, which no step shows. */
  work(items: number): void {
    if ((this.items += items) <= this.stack.limits.items) return;
    // Stopping uses built-ins too.
    this.items = -Infinity;
    this.stack.stopEndless(
      'the code has used up its budget of work, in built-ins such as includes',
      'look for an endless loop, or for a search of a long list that a Set would spare',
    );
  }

  /** Notes a use of the lab, which also shows that the program is getting somewhere. */
  use(name: string, ...values: unknown[]): void {
    this.stack.busySince = this.stack.statements;
    this.items = 0;
    this.tell('lab', name, values);
  }

  /** As `use`, for one that only asks. */
  ask(name: string, answer: unknown): void {
    if (this.stack.log.steps < this.stack.limits.calls) this.tell('lab', name, [answer]);
  }

  note(text: string): void {
    this.tell('note', text, []);
  }

  print(stream: 'output' | 'error' | 'input', text: string): void {
    if ((this.prints += 1) > this.stack.limits.prints || text === '') return;
    const isKept = this.stack.limits.prints > MOST_PRINTED;
    if (isKept && (this.printed += text.length) > MOST_PRINTED)
      this.stack.stopEndless(
        'the program has printed more than 5,000,000 characters',
        'look for an endless loop, or print less',
      );
    this.tell(stream, isKept || text.length <= 300 ? text : `${text.slice(0, 300)}…\n`, []);
  }

  private tell(
    kind: 'lab' | 'note' | 'output' | 'error' | 'input',
    text: string,
    values: unknown[],
  ): void {
    const { stack } = this;
    if (!this.isRecording) return;
    stack.settle(false);
    const { place } = stack.top;
    stack.step(kind === 'lab' ? [kind, place, text, values.map(labValue)] : [kind, place, text]);
  }
}

function labValue(value: unknown): Value {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (Array.isArray(value)) return `[${value.slice(0, 8).map(labValue).join(', ')}]`;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  return Object(value) === value ? '{…}' : String(value);
}
