import { expect, test } from 'vitest';
import { listingOf } from '../../src/trace/listing.ts';
import { movedBreakpoints, movedLines } from '../../src/workspace/run/near-step.ts';

const listing = (main: string, util: string) =>
  listingOf({
    files: [
      { name: 'main.js', text: main },
      { name: 'util.js', text: util },
    ],
  });

test('breakpoints move with their lines, stay on a rewritten one, and go with a removed one', () => {
  const moved = movedLines(listing('a\nb\nc\nd\ne', 'x\ny'), listing('new\n  a\nB\nc\ne', 'y'));
  const at = (...lines: string[]) => lines.map((line) => ({ kind: 'line', line }) as const);
  expect(movedBreakpoints(at('1', '2', '4', '5', 'util.js:1', 'util.js:2'), moved)).toEqual(
    at('2', '3', '5', 'util.js:1'),
  );
});
