import { List } from 'immutable';
import { NO_ENTRIES, NO_FIELDS } from '../../trace/memory.ts';
import type { Cell, Thing } from '../../trace/memory.ts';

/** A longer text may have been recorded by its beginning alone. */
const MOST_LETTERS = 999;
/** Languages disagree on whether these take one position or two. */
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

const made = new WeakMap<Cell, Thing>();

/** Whether a thing only stands for a text. No object of a program has such an id. */
export const isLetters = ({ id }: Pick<Thing, 'id'>): boolean => id < 0;

const idOf = (name: string): number =>
  -1 - [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 2 ** 30, 0);

/** The text in a variable or a field as a list of letters under that name, so that markers can stand in it. */
export function lettersOf(cell: Cell, name: string): Thing | undefined {
  const { value, step } = cell;
  if (typeof value !== 'string' || value.length > MOST_LETTERS || ASTRAL.test(value))
    return undefined;
  const known = made.get(cell);
  if (known?.type.name === name) return known;
  const items = [...value].map((letter) => {
    const text = letter < ' ' ? JSON.stringify(letter).slice(1, -1) : letter;
    return { value: { text }, step };
  });
  const thing: Thing = {
    id: idOf(name),
    type: { name, kind: 'list' },
    serial: 0,
    born: step,
    changed: step,
    fields: NO_FIELDS,
    items: List(items),
    entries: NO_ENTRIES,
  };
  made.set(cell, thing);
  return thing;
}
