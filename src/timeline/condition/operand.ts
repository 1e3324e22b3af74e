import { InputError } from '../../../machines/kit/input-error.ts';
import { nearest } from '../../../machines/kit/nearest.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import type { Moment } from '../timeline.ts';
import type { Known } from './known.ts';
import { shownValue } from './shown-value.ts';
import type { ShownValue } from './shown-value.ts';

/** One side of a comparison: a variable, or a value that the user wrote. */
export interface Operand {
  readonly text: string;
  readonly isVariable: boolean;
  /** The values that it has been seen to take. */
  readonly seen: readonly ShownValue[];
  at(moment: Moment): ShownValue;
}

const MOST_LISTED = 16;

export function operandOf(text: string, known: Known): Operand {
  const names = [...known.values.keys()];
  const loosely = (name: string): string => name.toLowerCase().replace(/^the /, '');
  const name =
    names.find((one) => one === text) ?? names.find((one) => loosely(one) === loosely(text));
  if (name === undefined) {
    const value = shownValue(text);
    return { text, isVariable: false, seen: [value], at: () => value };
  }
  return {
    text: name,
    isVariable: true,
    seen: Array.from(known.values.get(name) ?? [], (value) => shownValue(value)),
    at: (moment) => shownValue(known.variablesAt(moment)[name]),
  };
}

export function unknownName(text: string, kind: string, names: readonly string[]): InputError {
  if (/\w ?[+*/%] ?\w|\w - ?\w/.test(text))
    return new InputError(
      `${quoted(text)} needs arithmetic, which a condition cannot do`,
      'compare a variable with a value, or with another variable',
    );
  const near = nearest(text, names);
  const some = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), 'another'] : names;
  return new InputError(
    `there is no ${kind} ${quoted(text)}`,
    near ? `the nearest is ${near}` : `choose ${listed(some, 'or')}`,
  );
}
