import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { Test } from '../search.ts';
import { bareTest, comparisonTest, RELATIONS } from './comparison.ts';
import type { Known } from './known.ts';
import { tokensOf } from './tokens.ts';
import type { Sign } from './tokens.ts';

const MOST_LETTERS = 500;
const MEND =
  'write comparisons such as depth > 5, join them with and or or, and put text in quotes';

/**
 * Reads comparisons, joined by `not`, `and`, `or` and brackets, which bind in that order. A JavaScript
 * parser would not do: names and values hold spaces, and a square is written in brackets.
 */
export function parseCondition(text: string, known: Known): Test {
  if (text.length > MOST_LETTERS)
    throw new InputError('the condition is too long', `keep it to ${MOST_LETTERS} characters`);
  const tokens = tokensOf(text.trim(), [...known.values.keys(), ...known.states]);
  const take = (sign: Sign): boolean => tokens[0]?.sign === sign && !!tokens.shift();
  const refuse = (): never => {
    const [next] = tokens;
    throw new InputError(
      next ? `${quoted(next.text)} is out of place` : 'the condition is not finished',
      MEND,
    );
  };

  function words(): string {
    const [next] = tokens;
    if (!next || next.sign) return refuse();
    tokens.shift();
    return next.text;
  }

  function any(): Test {
    const tests = [all()];
    while (take('or')) tests.push(all());
    return (moment) => tests.some((test) => test(moment));
  }

  function all(): Test {
    const tests = [one()];
    while (take('and')) tests.push(one());
    return (moment) => tests.every((test) => test(moment));
  }

  function one(): Test {
    if (take('not')) {
      const test = one();
      return (moment) => !test(moment);
    }
    if (take('(')) {
      const test = any();
      return take(')') ? test : refuse();
    }
    const left = words();
    const relation = RELATIONS.find(take);
    return relation ? comparisonTest(left, relation, words(), known) : bareTest(left, known);
  }

  const test = any();
  return tokens.length > 0 ? refuse() : test;
}
