import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Place } from '../../../../machines/kit/input-error.ts';
import { MAX_NESTING } from '../../../../machines/kit/limits.ts';

interface Group {
  readonly count: number;
  readonly start: number;
  readonly before: string;
}

/**
 * Writes counts and groups out: `2(3(dr)R)` is `drdrdrRdrdrdrR`. It returns `undefined` as soon
 * as the text would pass `limit` characters, before any of the excess is made.
 */
export function expand(
  text: string,
  limit: number,
  placeAt: (offset: number) => Place | undefined,
): string | undefined {
  const open: Group[] = [];
  let [current, total] = ['', 0];
  for (const token of text.matchAll(/(\d*)([()]|(?<=\d)[^\d()]|[^\d()]+|$)/g)) {
    const [, digits = '', piece = ''] = token;
    const fault = (problem: string, mend: string): InputError =>
      new InputError(problem, mend, placeAt(token.index));
    if (digits && (piece === '' || piece === ')'))
      throw fault('a count has nothing after it', 'put it before what it repeats, as in 3r');
    const count = digits ? Number(digits) : 1;
    if (count === 0) throw fault('a count is 0', 'leave it out, with what it repeats');
    if (count > limit) return undefined;
    if (piece === '(') {
      if (open.length === MAX_NESTING)
        throw fault(`groups are nested more than ${MAX_NESTING} deep`, 'write some of them out');
      open.push({ count, start: token.index, before: current });
      current = '';
    } else if (piece === ')') {
      const group = open.pop();
      if (!group) throw fault('this ) closes nothing', 'remove it, or add its (');
      total += current.length * (group.count - 1);
      if (total > limit) return undefined;
      current = group.before + current.repeat(group.count);
    } else {
      total += piece.length * count;
      if (total > limit) return undefined;
      current += piece.repeat(count);
    }
  }
  const [unclosed] = open;
  if (unclosed) throw new InputError('a ( is never closed', 'add its )', placeAt(unclosed.start));
  return current;
}
