import type { AnyActorRef } from 'xstate';
import { MAX_NESTING } from '../../../machines/kit/limits.ts';
import { shortened } from '../../../machines/kit/words.ts';

/** XState numbers unnamed actors across the whole process, so each run names its own. */
export const actorNames = new WeakMap<object, string>();

export function isActor(value: object): value is AnyActorRef {
  return 'sessionId' in value && 'getSnapshot' in value;
}

/** Any value as JSON: a `Map` as an object, a `Set` as a list, an actor as its name. */
export function plain(value: unknown, around: readonly object[] = []): unknown {
  if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString();
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (isActor(value)) return `actor ${actorNames.get(value) ?? ''}`.trim();
  if (around.includes(value) || around.length >= MAX_NESTING) return '…';
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Error) return value.message;
  const path = [...around, value];
  if (Array.isArray(value) || value instanceof Set)
    return Array.from(value as Iterable<unknown>, (item) => plain(item, path) ?? null);
  const entries =
    value instanceof Map ? [...(value as Map<unknown, unknown>)] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [String(key), plain(item, path)]));
}

/** A value on one line, of at most `length` characters. */
export function valueText(value: unknown, length: number): string {
  return shortened(written(plain(value)), length);
}

function written(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  return `{${Object.entries(value)
    .map(([name, item]) => `${name}: ${written(item)}`)
    .join(', ')}}`;
}

/** `250 ms`, `1.5 s`. */
export function durationText(milliseconds: number): string {
  return milliseconds > 0 && milliseconds < 1000
    ? `${milliseconds} ms`
    : `${milliseconds / 1000} s`;
}
