import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importFile, MERGED, WRITERS } from '../support/tables.ts';

const FORMATS = Object.entries(WRITERS);
const ACTION = fc.constantFrom(
  'Action',
  'Test Steps',
  'Step actions',
  'What do you do?',
  'Steps (Step)',
);
const EXPECTED = fc.constantFrom(
  'Expected Output',
  'Exp. o/p',
  'Expect',
  'What should happen?',
  'Step Expected',
);
const OTHERS = [
  '#',
  'Test ID',
  'Title',
  'Description',
  'Test Data',
  'Preconditions',
  'Expected (client)',
  'Actual',
  'Result',
  'Pass/Fail',
  'Weather',
  '',
];

/** A header in any order, with a column of actions and one of expectations. */
const headers = (others: string[]) =>
  fc.tuple(ACTION, EXPECTED, fc.subarray(others)).chain(([action, expected, more]) => {
    const all = [action, expected, ...more];
    return fc
      .shuffledSubarray(all, { minLength: all.length })
      .map((head) => ({ head, action, expected }));
  });

const CELLS = [
  '',
  '',
  '@',
  '@',
  '@',
  '@\n@',
  '1. @\n2. @',
  '1. @ 2. @',
  '- @',
  'Purpose: @',
  'Test Case 7 @',
  MERGED,
];
const ROW = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      cells: fc.array(fc.constantFrom(...CELLS), { minLength: 16, maxLength: 16 }),
      extra: fc.constantFrom(0, 0, 0, -1, 1, 2),
    }),
  },
  fc.constantFrom('header', 'blank', 'banner', 'label'),
);

test.each(FORMATS)(
  'in %s, every word ends in a step, a heading or a warning with its place',
  async (_, write) => {
    const property = fc.asyncProperty(
      headers(OTHERS),
      fc.array(ROW, { maxLength: 7 }),
      async ({ head, action, expected }, shapes) => {
        const words: { word: string; header?: string; mustBeStep: boolean }[] = [];
        const fill = (cell: string, header?: string, mustBeStep = false) =>
          cell.replaceAll(
            '@',
            () => words[words.push({ word: `w${words.length}w`, header, mustBeStep }) - 1].word,
          );
        const rows = [
          head,
          head.map((header) => fill('@', header, [action, expected].includes(header))),
        ];
        for (const shape of shapes) {
          const above = rows.at(-1)!;
          if (shape === 'header') rows.push(head);
          else if (shape === 'blank') rows.push(head.map(() => ''));
          else if (shape === 'banner') rows.push([fill('@')]);
          else if (shape === 'label') rows.push(['Test Case ID', fill('@', head[1])]);
          else {
            const cells = shape.cells.slice(0, head.length + shape.extra);
            // Such a row is a step for sure. One with fewer words may be a title or a label.
            const isStep = [action, expected].every((header) =>
              /^(1\. |- )?@/.test(cells[head.indexOf(header)] ?? ''),
            );
            const mayMerge = (column: number) =>
              above !== head && !!above[column] && above.length === cells.length;
            rows.push(
              cells.map((cell, column) =>
                cell === MERGED && !mayMerge(column)
                  ? ''
                  : fill(
                      cell,
                      head[column],
                      isStep && shape.extra === 0 && [action, expected].includes(head[column]),
                    ),
              ),
            );
          }
        }

        const { text, scenarios, steps, warnings } = await importFile(await write(rows));
        // An action whose input is typed is done by that step, and stands over it.
        const purposes = text.match(/# .*(?=\n *When I type)/g) ?? [];
        const headings = scenarios.map(({ name, description }) => `${name} ${description}`).join();
        const warned = warnings.filter(({ where }) => where).map(({ text }) => text);
        const columns = warned.filter((text) => text.startsWith('These columns')).join();
        const lost = words.filter(({ word, header, mustBeStep }) => {
          if (steps.join().includes(word)) return false;
          if (header === action && purposes.join().includes(word)) return false;
          return (
            mustBeStep ||
            !(`${headings} ${warned.join()}`.includes(word) || columns.includes(`"${header}"`))
          );
        });
        expect(lost, JSON.stringify({ rows, warnings })).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
);

test.each(FORMATS)(
  'in %s, a true table passes, and one false expectation stops it',
  async (_, write) => {
    const tables = fc.tuple(
      headers(['Step No', 'Test Data', 'Actual', 'Result', 'Pass/Fail', 'Weather']),
      fc.integer({ min: 1, max: 4 }),
      fc.nat(),
      fc.constantFrom('The Moves field reads 99.', 'A bell rings.'),
    );
    const property = fc.asyncProperty(
      tables,
      async ([{ head, action, expected }, count, pick, falsehood]) => {
        const statusWith = async (falseRow: number) => {
          const rows = Array.from({ length: count }, (_, row) => {
            const truth = `The Pushes field reads 0.\nThe Moves field reads ${row + 1}.`;
            const cells: Record<string, string> = {
              [action]: `Press the ${row % 2 ? 'DOWN' : 'UP'} button`,
              [expected]: row === falseRow ? `${truth} ${falsehood}` : truth,
              'Step No': String(row + 1),
              'Test Data': 'n/a',
              Weather: 'fine',
            };
            return head.map((header) => cells[header] ?? 'Pass');
          });
          const results = await (await importFile(await write([head, ...rows]))).run();
          return results.map(({ status }) => status);
        };
        expect(await statusWith(-1)).toEqual(['passed']);
        expect(await statusWith(pick % count)).toEqual([
          falsehood.includes('99') ? 'failed' : 'undefined',
        ]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 5 });
  },
);
