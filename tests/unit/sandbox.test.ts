import { expect, test } from 'vitest';
import { ownerOf } from '../../src/diagrams/class/model.ts';
import { trace } from '../../src/labs/maze/harness.ts';
import { lab } from '../../src/labs/maze/lab.ts';
import { openTrace } from '../../src/labs/recorded/traced-run.ts';
import { troubleIn } from '../../src/labs/recorded/trouble.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { lastMoment, outcomeOf } from '../../src/timeline/run.ts';
import { outputOf, javascript } from '../support/recorder.ts';
import { opened } from '../support/runs.ts';
import { SOLVER } from '../support/students.ts';

const example = openExample(lab, lab.examples[0]);
const traced = (text: string, run = example.run) =>
  trace({ name: 'solver.ts', text }, run as never, javascript);
const stepped = async (text: string, run = example.run) =>
  openTrace(lab, run, await traced(text, run));
const printed = async (text: string) => {
  const made = await traced(text);
  expect(made.fault).toBeUndefined();
  return outputOf(made).split('\n').slice(0, -1);
};

test("a right solver has the machine's result, with its own lines and variables", async () => {
  const { lab: own, parts, timeline } = await stepped(SOLVER);
  expect(outcomeOf(own, timeline).result).toEqual(outcomeOf(lab, example.timeline).result);
  expect([1, 2, 3, 4].map((step) => timeline.lineAt(step))).toEqual(['1', '2', '2', '3']);
  expect(parts.variables(timeline.momentAt(4).context)).toEqual({
    r: '1',
    c: '1',
    depth: '0',
    endSquare: 'false',
  });
  expect(lastMoment(timeline).context).toMatchObject({ endSquare: true });
});

test.each([
  ['export default function solveMaze() { console.log(1) }'],
  ['export default () => console.log(1)'],
  ['export const solveMaze = () => { console.log(1) };'],
  ['const go = () => console.log(1); export { go as solveMaze }'],
  ['module.exports = { solveMaze() { console.log(1) } }'],
  [
    'enum Way { N = 1 }\ndeclare const maze: number[][];\nlet endSquare = false;\nfunction solveMaze() { console.log(Way.N) }',
  ],
])('the entry is found in %s', async (text) => expect(await printed(text)).toEqual(['1']));

test('every call names an operation that the class diagram has', async () => {
  const { parts, timeline } = await stepped(
    `class A { constructor(n) { this.n = n } #twice() { return 2 * this.n } say() { return this.#twice() } static of(n) { return new B(n) } }
    class B extends A { constructor(n) { super(n) } f = () => this.n; say() { return super.say() + this.f() } }
    function solveMaze(r, c) { A.of(1).say(); showPosition(r, c, 0) }`,
  );
  const model = await parts.classes();
  timeline.finish();
  const calls = Array.from({ length: timeline.calls.lastStartedBy(timeline.last) + 1 }, (_, id) =>
    timeline.calls.at(id),
  );
  expect(calls.map(({ operation }) => operation)).toEqual(
    expect.arrayContaining(['A', '#twice', 'say', 'f', 'showPosition']),
  );
  // What the lab provides is no class of the student's.
  const strangers = calls.filter(
    ({ to, operation }) => !ownerOf(model, to.split(':')[1], operation),
  );
  expect(strangers).toMatchObject([{ to: 'Lab', operation: 'showPosition' }]);
});

const BY_CALLBACK = SOLVER.replace(
  /return solveMaze[^]*;/,
  'return [[-1, 0], [1, 0], [0, 1], [0, -1]].some(([down, across]) => solveMaze(r + down, c + across, depth + 1));',
);

test.each([
  `${SOLVER}solveMaze(1, 1, 0);`,
  `function showPosition(r, c, depth) { console.table([r, c]) }\n${SOLVER}`,
])('a file may start the search, or show positions, by itself: %#', async (text) => {
  const { lab: own, timeline } = await stepped(text);
  expect(outcomeOf(own, timeline).result).toEqual(outcomeOf(lab, example.timeline).result);
  expect(lastMoment(timeline).context).toMatchObject({ endSquare: true });
});

test('the trouble with a solver is its first illegal step', async () => {
  const opened = await stepped(SOLVER.replace('r + 1, c, depth + 1', 'r + 1, c, depth + 2'));
  const { step, error } = (await troubleIn(opened))!;
  expect(opened.timeline.momentAt(step).caption).toContain('(2,1) has the wrong depth');
  expect(error.place).toEqual({ line: 2 });
});

