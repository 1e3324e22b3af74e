import type { Value } from '../../machines/kit/message.ts';

/**
 * A value in an event: one of JSON's own, `[id]` for a reference, `[text]` for any other primitive, or
 * `[text, number]` for a number that its language spells otherwise than JSON, as `1.0`.
 */
export type Packed =
  | string
  | number
  | boolean
  | null
  | readonly [id: number]
  | readonly [text: string, number?: number];

/** Names or keys, each followed by its value. */
export type Pairs = readonly Packed[];

/** A list longer than this is recorded as its length alone. */
export const MOST_ITEMS = 200_000;

/** Each of these is one step. The number after the kind is a place in the trace's table. */
export type StepEvent =
  /** It comes before its line runs. */
  | readonly ['line', place: number]
  /** `receiver` is 0 where there is none. `create` is the outermost call of a constructor. */
  | readonly [
      'call' | 'create',
      place: number,
      frame: number,
      routine: number,
      receiver: number,
      variables: Pairs,
    ]
  /** The innermost call ends; after a `pause`, as at `yield` or `await`, it may `resume`. */
  | readonly ['return' | 'throw' | 'pause', place: number, value?: Packed]
  | readonly ['resume', place: number, frame: number]
  | readonly ['output' | 'error' | 'input', place: number, text: string]
  /** A use of what an assignment provides, which its lab interprets. */
  | readonly ['lab', place: number, name: string, values: readonly Value[]]
  | readonly ['note', place: number, text: string];

/** These change the memory, and show at the next step. The number is the id of an object or a frame. */
export type MemoryEvent =
  | readonly ['allocate', id: number, type: number]
  /** All that it holds: a list's or a set's items, or a map's keys and values. */
  | readonly ['fill', id: number, fields: Pairs, contents: readonly Packed[]]
  /** A field or a variable; by a number, a list's item. With no value, it is removed. */
  | readonly ['write', id: number, key: string | number, value?: Packed]
  /** An entry of a map or a set. With no value, it is removed. */
  | readonly ['put', id: number, key: Packed, value?: Packed]
  | readonly ['splice', id: number, start: number, removed: number, added: readonly Packed[]]
  | readonly ['resize', id: number, length: number]
  /** Its fields are global: a module's variables, or a class's statics. */
  | readonly ['root', id: number]
  /** The recorder no longer follows the memory, so none may be drawn. */
  | readonly ['blind', id: 0];

export type TraceEvent = StepEvent | MemoryEvent;

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isId: Check = (value) => typeof value === 'number' && value >= 0 && (value | 0) === value;
const isIndex: Check = (value) => isId(value) && (value as number) <= MOST_ITEMS;
const isPacked: Check = (value) =>
  Array.isArray(value)
    ? isId(value[0]) || (isText(value[0]) && typeof (value[1] ?? 0) === 'number')
    : value === null || (typeof value !== 'object' && value !== undefined);
const maybePacked: Check = (value) => value === undefined || isPacked(value);
const arePacked: Check = (values) => Array.isArray(values) && values.every(isPacked);
const areValues: Check = (values) =>
  Array.isArray(values) && values.every((value) => isText(value) || typeof value === 'number');

const CALL = [isId, isId, isId, arePacked];
const STEPS: Record<StepEvent[0], readonly Check[]> = {
  line: [],
  call: CALL,
  create: CALL,
  return: [maybePacked],
  throw: [maybePacked],
  pause: [maybePacked],
  resume: [isId],
  output: [isText],
  error: [isText],
  input: [isText],
  lab: [isText, areValues],
  note: [isText],
};
const CHANGES: Record<MemoryEvent[0], readonly Check[]> = {
  allocate: [isId],
  fill: [arePacked, arePacked],
  write: [(key) => isText(key) || isIndex(key), maybePacked],
  put: [isPacked, maybePacked],
  splice: [isIndex, isIndex, arePacked],
  resize: [isIndex],
  root: [],
  blind: [],
};
const CHECKS = new Map<unknown, readonly Check[]>(Object.entries({ ...STEPS, ...CHANGES }));
const STEP_KINDS = new Set(Object.keys(STEPS));

/** A schema for each of a million events would take seconds. */
export function isEvent(event: unknown): event is TraceEvent {
  if (!Array.isArray(event) || !isId(event[1])) return false;
  return CHECKS.get(event[0])?.every((check, index) => check(event[index + 2])) ?? false;
}

export const isStep = (event: TraceEvent): event is StepEvent => STEP_KINDS.has(event[0]);
