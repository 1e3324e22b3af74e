import { splitAt } from '../type-text.ts';

/** What an expression may be, each in Python's own spelling: `int`, `list[Node]`, `None`. */
export type Types = readonly string[];

/** A list that holds itself would have no end of types. */
const MOST_NESTED = 3;
/** Stands for what is not known, inside brackets. */
const ANY = 'Any';

export function partsOf(type: string): { head: string; inner: string[] } {
  const [, head = type, inner = ''] = /^([^[]+)\[(.*)\]$/.exec(type) ?? [];
  return { head: head.replace(/.*\./, ''), inner: splitAt(',', inner) };
}

/** The choices of an annotation. */
export function choicesOf(annotation: string): Types {
  return splitAt('|', annotation).flatMap((choice) => {
    const { head, inner } = partsOf(choice);
    if (head === 'Optional') return [...inner.flatMap(choicesOf), 'None'];
    if (head === 'Union') return inner.flatMap(choicesOf);
    return choice === ANY ? [] : [choice];
  });
}

/** `list[A]` and `list[B]` for a list of either; for a dict, there are keys too. */
export function holding(head: string, items: Types, keys?: Types): Types {
  const shallow = items.filter((item) => item.split('[').length <= MOST_NESTED);
  if (shallow.length === 0) return [head];
  const key = keys ? `${keys.length === 1 ? keys[0] : ANY}, ` : '';
  return shallow.map((item) => `${head}[${key}${item}]`);
}

export const isMapping = (type: string): boolean => /dict$|Mapping$/i.test(partsOf(type).head);

/** What indexing gives. A loop over a dict gives its keys, `at` 0. */
export function itemsOf(types: Types, at: 0 | -1 = -1): Types {
  return types.flatMap((type) => {
    const { head, inner } = partsOf(type);
    if (head === 'str') return ['str'];
    if (head === 'range') return ['int'];
    if (isMapping(type)) return choicesOf(inner.at(at) ?? '');
    return /^(list|set|frozenset|deque|Sequence|Iterable|Iterator)$/i.test(head)
      ? inner.flatMap(choicesOf)
      : [];
  });
}

/** One annotation for some types. `join` may put an ancestor in the place of its heirs. */
export function unionText(types: Types, join: (names: Types) => Types): string {
  const byHead = new Map<string, string[][]>();
  for (const type of types) {
    const { head, inner } = partsOf(type);
    byHead.set(head, [...(byHead.get(head) ?? []), ...(inner.length > 0 ? [inner] : [])]);
  }
  if (byHead.has('float')) byHead.delete('int');
  const texts = [...byHead].map(([head, all]) => {
    const inner = (all[0] ?? []).map(
      (_, index) =>
        unionText(
          all.flatMap((one) => choicesOf(one[index] ?? '')),
          join,
        ) || ANY,
    );
    return inner.some((text) => text !== ANY) ? `${head}[${inner.join(', ')}]` : head;
  });
  const known = join(texts.filter((text) => text !== 'None'));
  // What is only ever seen to be None is given its value where we cannot see.
  return known.length === 0 ? '' : [...known, ...(byHead.has('None') ? ['None'] : [])].join(' | ');
}
