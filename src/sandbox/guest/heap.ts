import type { MOST_ITEMS as Most, Packed } from '../../trace/events.ts';
import type { Type } from '../../trace/trace.ts';
import type { Host } from './host.ts';
import type { Log } from './log.ts';
import { ABSENT, fieldOf, fieldsOf, membersOf, proxyTargets, typeOf, Word } from './reading.ts';

const MOST_ITEMS: typeof Most = 200_000;
const LONGEST_TEXT = 1000;
const [UNDEFINED, HOLE] = [['undefined'], ['empty']] as const;
const TOO_LONG: Packed[] = ['length', ['over 200,000: the items are not recorded']];

/** An object that the trace has. */
export interface Known {
  readonly id: number;
  readonly kind: Type['kind'];
  isTooLong?: boolean;
}

/** Gives objects their ids, and records what they hold when they are first seen and as they change. */
export class Heap {
  isFollowed = true;
  private readonly log: Log;
  private readonly host: Host;
  private readonly known = new WeakMap<object, Known>();
  private readonly types = new Map<string, number>();
  private unread: [object, Known][] | undefined;
  private count = 0;

  constructor(log: Log, host: Host) {
    this.log = log;
    this.host = host;
  }

  newId(): number {
    return (this.count += 1);
  }

  find(object: unknown): Known | undefined {
    return this.isFollowed ? this.known.get(object as object) : undefined;
  }

  /** Records an empty object. */
  allocate({ name, kind }: Type): Known {
    const key = `${kind} ${name}`;
    let type = this.types.get(key);
    if (type === undefined) {
      this.types.set(key, (type = this.types.size));
      this.host('type', name, kind);
    }
    const id = this.newId();
    this.log.change(['allocate', id, type]);
    return { id, kind };
  }

  /** Records what an object holds, and all that it leads to. A list keeps the work off the stack. */
  adopt(object: object, known: Known): void {
    this.known.set(object, known);
    if (this.unread) return void (this.unread[this.unread.length] = [object, known]);
    const unread = (this.unread = [[object, known]]);
    try {
      for (const [one, its] of unread) this.read(one, its);
    } finally {
      this.unread = undefined;
    }
  }

  pack(value: unknown): Packed {
    switch (typeof value) {
      case 'number':
        if (value === 0) return 1 / value < 0 ? ['-0'] : 0;
        return value - value === 0 ? value : [String(value)];
      case 'string':
        if (value.length <= LONGEST_TEXT) return value;
        return [`${JSON.stringify(value.slice(0, 60))}… (${value.length} characters)`];
      case 'boolean':
        return value;
      case 'undefined':
        return UNDEFINED;
      case 'bigint':
        return [`${value}n`];
      case 'symbol':
        return value === ABSENT ? HOLE : [value.toString()];
    }
    if (value === null) return null;
    const object = value as object;
    let known = this.find(object);
    if (known) return [known.id];
    if (!proxyTargets.has(object) && object instanceof Word) return [object.text];
    if (!this.isFollowed) return [typeOf(object).name];
    this.adopt(object, (known = this.allocate(typeOf(object))));
    return [known.id];
  }

  packAll(values: ArrayLike<unknown>): Packed[] {
    const packed: Packed[] = [];
    for (let index = 0; index < values.length; index += 1) packed[index] = this.pack(values[index]);
    return packed;
  }

  /** Records that a variable, a field or an item now holds a value, or is gone. */
  write(id: number, key: string | number, value: unknown): void {
    this.log.change(value === ABSENT ? ['write', id, key] : ['write', id, key, this.pack(value)]);
  }

  /** Whether changes to a list can be recorded one by one. If not, it has been read afresh. */
  isShort(list: ArrayLike<unknown>, known: Known): boolean {
    const isTooLong = list.length > MOST_ITEMS;
    if (isTooLong !== !!known.isTooLong) this.adopt(list, known);
    else if (!isTooLong) return true;
    return false;
  }

  private read(object: object, known: Known): void {
    const { id, kind } = known;
    let contents: unknown[] = kind === 'map' || kind === 'set' ? membersOf(object, kind) : [];
    let items = 0;
    if (kind === 'list') {
      const { length = 0 } = object as unknown[];
      known.isTooLong = length > MOST_ITEMS;
      if (known.isTooLong) return this.log.change(['fill', id, TOO_LONG, []]);
      contents = [];
      for (let index = 0; index < length; index += 1)
        if ((contents[index] = itemOf(object, index)) !== ABSENT) items += 1;
    }
    const fields = fieldsOf(object, items);
    const weight = 1 + fields.length + contents.length;
    this.log.change(['fill', id, this.packAll(fields), this.packAll(contents)], weight);
  }
}

export function itemOf(list: object, key: number | string): unknown {
  if (typeof key === 'string') return fieldOf(list, key);
  return key in list ? (list as unknown[])[key] : ABSENT;
}
