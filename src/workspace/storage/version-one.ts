import * as z from 'zod/mini';
import type { Change } from './kinds.ts';
import { changeOf, recordOf } from './records.ts';

export const RELEASED_PREFIX = 'chalkstep:';

const envelope = z.object({ version: z.literal(1), item: z.unknown() });
const savedRun = z.object({ lab: z.string(), title: z.string(), at: z.number(), run: z.string() });

/**
 * An item of storage version 1, as today's. A saved run becomes a piece of work under the same id,
 * which addresses hold; the other kinds are as they were. A damaged item gives nothing.
 */
export function fromVersionOne(key: string, json: string): Change[] | undefined {
  const [kind, ...rest] = key.slice(RELEASED_PREFIX.length).split(':');
  const id = rest.join(':');
  try {
    const { item } = envelope.parse(JSON.parse(json));
    if (kind !== 'run') {
      const checked = changeOf(recordOf({ kind, id, item } as Change));
      return checked && [checked];
    }
    const { run, ...work } = savedRun.parse(item);
    return [
      { kind: 'work', id, item: work },
      { kind: 'contents', id, item: { run, futures: [] } },
    ];
  } catch {
    return undefined;
  }
}
