import { InputError } from '../../machines/kit/input-error.ts';
import { listed } from '../../machines/kit/words.ts';

/** The words by which people name a file or a folder that they have set aside, and tools one that they fill. */
const SET_ASIDE =
  /^(backups?|bak|bkp|old|older|copy|copie|orig|original|previous|archived?|unused|abandoned|junk|draft|out|bin|build|dist|target)$/i;

export function isSetAside(path: string): boolean {
  return path.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u).some((word) => SET_ASIDE.test(word));
}

/** Keeps those that meet each wish in turn. A wish that none of them meets is passed over. */
export function preferring<Item>(
  items: readonly Item[],
  ...wishes: readonly ((item: Item) => boolean)[]
): readonly Item[] {
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), items);
}

/** The first of each group that has the same key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** The one candidate that is left. With none or several, a person must choose. */
export function theOnly<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  role: string,
): Item {
  const [item, ...others] = items;
  if (item === undefined) throw new InputError(`nothing here is ${role}`, 'ask for the source');
  if (others.length > 0) throw rivalry(items.map(nameOf), role);
  return item;
}

export function rivalry(names: readonly string[], role: string): InputError {
  return new InputError(`${listed(names)} could each be ${role}`, 'keep one of them');
}
