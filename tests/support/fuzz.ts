import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';

/** Text with a few pieces cut, doubled, or replaced by one of `pieces` or by noise. */
export function damaged(text: string, pieces: string[] = ['\n']) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.oneof(
      fc.constantFrom('', ...pieces),
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constant(null),
    ),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (now, [at, length, put]) =>
          now.slice(0, at) + (put ?? now.slice(at, at + length).repeat(2)) + now.slice(at + length),
        text,
      ),
    );
}

/** Each input must give a result or an input error with a mend. */
export async function fuzz<Input>(
  inputs: fc.Arbitrary<Input>,
  read: (input: Input) => unknown,
  numRuns = 300,
) {
  let refused = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof InputError) || !error.mend) throw error;
      refused += 1;
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
  expect(refused).toBeGreaterThan(0);
}