test('a solver may clear its marks on the way back', async () => {
  const { run } = opened(lab, 'S..#.\n...#E\n');
  const unmarking = SOLVER.replace(
    /return (solveMaze[^]*);/,
    'const found = $1; visited[r][c] = false; return found;',
  );
  const own = await stepped(unmarking, run);
  expect(await troubleIn(own)).toBeUndefined();
  expect(outcomeOf(lab, own.timeline).result).toMatchObject({ solved: false, visited: 6 });
  const unmarked = await stepped(
    SOLVER.replace('visited[r][c] = true;', 'if (depth > 4) return false;'),
    run,
  );
  expect((await troubleIn(unmarked))?.error.message).toContain('which is visited already');
});

test('a solver with no depth, or with another name, is told so', async () => {
  const shallow = await stepped('function solveMaze(r, c) { return false }');
  expect((await troubleIn(shallow))?.error.mend).toContain('add a third parameter');
  const other = await traced(
    'function walk(grid) { return grid[0].length }\nmodule.exports = walk;',
  );
  expect(other.fault?.problem).toMatch(/there is no function solveMaze, and walk failed/);
  const renamed = await stepped(`${SOLVER.replaceAll('solveMaze', 'walk')}module.exports = walk;`);
  expect(renamed.timeline.momentAt(2).caption).toContain('walk is called in its place');
});

test.each([SOLVER, BY_CALLBACK])('recursion 10,000 deep works: %#', async (text) => {
  const rows = Array.from({ length: 21 }, (_, row) =>
    row % 2 === 0
      ? '.'.repeat(1000)
      : row % 4 === 1
        ? `${'#'.repeat(999)}.`
        : `.${'#'.repeat(999)}`,
  );
  const { run } = opened(lab, `S${rows.join('\n').slice(1, -1)}E`);
  const { lab: own, timeline } = await stepped(text, run);
  expect(outcomeOf(own, timeline).result).toMatchObject({ solved: true, maxDepth: 11_009 });
});

test.each([
  ['an endless loop', 'while (true) {}', 'endless loop'],
  ['one that catches everything', 'for (;;) try { for (;;) {} } catch {}', 'endless loop'],
  ['runaway recursion', 'solveMaze(r, c, depth + 1);', 'runaway recursion'],
  ['silent runaway recursion', 'const f = () => f(); f();', 'runaway recursion'],
  [
    'runaway recursion through a built-in',
    'const f = () => [1, 2].reduce(f); f();',
    'runaway recursion',
  ],
  ['a memory hog', 'const all = []; for (;;) all.push(new Array(1e6).fill(1));', 'memory'],
  ['a growing text', 'let s = "x"; for (;;) s = (s + s).toUpperCase();', 'memory'],
  ['a runaway pattern', '/(a+)+$/.test("a".repeat(60) + "b");', 'budget'],
  [
    'a search of a list that grows without end',
    'const seen = []; while (!seen.includes(`${r},${c}`)) seen.push(`${r},${c++}`);',
    'budget of work',
  ],
  ['an exception', 'maze[-1][0];', 'TypeError'],
  ['a thrown text', 'throw "oops";', 'oops'],
])('%s ends at its line, with the steps so far', async (_, line, words) => {
  const made = await traced(
    `function solveMaze(r, c, depth) {\n  showPosition(r, c, depth);\n  ${line}\n}`,
  );
  const { fault } = made;
  expect(fault?.problem).toContain(words);
  expect(line.startsWith('solveMaze') ? [2, 3] : [3]).toContain(fault?.line);
  const { timeline } = await openTrace(lab, example.run, made);
  expect(timeline.momentAt(3).caption).toBe('(1,1), at depth 0, is open and new.');
});

test('a syntax error, Java and an import are refused with the mend', async () => {
  expect((await traced('function solveMaze() {\n  if (r {\n}')).fault).toMatchObject({ line: 2 });
  expect((await traced('public class Maze { public void solveMaze() {} }')).fault?.mend).toContain(
    'Java',
  );
  expect(
    (await traced('import fs from "node:fs";\nfunction solveMaze() { fs.x }')).fault?.problem,
  ).toContain('cannot be imported');
});

test('the code reaches no host, and has no clock and seeded chance', async () => {
  const text =
    'function solveMaze() { console.log([typeof fetch, typeof process, typeof document, typeof std, typeof os, typeof setTimeout, (0, eval)("typeof host")].join(), Date.now(), +new Date()); console.log(Math.random()) }';
  const [first, second] = [await printed(text), await printed(text)];
  expect(first[0]).toBe(`${Array(7).fill('undefined').join()} 0 0`);
  expect(second).toEqual(first);
  expect(outputOf(await traced(text, { ...example.run, seed: 2 }))).not.toContain(first[1]);
});
