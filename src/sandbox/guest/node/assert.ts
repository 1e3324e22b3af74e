import type { Inspector } from '../console.ts';

class AssertionError extends Error {
  override name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

/** The part of `node:assert` that students use. Two values are deeply equal if they print alike. */
export function assertions({ inspect }: Inspector): object {
  const whole = (value: unknown): string =>
    inspect(value, { depth: null, sorted: true, maxArrayLength: null, maxStringLength: null });
  const ok = (holds: unknown, message = 'The expression evaluated to a falsy value'): void => {
    if (!holds) throw new AssertionError(message);
  };
  const comparing =
    (same: (one: unknown, other: unknown) => boolean, wanted: boolean) =>
    (actual: unknown, expected: unknown, message?: string): void => {
      if (same(actual, expected) === wanted) return;
      ok(false, message ?? `${inspect(actual)} ${wanted ? '!==' : '==='} ${inspect(expected)}`);
    };
  const isDeeply = (one: unknown, other: unknown): boolean => whole(one) === whole(other);
  // eslint-disable-next-line eqeqeq -- this is what `assert.equal` means
  const isLoosely = (one: unknown, other: unknown): boolean => one == other;
  return Object.assign(ok, {
    ...{ ok, strict: ok, AssertionError, fail: (message = 'Failed') => ok(false, message) },
    ...{ equal: comparing(isLoosely, true), notEqual: comparing(isLoosely, false) },
    ...{ strictEqual: comparing(Object.is, true), notStrictEqual: comparing(Object.is, false) },
    ...{ deepEqual: comparing(isDeeply, true), deepStrictEqual: comparing(isDeeply, true) },
    throws(action: () => unknown): void {
      try {
        action();
      } catch {
        return;
      }
      ok(false, 'Missing expected exception.');
    },
  });
}
