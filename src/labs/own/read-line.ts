import type { AnyEventObject } from 'xstate';
import { InputError } from '../../../machines/kit/input-error.ts';
import { nearest } from '../../../machines/kit/nearest.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';

/** What a line from the user asks for. */
export type Request =
  | { readonly kind: 'event'; readonly event: AnyEventObject }
  /** Without a time, until the next delay ends. */
  | { readonly kind: 'wait'; readonly milliseconds: number | undefined }
  | { readonly kind: 'resolve' | 'reject'; readonly actor: string; readonly value: unknown };

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, min: 60_000, h: 3_600_000 };
const FIELD = /\s+([\p{L}\p{N}_$]+)=("(?:[^"\\]|\\.)*"|\S*)/guy;
const DATA_MEND = 'write it as NAME count=2 who="Ann", or NAME {"count": 2}';

/** `events` are the machine's own, and win over the words `wait`, `resolve` and `reject`. */
export function readLine(text: string, events: readonly string[]): Request {
  const line = text.trim();
  if (line.startsWith('{')) {
    const { type, ...data } = objectIn(line);
    if (typeof type !== 'string') throw new InputError('the event has no "type"', DATA_MEND);
    return { kind: 'event', event: { type: known(type, events), ...data } };
  }
  const cut = events.includes(line) ? -1 : line.search(/\{|\s[\p{L}\p{N}_$]+=/u);
  const name = cut < 0 ? line : line.slice(0, cut).trim();
  const request = events.includes(name) ? undefined : commandIn(line);
  if (request) return request;
  const type = known(name, events);
  return { kind: 'event', event: { ...(cut < 0 ? {} : dataIn(line.slice(cut))), type } };
}

/** Text as JSON where it is JSON, and otherwise as it stands. */
export function valueIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function commandIn(line: string): Request | undefined {
  const [, word, rest = ''] = /^(wait|resolve|reject)(?:\s+(.*))?$/s.exec(line) ?? [];
  if (word === 'resolve' || word === 'reject') {
    const [, actor = '', text] = /^(\S*)\s*(.+)?$/s.exec(rest) ?? [];
    if (text && /^[{["]/.test(text) && valueIn(text) === text)
      throw new InputError(`${quoted(text)} is not JSON`, 'look for a missing quote or bracket');
    return { kind: word, actor, value: text === undefined ? undefined : valueIn(text) };
  }
  if (word !== 'wait') return undefined;
  if (rest === '') return { kind: 'wait', milliseconds: undefined };
  const [, amount, unit = ''] = /^(\d{1,12}(?:\.\d+)?)\s*(ms|s|min|h)$/.exec(rest) ?? [];
  if (amount === undefined)
    throw new InputError(`${quoted(rest)} is not a time`, 'give ms, s, min or h, as in "wait 5 s"');
  // 1.1 × 1000 is a little over 1100.
  return {
    kind: 'wait',
    milliseconds: Number((Number(amount) * (UNITS[unit] ?? 1)).toPrecision(15)),
  };
}

function known(type: string, events: readonly string[]): string {
  const matches = (one: string): boolean =>
    one === type || one === '*' || (one.endsWith('.*') && `${type}.`.startsWith(one.slice(0, -1)));
  if (type !== '' && type !== '*' && !type.startsWith('xstate.') && events.some(matches))
    return type;
  const near = nearest(type, events);
  const choices = listed([...events.slice(0, 20), 'wait'], 'or');
  throw new InputError(
    `the machine has no event ${quoted(type)}`,
    near && near !== type ? `the nearest is ${near}` : `send ${choices}`,
  );
}

function dataIn(text: string): Record<string, unknown> {
  if (text.startsWith('{')) return objectIn(text);
  const fields = [...text.matchAll(FIELD)];
  const rest = text.slice(fields.reduce((length, [field]) => length + field.length, 0));
  if (rest !== '') throw new InputError(`${quoted(rest.trim())} is not a field`, DATA_MEND);
  return Object.fromEntries(fields.map(([, name = '', value = '']) => [name, valueIn(value)]));
}

function objectIn(text: string): Record<string, unknown> {
  const value = valueIn(text);
  if (typeof value === 'object') return value as Record<string, unknown>;
  throw new InputError(`${quoted(text)} is not JSON`, DATA_MEND);
}
