import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignment } from '../../src/labs/maze/assignment.ts';
import { lab } from '../../src/labs/maze/lab.ts';
import { openTrace } from '../../src/labs/recorded/traced-run.ts';
import { lastMoment, outcomeOf } from '../../src/timeline/run.ts';
import { damaged, fuzz } from '../support/fuzz.ts';
import { anyMaze } from '../support/mazes.ts';
import { opened } from '../support/runs.ts';

const { run } = opened(lab, '#####\n#S..#\n#.#E#\n#####');
const read = (text: string, from = run) =>
  assignment.readLog!({ name: 'out.txt', text }, from as never);
const LEGAL = [
  [1, 1, 0],
  [0, 1, 1],
  [2, 1, 1],
  [1, 1, 2],
  [1, 2, 1],
  [1, 3, 2],
  [2, 3, 3],
];

test.each<(r: number, c: number, d: number, index: number) => string>([
  (r, c, d) => `${r} ${c} ${d}`,
  (r, c, d) => `${r};${c};${d}`,
  (r, c, d) => `${d}: (${r}, ${c})`,
  (r, c, d) => `x=${c} y=${r} depth=${d}`,
  (r, c, d) => `\x1b[32m${r} ${c}\x1b[0m ${d}`,
  (r, c, d) => `${r}-${c}-${d}`,
  (r, c, d) => `r=${r}, c=${c}, depth=${d}`,
  (r, c, d) => `${'  '.repeat(d)}Visiting (${r}, ${c}) at depth ${d}`,
  (r, c, d) => `${'| '.repeat(d)}maze[${r}][${c}] ${d}`,
  (r, c, d) => `Depth ${d}: (${r},${c})`,
  (r, c, d) => `col: ${c} row: ${r} level: ${d}`,
  (r, c, d) => `(r, c, depth) = (${r}, ${c}, ${d})`,
  (r, c, d, index) => `${index + 1}. Zeile ${r}, Spalte ${c}, Tiefe ${d}`,
  (r, c, d) => `row ${r} col ${c} depth ${d + 1}`,
])('a log is read however it is labelled: %s', async (write) => {
  const text = [
    'Maze 4 x 5, run 1',
    '',
    ...LEGAL.map(([r, c, d], index) => write(r, c, d, index)),
    'Path: (1,1)',
  ].join('\n');
  const { trace, guesses } = read(text);
  const own = await openTrace(lab, run, trace);
  expect(trace.fault).toBeUndefined();
  expect(outcomeOf(own.lab, own.timeline).result).toMatchObject({
    path: [
      [1, 1],
      [1, 2],
      [1, 3],
      [2, 3],
    ],
    visited: 5,
  });
  expect(guesses.join()).toContain('2 lines');
});

test.each([
  ['1 1 0\n0 1 1\n0 2 2', 3, 'from (0,1), which is a wall'],
  ['1 1 0\n1 2 1\n1 1 2\n0 1 3', 4, 'visited already'],
  ['1 1 0\n1 3 1', 2, 'jumps to (1,3)'],
  ['1 1 0\n1 2 1\n1 3 1', 3, 'wrong depth: 1, and not 2'],
  ['1 1 0\n1 2 5', 2, 'wrong depth'],
  ['1 1 0\nException in thread "main" java.lang.StackOverflowError', 2, 'crashed'],
  ['2 2 0', 1, 'the start is (1,1)'],
])('%j is illegal at line %i', (text, line, words) => {
  expect(read(text).trace.fault).toMatchObject({ line, problem: expect.stringContaining(words) });
});

test("the machine's own output is legal and has its result, in any order, with or without refused calls", async () => {
  const property = fc.asyncProperty(
    anyMaze,
    fc.shuffledSubarray([...'NSEW'], { minLength: 4 }),
    fc.boolean(),
    async (rows, order, withRefused) => {
      const machine = opened(lab, rows.join('\n'), { order: order.join('') });
      const lines = lastMoment<never>(machine.timeline)
        .context.output.toArray()
        .filter(({ remark }) => withRefused || !remark);
      const own = await openTrace(
        lab,
        machine.run,
        read(lines.map(({ r, c, depth }) => `${r} ${c} ${depth}`).join('\n'), machine.run).trace,
      );
      expect(own.timeline.program.recorded.fault).toBeUndefined();
      expect(outcomeOf(own.lab, own.timeline).result).toEqual(
        outcomeOf(lab, machine.timeline).result,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a damaged log is a run or a clear error', () =>
  fuzz(
    damaged(LEGAL.map((line) => line.join(' ')).join('\n'), ['\n', '-', '9'.repeat(30), 'depth']),
    async (text) => {
      const own = await openTrace(lab, run, read(text).trace);
      own.timeline.finish();
      if (own.timeline.program.recorded.fault) throw own.timeline.program.recorded.fault;
    },
  ));

test('the final path may follow the search, in either order', () => {
  const path = ['1 1 0', '1 2 1', '1 3 2', '2 3 3'];
  for (const last of [path, path.toReversed()])
    expect(
      read([...path, '1 4 3', '0 2 2', '2 1 1', ...last].join('\n')).trace.fault,
    ).toBeUndefined();
});
