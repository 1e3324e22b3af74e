import { directionOf } from '../../../../machines/dungeon/directions.ts';
import { keyOf } from '../../../../machines/dungeon/names.ts';
import type { Named } from '../../../../machines/dungeon/names.ts';
import { namesOf } from '../../../../machines/dungeon/replies.ts';
import { quoted, withCommas } from '../../../../machines/kit/words.ts';
import type { Field } from './field.ts';

const MAX_NAME = 60;
const MAX_OF_A_KIND = 1000;

/** Reads a name that the player must be able to type. */
export function readName(field: Field): string {
  const name = field.text(MAX_NAME).replace(/\s+/g, ' ');
  if (keyOf(name) === '')
    field.fail(`the name ${quoted(name)} has no word that a player could type`, 'add one');
  return name;
}

/** The world's locations, its items or its characters, by their names as the parser reads them. */
export class Register<Thing extends Named> {
  private readonly kind: string;
  private readonly things = new Map<string, Thing>();

  constructor(kind: 'location' | 'item' | 'character') {
    this.kind = kind;
  }

  add(field: Field, make: (name: string) => Thing): Thing {
    const { kind, things } = this;
    const name = readName(field);
    if (things.has(keyOf(name)))
      field.fail(`there is already one ${kind} called ${quoted(name)}`, 'give each its own name');
    if (kind !== 'location' && directionOf(keyOf(name)))
      field.fail(`the name ${quoted(name)} would be read as a direction`, 'add a word to it');
    if (things.size >= MAX_OF_A_KIND)
      field.fail(`there are over ${withCommas(MAX_OF_A_KIND)} ${kind}s`, 'make the world smaller');
    const thing = make(name);
    things.set(keyOf(name), thing);
    return thing;
  }

  /** `user` starts the error's sentence: "the goal is". */
  find(field: Field, user: string): Thing {
    const name = field.text(MAX_NAME);
    const found = this.things.get(keyOf(name));
    if (found) return found;
    const problem = `${user} ${quoted(name)}, but there is no such ${this.kind}`;
    return field.unknown(problem, namesOf([...this.things.values()]), 'add it to a location');
  }
}
