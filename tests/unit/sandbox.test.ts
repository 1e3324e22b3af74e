import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownerOf } from '../../src/diagrams/class/model.ts';
import { trace } from '../../src/labs/maze/harness.ts';
import { lab } from '../../src/labs/maze/lab.ts';
import { openExample } from '../../src/labs/open-run.ts';
import { openTrace } from '../../src/labs/traced-lab.ts';
import { lastMoment, outcomeOf } from '../../src/timeline/run.ts';
import { opened } from '../support/runs.ts';
import { SOLVER } from '../support/students.ts';
import { troubleIn } from '../../src/labs/trouble.ts';

const wasm = await WebAssembly.compile(
  readFileSync('node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm'),
);
const example = openExample(lab, lab.examples[0]);
const traced = (text: string, run = example.run) =>
  trace({ name: 'solver.ts', text }, run as never, wasm);
const stepped = async (text: string, run = example.run) =>
  openTrace(lab, run, await traced(text, run));
const printed = async (text: string) => {
  const { events, fault } = await traced(text);
  expect(fault).toBeUndefined();
  return events.flatMap((event) => (event[0] === 'print' ? event[2] : []));
};

test("a right solver has the machine's result, with its own lines and variables", async () => {
  const { lab: own, timeline } = await stepped(SOLVER);
  expect(outcomeOf(own, timeline).result).toEqual(outcomeOf(lab, example.timeline).result);
  expect([1, 2, 3, 4].map((step) => timeline.lineAt(step))).toEqual(['1', '2', '2', '3']);
  expect(own.variables(timeline.momentAt(4).context)).toEqual({
    r: '1',
    c: '1',
    depth: '0',
    endSquare: 'false',
  });
  expect(lastMoment(timeline).context).toMatchObject({ endSquare: true });
});

/** Each is the body of a function, and must give what V8 gives. */
const PROGRAMS = [
  'const g = () => [1, 2]; let s = ""; for (const x of g()) for (const [k, v = g()] of Object.entries({ a: x, b: undefined })) { if (k === "b" && x > 1) return s + g(); s += v } ',
  'const f = () => 7; const { a = f(), [f()]: b } = { 7: 1 }; let c; [c = f()] = []; for (const k in { [f()]: 1 }) c += k; switch (f()) { case f(): return [a, b, c, ...[f()], class { static x = f() }.x].join() }',
  'const a = [3, , 1, 4]; const big = (n) => n > 2; let seen = 0; a.forEach(function () { seen += this.k }, { k: 1 }); return JSON.stringify([seen, a.map(big), a.filter(big), a.some(big), a.every(big), a.find((n) => n === undefined), a.findIndex((n) => !n), a.map(String), a.reduce((x, y) => x + y)])',
  'const twice = (f) => (x) => f(f(x)); return twice((n) => n * 3)(2)',
  'const make = (n) => ({ n }); return [3, 1, 2].map(make).sort((a, b) => a.n - b.n).map(({ n }) => n).join()',
  'class A { #k = 2; static of(n) { return new this(n) } constructor(n) { this.n = n } get big() { return this.#times(10) } #times(m) { return this.n * m * this.#k } say() { return "a" } } class B extends A { f = () => this.n; constructor(n) { const g = () => 1; super(n + g()) } say() { return super.say() + "b" + this.f() } } return B.of(1).big + B.of(2).say()',
  'let log = ""; const f = (n) => { try { if (n) f(n - 1); else throw new Error("x") } finally { log += n } }; try { f(2) } catch (e) { log += e.message } return log',
  'let s = 0; outer: for (let i = 0; i < 3; i++) for (const j of [1, 2]) { if (j > i) continue outer; else s += j } do s++; while (s < 9); switch (s) { case 9: const t = 1; s += t; default: s++ } return s',
  'function* g() { yield h(1); yield h(2) } function h(n) { return arguments.length + n } return [...g()].join()',
  'const o = { n: 1, m(a, b = this.k(), ...c) { var a; return a + b + c.length }, k: () => 5 }; return [o.m(1), o["m"](1, 2, 3), (o.m)(2), o.z?.(), o?.m(3), o.m.call(o, 4), o.m.bind(o)(5), (0, o.k)()].join()',
  'const a = [1]\nlet b = a.length\nb++\n;[b] = [b + 1]\nString(b)\nif (b) String(b)\nelse b = 0\nreturn `${String(b)}${(() => "!")()}`',
  'const P = function (n) { this.n = n }; P.prototype.up = function () { return new P(this.n + 1) }; const pick = () => "up"; return new P(1)[pick()]().up().n',
  'const cube = (n) => (n ** 3), none = () => {}; for (;;) { if (cube(2)) break } return[cube(2), none()].join()',
];

test.each(PROGRAMS)('stepping does not change what this gives: %s', async (body) => {
  expect(
    await printed(
      `function work() { ${body} }\nfunction solveMaze() { console.log(String(work())) }`,
    ),
  ).toEqual([String(new Function(body)())]);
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
  const { lab: own, timeline } = await stepped(
    `function work() { ${PROGRAMS.find((one) => one.startsWith('class A'))} }\nfunction solveMaze(r, c) { work(); showPosition(r, c, 0) }`,
  );
  const model = await own.classes();
  timeline.finish();
  const calls = Array.from({ length: timeline.calls.lastStartedBy(timeline.last) + 1 }, (_, id) =>
    timeline.calls.at(id),
  );
  expect(calls.map(({ operation }) => operation)).toEqual(
    expect.arrayContaining(['constructor', 'say', 'f', 'showPosition']),
  );
  expect(calls.filter(({ to, operation }) => !ownerOf(model, to.split(':')[1], operation))).toEqual(
    [],
  );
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
  ['an exception', 'maze[-1][0];', 'TypeError'],
  ['a thrown text', 'throw "oops";', 'oops'],
])('%s ends at its line, with the steps so far', async (_, line, words) => {
  const { fault, events } = await traced(
    `function solveMaze(r, c, depth) {\n  showPosition(r, c, depth);\n  ${line}\n}`,
  );
  expect(fault?.problem).toContain(words);
  expect(line.startsWith('solveMaze') ? [2, 3] : [3]).toContain(fault?.line);
  expect(events).toContainEqual(['lab', 2, 'showPosition', [1, 1, 0]]);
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
  expect((await traced(text, { ...example.run, seed: 2 })).events).not.toContainEqual([
    'print',
    1,
    first[1],
  ]);
});
