import { parseLifeline } from './message.ts';
import type { Fragment, Lifeline, Value } from './message.ts';
import { isNoting, noteMessage, quietly } from './notebook.ts';
import { shortened } from './words.ts';

/** The key under which an object gives its name in the sequence diagram, as `name:Class`. */
export const lifeline = Symbol('lifeline');

export interface Participant {
  readonly [lifeline]: Lifeline;
}

type Method = (this: Participant, ...values: unknown[]) => unknown;

let sender: { from: Lifeline; signal: boolean } | undefined;

/** Makes every method of a class note its calls and returns, but for those named in `except`. */
export function observe(type: { prototype: Participant }, except: readonly string[] = []): void {
  const members = Object.entries(Object.getOwnPropertyDescriptors(type.prototype));
  for (const [name, member] of members) {
    if (name === 'constructor' || except.includes(name)) continue;
    if (typeof member.value !== 'function') continue;
    const value = noting(name, member.value as Method);
    Object.defineProperty(type.prototype, name, { ...member, value });
  }
}

function noting(operation: string, method: Method): Method {
  return function (...values) {
    if (!isNoting()) return method.apply(this, values);
    return asCall(this, operation, values, method);
  };
}

/** Runs `body` as one call, for what `observe` cannot wrap. */
export function asCall<Result>(
  target: Participant,
  operation: string,
  values: unknown[],
  body: (...values: unknown[]) => Result,
): Result {
  noteCall(target, operation, ...values);
  const result = body.apply(target, values);
  noteReturn(result);
  return result;
}

/**
 * Notes the start of an operation that spans steps, whose body is the machine itself. The class
 * names it with `declare name: (…) => Result`, and `noteReturn` ends it.
 */
export function noteCall(target: Participant, operation: string, ...values: unknown[]): void {
  if (!isNoting()) return;
  const [from, signal] = [sender?.from, sender?.signal ?? false];
  sender = undefined;
  const to = target[lifeline];
  noteMessage({ kind: 'call', to, operation, values: values.map(valueOf), from, signal });
}

export function noteReturn(result?: unknown): void {
  if (!isNoting()) return;
  noteMessage({ kind: 'end', value: result === undefined ? undefined : valueOf(result) });
}

/** Opens a `loop`, `alt` or `opt` frame, which must close inside the call that opened it. */
export function openFragment(operator: Fragment['operator'], guard: string): void {
  noteMessage({ kind: 'fragment', operator, guard });
}

export function closeFragment(): void {
  noteReturn();
}

/** Names who makes the first call in `action`. A `signal` is drawn as an asynchronous message. */
export function sentBy<Result>(
  from: Lifeline,
  style: 'call' | 'signal',
  action: () => Result,
): Result {
  sender = { from, signal: style === 'signal' };
  try {
    return action();
  } finally {
    sender = undefined;
  }
}

/** Notes keep plain values, never the objects, which belong to a draft that goes on changing. */
function valueOf(value: unknown): Value {
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'number' ? value : shortened(quietly(describe, value, 0), 120);
}

function describe(value: unknown, nesting: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (lifeline in value) {
    const { name, className } = parseLifeline((value as Participant)[lifeline]);
    return name || (className ?? '');
  }
  if (nesting > 1) return '…';
  const inner = (item: unknown): string => describe(item, nesting + 1);
  if (Array.isArray(value)) {
    return `[${value.slice(0, 8).map(inner).join(', ')}${value.length > 8 ? ', …' : ''}]`;
  }
  if (value.toString !== Object.prototype.toString) return (value as Error).toString();
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{${fields.join(', ')}}`;
}
