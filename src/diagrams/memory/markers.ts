import { fromTop } from '../../../machines/kit/stack.ts';
import type { Datum, Memory } from '../../trace/memory.ts';
import { callsOf } from '../../trace/scopes.ts';
import { thingAt } from './spots.ts';

/** A variable that the running code uses as a position, with its value. */
export interface Mark {
  readonly name: string;
  readonly key: Datum;
}

export interface Marks {
  /** By the id of what is indexed. */
  readonly of: (id: number) => readonly Mark[];
  /** Those that index its items, as `c` does in `grid[r][c]`. */
  readonly within: (id: number) => readonly Mark[];
}

export const distinct = (marks: readonly Mark[]): Mark[] => [
  ...new Map(marks.map((mark) => [mark.name, mark])).values(),
];

export function marksAt(memory: Memory): Marks {
  const [call] = callsOf(memory);
  const roots = [...fromTop(memory.roots)].map((id) => memory.things.get(id));
  const valueOf = ([name = '', ...fields]: readonly string[]): Datum | undefined => {
    const scope = [call?.thing, ...roots].find((one) => one?.fields.has(name));
    let value = scope?.fields.get(name)?.value;
    for (const field of fields) value = thingAt(memory, value)?.fields.get(field)?.value;
    return value;
  };
  const [own, inner] = [new Map<number, Mark[]>(), new Map<number, Mark[]>()];
  for (const { list, index } of call?.frame.routine.markers ?? memory.markers) {
    const isInner = list.at(-1) === '*';
    const thing = thingAt(memory, valueOf(isInner ? list.slice(0, -1) : list));
    const key = valueOf(index);
    if (!thing || key === undefined || typeof key === 'object' || typeof key === 'boolean')
      continue;
    // A number that is far outside a list is not being used as a position in it.
    const isNear = Number(key) >= -1 && Number(key) <= thing.items.size;
    if (!isInner && thing.type.kind === 'list' && !isNear) continue;
    const all = isInner ? inner : own;
    const name = index.filter((part) => part !== 'this').join('.');
    all.set(thing.id, distinct([...(all.get(thing.id) ?? []), { name, key }]));
  }
  return { of: (id) => own.get(id) ?? [], within: (id) => inner.get(id) ?? [] };
}
