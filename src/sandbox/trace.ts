import * as z from 'zod/mini';
import { InputError } from '../../machines/kit/input-error.ts';
import type { Value } from '../../machines/kit/message.ts';
import { checkShape } from '../timeline/json.ts';
import { pack, unpack } from '../timeline/packed.ts';

const MOST_TRACE_BYTES = 80 * 1024 * 1024;

/** The variables that a step changed. `null` is one that has gone out of scope. */
export type Changes = Readonly<Record<string, string | null>>;

/** One step of a student's program. The number is its line, or 0. */
export type TraceEvent =
  | readonly ['line', number, Changes]
  | readonly ['call', number, lifeline: string, operation: string, values: readonly Value[]]
  | readonly ['return', number, value: Value | null]
  /** A use of what the assignment provides, which its lab interprets. */
  | readonly ['lab', number, name: string, values: readonly Value[]]
  | readonly ['print' | 'note', number, text: string];

const names = z.array(z.string());
const outline = z.object({
  name: z.string(),
  parent: z.optional(z.string()),
  fields: names,
  methods: z.array(z.object({ name: z.string(), parameters: names })),
});
const fault = z.object({
  problem: z.string(),
  mend: z.string(),
  line: z.optional(z.int()),
  column: z.optional(z.int()),
});
const trace = z.object({
  version: z.literal(1),
  /** `code` ran in the sandbox. A `log` is what another program printed or sent. */
  kind: z.enum(['code', 'log']),
  name: z.string(),
  source: z.string(),
  classes: z.array(outline),
  // A schema for each of a million events would take seconds.
  events: z.custom<readonly TraceEvent[]>(
    (events) => Array.isArray(events) && events.every(isEvent),
  ),
  fault: z.optional(fault),
});

export type ClassOutline = z.infer<typeof outline>;
/** Why a student's program ended early. */
export type Fault = z.infer<typeof fault>;
/** All that a student's program did. A run holds this, so opening a run never executes code. */
export type Trace = z.infer<typeof trace>;

export interface Code {
  readonly name: string;
  readonly text: string;
}

const isValue = (value: unknown): boolean => typeof value === 'number' || typeof value === 'string';
const areValues = (values: unknown): boolean => Array.isArray(values) && values.every(isValue);

export function isEvent(event: unknown): event is TraceEvent {
  if (!Array.isArray(event)) return false;
  const [kind, line, first, second, third] = event as unknown[];
  if (!Number.isInteger(line)) return false;
  if (kind === 'line')
    return (
      typeof first === 'object' &&
      first !== null &&
      Object.values(first).every((value) => value === null || typeof value === 'string')
    );
  if (kind === 'return') return first === null || isValue(first);
  if (typeof first !== 'string') return false;
  return kind === 'call'
    ? typeof second === 'string' && areValues(third)
    : kind === 'lab'
      ? areValues(second)
      : kind === 'print' || kind === 'note';
}

export const packTrace = (value: Trace): string => pack(value);

export function unpackTrace(packed: string): Trace {
  return checkShape(
    trace,
    unpack(packed, MOST_TRACE_BYTES),
    'run the code again, and save that run',
  );
}

export function errorOf({ problem, mend, line, column }: Fault): InputError {
  return new InputError(problem, mend, line ? { line, column } : undefined);
}

export function faultOf(error: unknown): Fault {
  if (!(error instanceof InputError)) throw error;
  return { problem: error.problem, mend: error.mend, ...error.place };
}

/** The trace of a program that did not get as far as a step. */
export function failedTrace(
  { name, text }: Code,
  error: unknown,
  kind: Trace['kind'] = 'code',
): Trace {
  return { version: 1, kind, name, source: text, classes: [], events: [], fault: faultOf(error) };
}
