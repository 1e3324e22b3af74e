import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { digestOf } from '../../timeline/digest.ts';
import { checkShape, parseJson } from '../../timeline/json.ts';
import type { Workspace } from '../context.ts';
import { listedWork } from '../run/work.ts';
import { keyOf } from './kinds.ts';
import type { BulkKind, Change, Kind } from './kinds.ts';
import { readBulk } from './load.ts';
import { changeOf, recordOf } from './records.ts';
import type { Shelves } from './shelves.ts';

const [FORMAT, VERSION] = ['chalkstep-work', 1];
const envelope = z.object({ format: z.literal(FORMAT), version: z.int() });
const versionOne = z.object({ records: z.array(z.tuple([z.string(), z.unknown()])) });

/** A stored trial is run again as the page starts, and opening a file must run nothing. */
const LEFT_OUT: readonly Kind[] = ['trial', 'sizes'];
/** The browser may hold two of these side by side. */
const COPIED: readonly Kind[] = ['work', 'draft', 'lesson', 'pin'];
/** These are kept under the id of their work. */
const OF_WORK: readonly Kind[] = ['contents', 'edits', 'breakpoints'];

/** All that the browser keeps for the user, as the text of one file. */
export async function writeWorkFile(workspace: Workspace): Promise<string> {
  const work = listedWork(workspace.shelves.work);
  const shelved = Object.entries({ ...workspace.shelves, work: new Map(work) }).flatMap(
    ([kind, items]) => [...items].map(([id, item]) => ({ kind, id, item }) as Change),
  );
  const wanted = work.flatMap(([id, { file }]): [BulkKind, string][] => [
    ['contents', id],
    ['edits', id],
    ...(file ? [['file', file] as [BulkKind, string]] : []),
  ]);
  const bulk = wanted.map(
    async ([kind, id]) => ({ kind, id, item: await readBulk(workspace, kind, id) }) as Change,
  );
  const records = [...shelved, ...(await Promise.all(bulk))]
    .filter(({ kind, item }) => item !== undefined && !LEFT_OUT.includes(kind))
    .map(recordOf);
  // A typed array is a lab's results, which can be made again.
  return JSON.stringify({ format: FORMAT, version: VERSION, records }, (_, value: unknown) =>
    ArrayBuffer.isView(value) ? undefined : value,
  );
}

export interface Merged {
  readonly changes: Change[];
  /** The user's own code in the file, where the browser has other code for that lab. */
  readonly passedOver: string[];
  readonly unread: number;
}

/** What to keep of a file. Nothing that the browser has is replaced: where the two differ, both stay if they can. */
export function mergeWorkFile(shelves: Shelves, text: string): Merged {
  const [json, mend] = [parseJson(text), 'save all your work again'];
  const { version } = checkShape(envelope, json, mend);
  if (version > VERSION)
    throw new InputError(`this file has format version ${version}`, 'open it in a newer Chalkstep');
  const read = checkShape(versionOne, json, mend).records.map(changeOf);
  const offered = read.filter((one) => !!one).filter(({ kind }) => !LEFT_OUT.includes(kind));
  const held = ({ kind, id }: Change): unknown =>
    (shelves as Partial<Record<Kind, ReadonlyMap<string, unknown>>>)[kind]?.get(id);
  const differs = (change: Change): boolean =>
    held(change) !== undefined && JSON.stringify(held(change)) !== JSON.stringify(change.item);
  // The new id is made of the item, so that opening a file twice adds nothing.
  const ids = new Map(
    offered
      .filter((change) => COPIED.includes(change.kind) && differs(change))
      .map((change) => [keyOf(change), `${change.id}-${digestOf(JSON.stringify(change.item))}`]),
  );
  const changes = offered.flatMap((change) => {
    const kind = OF_WORK.includes(change.kind) ? 'work' : change.kind;
    const id = ids.get(keyOf({ kind, id: change.id })) ?? change.id;
    return held({ ...change, kind, id } as Change) === undefined ? { ...change, id } : [];
  });
  const passedOver = offered.flatMap((one) =>
    one.kind === 'program' && differs(one) ? one.id : [],
  );
  return { changes, passedOver, unread: read.filter((one) => !one).length };
}
