import { isNothing, splitAt } from '../type-text.ts';

const MOST_CHOICES = 3;
const MOST_NESTED = 3;

/** A type that a value may have. A collection has a slot for its items, and a map one for its keys before it. */
export interface Sort {
  readonly name: string;
  readonly parts: readonly Slot[];
}

/** A variable, a parameter, a field or a result, with all that the program is seen to put there. */
export class Slot {
  readonly sorts = new Set<Sort>();
  /** Its type in the source, which nothing adds to. */
  readonly written: string;

  constructor(written = '') {
    this.written = written;
    for (const choice of splitAt('|', written)) this.sorts.add(sortWritten(choice));
  }

  /** Says whether any was new. */
  add(sorts: Iterable<Sort>): boolean {
    const { size } = this.sorts;
    if (!this.written) for (const sort of sorts) this.sorts.add(sort);
    return this.sorts.size > size;
  }
}

function sortWritten(type: string): Sort {
  if (type.endsWith('[]'))
    return { name: 'Array', parts: [new Slot(type.slice(0, -2).replace(/^\((.*)\)$/, '$1'))] };
  const [, name = type, inner = ''] = /^([\w$]+)<(.*)>$/.exec(type) ?? [];
  return { name, parts: splitAt(',', inner).map((part) => new Slot(part)) };
}

/** A slot's type as TypeScript would write it, or `''` where it is unknown or too mixed to help. */
export function typeText(
  slots: readonly Slot[],
  lineOf: (name: string) => string[],
  depth = 0,
): string {
  const [first] = slots;
  if (slots.length === 1 && first?.written) return first.written;
  const sorts = slots.flatMap((slot) => [...slot.sorts]);
  const all = [...new Set(sorts.map(({ name }) => name))];
  const names = all.filter((name) => !isNothing(name));
  // Several kinds of one class are that class.
  const ancestor = lineOf(names[0] ?? '').find((one) =>
    names.every((name) => lineOf(name).includes(one)),
  );
  const choices = ancestor ? [ancestor] : names;
  if (names.length === 0 || choices.length > MOST_CHOICES || depth > MOST_NESTED) return '';
  const texts = choices.map((name) => {
    const alike = sorts.filter((sort) => sort.name === name);
    const parts = (alike[0]?.parts ?? []).map((_, index) =>
      typeText(
        alike.flatMap((sort) => sort.parts[index] ?? []),
        lineOf,
        depth + 1,
      ),
    );
    const [items = ''] = parts;
    if (!parts.some(Boolean)) return name;
    if (name === 'Array') return splitAt('|', items).length > 1 ? `(${items})[]` : `${items}[]`;
    return `${name}<${parts.map((part) => part || 'unknown').join(', ')}>`;
  });
  return [...texts, ...all.filter(isNothing).sort()].join(' | ');
}
