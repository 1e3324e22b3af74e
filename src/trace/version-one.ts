import * as z from 'zod/mini';
import { checkShape } from '../timeline/json.ts';
import { unpack } from '../timeline/packed.ts';
import { fault } from './fault.ts';
import { outline } from './trace.ts';
import type { Trace } from './trace.ts';
import { TraceWriter } from './writer.ts';

const MOST_BYTES = 80 * 1024 * 1024;

const value = z.union([z.number(), z.string()]);
const values = z.array(value);
const EVENTS = {
  /** The variables that changed, as they are shown. `null` is one that has gone out of scope. */
  line: z.tuple([z.literal('line'), z.int(), z.record(z.string(), z.nullable(z.string()))]),
  call: z.tuple([z.literal('call'), z.int(), z.string(), z.string(), values]),
  return: z.tuple([z.literal('return'), z.int(), z.nullable(value)]),
  lab: z.tuple([z.literal('lab'), z.int(), z.string(), values]),
  print: z.tuple([z.literal('print'), z.int(), z.string()]),
  note: z.tuple([z.literal('note'), z.int(), z.string()]),
};
type Event = z.infer<(typeof EVENTS)[keyof typeof EVENTS]>;

const versionOne = z.object({
  version: z.literal(1),
  kind: z.enum(['code', 'log']),
  name: z.string(),
  source: z.string(),
  classes: z.array(outline),
  events: z.array(z.array(z.unknown())),
  fault: z.optional(fault),
});

/** Version 1 has one file and no objects. Each of its events is one step, as it is here. */
export function fromVersionOne(packed: string, mend: string): Trace {
  const old = checkShape(versionOne, unpack(packed, MOST_BYTES), mend);
  const methods = old.classes.flatMap((one) => one.methods);
  const writer = new TraceWriter();
  const open: number[] = [];
  for (const unchecked of old.events) {
    const shape = Object.entries(EVENTS).find(([kind]) => kind === unchecked[0])?.[1];
    const event = checkShape<Event>(shape ?? EVENTS.note, unchecked, mend);
    const place = writer.placeOf(event[1]);
    if (event[0] === 'line') {
      const frame = open.at(-1) ?? 0;
      for (const [name, text] of Object.entries(event[2]))
        writer.add(text === null ? ['write', frame, name] : ['write', frame, name, [text]]);
      writer.add(['line', place]);
    } else if (event[0] === 'call') {
      const [, line, lifeline, name, shown] = event;
      const method = methods.find((one) => one.name === name) ?? { name, parameters: [] };
      open.push(writer.call(line, lifeline, method, shown));
    } else if (event[0] === 'return') {
      const [, , result] = event;
      open.pop();
      if (result === null || result === 'thrown') writer.add([result ? 'throw' : 'return', place]);
      else writer.add(['return', place, typeof result === 'number' ? result : [result]]);
    } else if (event[0] === 'lab') writer.add(['lab', place, event[2], event[3]]);
    else if (event[0] === 'print') writer.add(['output', place, `${event[2]}\n`]);
    else writer.add(['note', place, event[2]]);
  }
  return writer.finish(old.kind, { name: old.name, text: old.source }, old.classes, old.fault);
}
