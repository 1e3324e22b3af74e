import * as z from 'zod/mini';
import { keyOf, SHAPES } from './kinds.ts';
import type { Change, Kind } from './kinds.ts';

const VERSION = 2;
const envelope = z.object({ version: z.literal(VERSION), item: z.unknown() });

/** A key `KIND:ID`, and `{ version, item }`, or `undefined` for none. */
export type StoredRecord = readonly [key: string, value: unknown];

/** The browser's storage. Each item has a key of its own, so that two tabs never write over each other's. */
export interface Storage {
  /** Every record but those of the bulk kinds. */
  load(): Promise<StoredRecord[]>;
  read(key: string): Promise<unknown>;
  /** Writes all of the records or none, and tells the other tabs. */
  write(records: readonly StoredRecord[]): Promise<void>;
  /** Hears what the other tabs write, but for the bulk kinds. */
  listen(hear: (records: readonly StoredRecord[]) => void): void;
  /** Where version 1 kept its items, as JSON. */
  readonly released: { entries(): [key: string, text: string][]; remove(key: string): void };
}

export function recordOf(change: Change): StoredRecord {
  const { item } = change;
  return [keyOf(change), item === undefined ? undefined : { version: VERSION, item }];
}

/** A record that is damaged, or of a later version, gives nothing. */
export function changeOf([key, value]: StoredRecord): Change | undefined {
  const [kind = '', ...rest] = key.split(':');
  const id = rest.join(':');
  if (!Object.hasOwn(SHAPES, kind)) return undefined;
  if (value === undefined) return { kind, id, item: undefined } as Change;
  const opened = envelope.safeParse(value);
  const item = opened.success ? SHAPES[kind as Kind].safeParse(opened.data.item) : undefined;
  return item?.success ? ({ kind, id, item: item.data } as Change) : undefined;
}
