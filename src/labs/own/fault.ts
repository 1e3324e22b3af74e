import { InputError } from '../../../machines/kit/input-error.ts';
import { shortened } from '../../../machines/kit/words.ts';

/** What the teacher's code threw, as an input error that names its line. */
export function faultIn(what: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const place = stack
    .split('\n')
    .filter((frame) => !/\/(node_modules|dist\/cli|assets)\/|node:/.test(frame))
    .map((frame) => /([^/\\]+\.[cm]?[jt]s:\d+):\d+\)?$/.exec(frame)?.[1])
    .find(Boolean);
  const thrown = shortened(String(error), 300);
  return new InputError(
    `${what} threw ${thrown}${place ? ` (${place})` : ''}`,
    'correct the module',
  );
}

export function blaming<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw faultIn(what, error);
  }
}
