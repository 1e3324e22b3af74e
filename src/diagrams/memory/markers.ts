import { fromTop } from '../../../machines/kit/stack.ts';
import type { Cell, Datum, Memory, Thing } from '../../trace/memory.ts';
import { callsOf } from '../../trace/scopes.ts';
import { lettersOf } from './letters.ts';
import { thingAt } from './spots.ts';

/** A variable that the running code uses as a position, with its value. */
export interface Mark {
  readonly name: string;
  readonly key: Datum;
  /** When it took that value. */
  readonly step: number;
}

export interface Marks {
  /** By the id of what is indexed. */
  readonly of: (id: number | undefined) => readonly Mark[];
  /** Those that index its items, as `c` does in `grid[r][c]`. */
  readonly within: (id: number | undefined) => readonly Mark[];
  /** The texts that are indexed, each as a list of its letters. */
  readonly texts: readonly Thing[];
}

export const distinct = (marks: readonly Mark[]): Mark[] => [
  ...new Map(marks.map((mark) => [mark.name, mark])).values(),
];

/** A number that is far outside a list is not being used as a position in it. */
const isPosition = ({ type, items }: Thing, key: Datum): boolean =>
  type.kind !== 'list' || (typeof key === 'number' && key >= -1 && key <= items.size);

export function marksAt(memory: Memory): Marks {
  const [call] = callsOf(memory);
  const roots = [...fromTop(memory.roots)].map((id) => memory.things.get(id));
  const cellOf = ([name = '', ...fields]: readonly string[]): Cell | undefined => {
    let cell = [call?.thing, ...roots].find((one) => one?.fields.has(name))?.fields.get(name);
    for (const field of fields) cell = thingAt(memory, cell?.value)?.fields.get(field);
    return cell;
  };
  /** A field of the receiver goes by its own name, whatever the language calls the receiver. */
  const nameOf = (path: readonly string[]): string => {
    const first = path.length > 1 && thingAt(memory, cellOf(path.slice(0, 1))?.value);
    return path.slice(first && first.id === call?.thing.call?.receiver ? 1 : 0).join('.');
  };
  const [own, inner] = [new Map<unknown, Mark[]>(), new Map<unknown, Mark[]>()];
  const texts = new Set<Thing>();
  const markers = memory.isBlind ? [] : (call?.frame.routine.markers ?? memory.markers);
  for (const { list, index } of markers) {
    const isInner = list.at(-1) === '*';
    const cell = cellOf(isInner ? list.slice(0, -1) : list);
    const letters = cell && !isInner ? lettersOf(cell, nameOf(list)) : undefined;
    if (letters) texts.add(letters);
    const thing = letters ?? thingAt(memory, cell?.value);
    const { value: key = null, step = 0 } = cellOf(index) ?? {};
    if (!thing || key === null || !(isInner || isPosition(thing, key))) continue;
    const all = isInner ? inner : own;
    all.set(thing.id, distinct([...(all.get(thing.id) ?? []), { name: nameOf(index), key, step }]));
  }
  return { of: (id) => own.get(id) ?? [], within: (id) => inner.get(id) ?? [], texts: [...texts] };
}
