import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { Test } from '../search.ts';
import { checkEquality, checkOrder } from './checks.ts';
import type { Known } from './known.ts';
import { operandOf, unknownName } from './operand.ts';
import type { Operand } from './operand.ts';
import { holds, isEmpty, isSame, shownValue } from './shown-value.ts';
import type { ShownValue } from './shown-value.ts';

export const RELATIONS = ['=', '!=', '<', '<=', '>', '>=', 'contains'] as const;

type Relation = (typeof RELATIONS)[number];
type Judge = (one: ShownValue, other: ShownValue) => boolean;

const ORDERS: Partial<Record<Relation, Judge>> = {
  '<': (one, other) => one.amount < other.amount,
  '<=': (one, other) => one.amount <= other.amount,
  '>': (one, other) => one.amount > other.amount,
  '>=': (one, other) => one.amount >= other.amount,
};

export function comparisonTest(
  leftText: string,
  relation: Relation,
  rightText: string,
  known: Known,
): Test {
  const [left, right] = [operandOf(leftText, known), operandOf(rightText, known)];
  if (!left.isVariable && leftText.toLowerCase() === 'state')
    return stateTest(relation, rightText, known);
  if (!left.isVariable && !right.isVariable) {
    const meant = shownValue(leftText).kind === 'text' ? leftText : rightText;
    throw unknownName(meant, 'variable', [...known.values.keys()]);
  }
  const judge = judgeOf(left, relation, right, known);
  return (moment) => judge(left.at(moment), right.at(moment));
}

function judgeOf(left: Operand, relation: Relation, right: Operand, known: Known): Judge {
  if (relation === 'contains') return holds;
  const order = ORDERS[relation];
  const [variable, other] = left.isVariable ? [left, right] : [right, left];
  if (order) {
    checkOrder(variable, other, known);
    return order;
  }
  checkEquality(variable, other, known);
  // Any word for nothing will do, unless the variable itself uses the word that was written.
  const isAnyNothing =
    !other.isVariable &&
    other.seen.every(
      (value) => isEmpty(value) && !variable.seen.some((seen) => isSame(seen, value)),
    );
  const isEqual: Judge = isAnyNothing ? (...sides) => sides.every(isEmpty) : isSame;
  const isMissing = ({ isVariable }: Operand, { kind }: ShownValue): boolean =>
    isVariable && kind === 'absent';
  if (relation === '=')
    return (one, two) => isEqual(one, two) && !(isMissing(left, one) && isMissing(right, two));
  return (one, two) => !isEqual(one, two) && !isMissing(left, one) && !isMissing(right, two);
}

/** A name alone is a variable that is true, or a state. */
export function bareTest(text: string, known: Known): Test {
  const operand = operandOf(text, known);
  if (operand.isVariable && operand.seen.some(({ kind }) => kind === 'truth'))
    return (moment) => operand.at(moment).plain === 'true';
  if (statesNamed(text, known).length > 0) return stateTest('=', text, known);
  if (operand.isVariable)
    throw new InputError(
      `${operand.text} is neither true nor false`,
      `compare it with a value, as in ${operand.text} = ${operand.seen.at(-1)?.text}`,
    );
  throw unknownName(text, 'state or variable', [...known.states, ...known.values.keys()]);
}

function statesNamed(text: string, { states }: Known): string[] {
  const ending = `.${shownValue(text).plain}`;
  return states.filter((state) => `.${shownValue(state).plain}`.endsWith(ending));
}

function stateTest(relation: Relation, text: string, known: Known): Test {
  if (known.states.length === 0)
    throw new InputError('this run has no states', 'compare a variable, as in depth > 5');
  if (relation !== '=' && relation !== '!=')
    throw new InputError(`a state cannot be compared by ${quoted(relation)}`, 'use = or !=');
  const named = statesNamed(text, known);
  if (named.length === 0) throw unknownName(text, 'state', known.states);
  return (moment) =>
    moment.chart().states.some((state) => named.includes(state)) === (relation === '=');
}
