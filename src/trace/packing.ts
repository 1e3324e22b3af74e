import { InputError } from '../../machines/kit/input-error.ts';
import { checkShape } from '../timeline/json.ts';
import { pack, unpack } from '../timeline/packed.ts';
import { isEvent } from './events.ts';
import type { TraceEvent } from './events.ts';
import { header } from './trace.ts';
import type { Trace } from './trace.ts';
import { fromVersionOne } from './version-one.ts';

const VERSION = 2;
const MEND = 'run the code again, and save that run';
const MOST_CHUNK_BYTES = 40 * 1024 * 1024;
const KEPT_CHUNKS = 4;

/** `VERSION.HEADER.CHUNK.CHUNK…`. Each part is packed alone, so that none unpacks to a huge string. */
export function packTrace({ chunks, ...rest }: Trace): string {
  return [VERSION, pack({ ...rest, written: undefined }), ...chunks].join('.');
}

export function unpackTrace(packed: string): Trace {
  const [version = '', first, ...chunks] = packed.split('.');
  if (first === undefined) return fromVersionOne(packed, MEND);
  if (version !== String(VERSION))
    throw new InputError(
      `the trace has format version ${parseInt(version)}, and this Chalkstep reads up to ${VERSION}`,
      'update Chalkstep to open it',
    );
  return { ...checkShape(header, unpack(first, MOST_CHUNK_BYTES), MEND), chunks };
}

/** Reads a trace's events a chunk at a time, and keeps the latest few chunks. */
export function chunkReader({ chunks }: Trace): (number: number) => readonly TraceEvent[] {
  const kept = new Map<number, TraceEvent[]>();
  const checked = new Set<number>();
  return (number) => {
    const known = kept.get(number);
    if (known) return known;
    const events = number < chunks.length && unpack(chunks[number] ?? '', MOST_CHUNK_BYTES);
    if (!Array.isArray(events) || !(checked.has(number) || events.every(isEvent)))
      throw new InputError("the run's steps are damaged", MEND);
    checked.add(number);
    if (kept.size === KEPT_CHUNKS) kept.delete(kept.keys().next().value ?? 0);
    kept.set(number, events as TraceEvent[]);
    return events as TraceEvent[];
  };
}
