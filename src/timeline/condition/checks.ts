import { InputError } from '../../../machines/kit/input-error.ts';
import { nearest } from '../../../machines/kit/nearest.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { Known } from './known.ts';
import { unknownName } from './operand.ts';
import type { Operand } from './operand.ts';
import { holds, isEmpty, isSame } from './shown-value.ts';
import type { ShownValue } from './shown-value.ts';

// A comparison that could never hold is a slip of the user's, and "no later step" would hide it.

const KINDS: Partial<Record<ShownValue['kind'], string>> = {
  number: 'a number',
  time: 'a time',
  truth: 'true or false',
  text: 'text',
};

const valuesOf = ({ seen }: Operand): ShownValue[] => seen.filter((value) => !isEmpty(value));

function described(operand: Operand, { kind, text }: ShownValue): string {
  const what = KINDS[kind] ?? 'nothing';
  return operand.isVariable
    ? `${operand.text} is ${what}, such as ${text}`
    : `${quoted(text)} is ${kind === 'truth' ? 'a truth value' : what}`;
}

function checkKinds(variable: Operand, other: Operand, known: Known): void {
  const [own, others] = [valuesOf(variable), valuesOf(other)];
  const [one, two] = [own.at(-1), others.at(-1)];
  const kinds = new Set(own.map(({ kind }) => kind));
  if (!one || !two || others.some(({ kind }) => kinds.has(kind))) return;
  if (!other.isVariable && one.kind === 'number' && two.kind === 'text' && /^\p{L}/u.test(two.text))
    throw unknownName(other.text, 'variable', [...known.values.keys()]);
  const mend =
    one.kind === 'text' ? 'compare the whole of it, or use contains' : 'compare like with like';
  throw new InputError(`${described(variable, one)}, and ${described(other, two)}`, mend);
}

export function checkOrder(variable: Operand, other: Operand, known: Known): void {
  checkKinds(variable, other, known);
  for (const side of [variable, other]) {
    const values = side.isVariable ? valuesOf(side) : side.seen;
    const unordered = values.findLast(({ amount }) => Number.isNaN(amount));
    if (unordered)
      throw new InputError(
        `${described(side, unordered)}, so it is neither less nor greater`,
        'use =, != or contains',
      );
  }
}

export function checkEquality(variable: Operand, other: Operand, known: Known): void {
  checkKinds(variable, other, known);
  const [wanted] = valuesOf(other);
  if (other.isVariable || !wanted || variable.seen.some((value) => isSame(value, wanted))) return;
  const texts = variable.seen.filter(({ kind }) => kind === 'text');
  const cut = texts.find(
    ({ plain }) => plain.includes('…') && wanted.plain.startsWith(plain.split('…')[0] ?? ''),
  );
  if (cut)
    throw new InputError(
      `${variable.text} is known only as far as ${cut.text}`,
      'use contains with a part of that',
    );
  if (known.isWhole) checkLookalikes(variable.text, wanted, texts);
}

/** A value that the run never has may yet be a part of one, or one mistyped. */
function checkLookalikes(name: string, wanted: ShownValue, seen: readonly ShownValue[]): void {
  const longer = seen.find((value) => holds(value, wanted));
  if (longer)
    throw new InputError(
      `${name} is never just ${wanted.text}`,
      `write ${name} contains ${wanted.text}, or a whole value such as ${longer.text}`,
    );
  // One square is always a digit away from another.
  if (/\d/.test(wanted.plain)) return;
  const near = nearest(
    wanted.plain,
    seen.map(({ plain }) => plain),
  );
  const meant =
    seen.find(({ plain }) => plain === near) ??
    seen.find(({ plain }) => plain.startsWith(wanted.plain));
  if (meant)
    throw new InputError(
      `${name} is never ${wanted.text} in this run`,
      `the nearest is ${meant.text}`,
    );
}
