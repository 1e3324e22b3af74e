import * as z from 'zod/mini';
import { Store } from '../ui/store.ts';
import { report } from './notices.tsx';

const VERSION = 1;
const envelope = z.object({ version: z.literal(VERSION), item: z.unknown() });

/**
 * Things that outlive a reload. Each has a key of its own in the browser's storage, so that two
 * tabs never write over each other's. An entry of another version is left as it is.
 */
export class Shelf<Item> extends Store<{ items: ReadonlyMap<string, Item> }> {
  private readonly prefix: string;
  private readonly kind: string;
  private readonly shape: z.ZodMiniType<Item>;

  constructor(kind: string, shape: z.ZodMiniType<Item>) {
    super({ items: new Map() });
    this.kind = kind;
    this.prefix = `chalkstep:${kind}:`;
    this.shape = shape;
    try {
      for (const key of Object.keys(localStorage).sort()) this.hear(key, localStorage.getItem(key));
    } catch {
      // A browser that withholds its storage has nothing to bring back; `put` says so.
    }
    addEventListener('storage', ({ key, newValue }) => this.hear(key ?? '', newValue));
  }

  /** Adds or replaces an item; `undefined` removes it. */
  put(id: string, item: Item | undefined): void {
    this.change(id, item);
    try {
      if (item === undefined) localStorage.removeItem(this.prefix + id);
      else localStorage.setItem(this.prefix + id, JSON.stringify({ version: VERSION, item }));
    } catch {
      report(
        `The browser's storage is full or switched off, so this ${this.kind} will not survive a reload. Save it as a file.`,
      );
    }
  }

  private hear(key: string, text: string | null): void {
    if (!key.startsWith(this.prefix)) return;
    const id = key.slice(this.prefix.length);
    if (text === null) return this.change(id, undefined);
    try {
      this.change(id, this.shape.parse(envelope.parse(JSON.parse(text)).item));
    } catch {
      report(
        `A stored ${this.kind} is damaged, or from a newer Chalkstep. It is left in the browser's storage as it is.`,
      );
    }
  }

  private change(id: string, item: Item | undefined): void {
    const items = new Map(this.state.items);
    if (item === undefined) items.delete(id);
    else items.set(id, item);
    this.set({ items });
  }
}

/** Ids sort by when they were made. */
export function newId(): string {
  return `${Date.now().toString(36)}-${(made++).toString(36).padStart(3, '0')}${Math.random().toString(36).slice(2, 6)}`;
}

let made = 0;
