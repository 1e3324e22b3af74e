import mermaid from 'mermaid';
import { describe, expect, test } from 'vitest';
import { activityAt } from '../../src/diagrams/class/activity.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { printScene, viewsOf } from '../../src/diagrams/view.ts';
import { sequenceText } from '../../src/export/text/diagram-text.ts';
import { MERMAID } from '../../src/export/text/notation.ts';
import { openRunFile } from '../../src/labs/runs/saved-run.ts';
import { lastMoment, outcomeOf } from '../../src/timeline/run.ts';
import { writeRunFile } from '../../src/timeline/run-file.ts';
import { memoryJson } from '../../src/trace/memory-json.ts';
import { GALLERY, recorded } from '../support/programs.ts';
import { checkedTrace, nodeOutput, outputOf } from '../support/recorder.ts';

const resultOf = ({ lab, timeline }) => outcomeOf(lab, timeline).result;
const momentsOf = ({ timeline }) =>
  Array.from({ length: timeline.last + 1 }, (_, step) => timeline.momentAt(step));
const memoryAtEnd = ({ timeline }) => memoryJson(lastMoment(timeline).context.memory);

describe.each(Object.entries(GALLERY))('the gallery’s %s', (_, files) => {
  test('has a true memory at every step, and prints what Node prints', async () => {
    const [[name, text]] = Object.entries(files);
    const { transform } = await import('sucrase');
    const plain = name.endsWith('.ts')
      ? transform(text, { transforms: ['typescript'] }).code
      : text;
    expect(outputOf(await checkedTrace(files))).toBe(nodeOutput(plain));
  });

  test('asks questions whose answers are among their choices, and later in the run', async () => {
    const opened = await recorded(files);
    const asked = momentsOf(opened).flatMap((moment) => {
      const question = opened.parts.questionAt(moment, opened.timeline);
      return question ? [{ ...question, step: moment.step }] : [];
    });
    expect(asked.length).toBeGreaterThan(0);
    for (const { choices, answer, answerStep, step } of asked) {
      expect(choices).toContain(answer);
      expect(new Set(choices).size).toBeGreaterThan(1);
      expect(answerStep).toBeGreaterThan(step);
    }
  });
});

test('a prediction is of a result, a value or the next line', async () => {
  const opened = await recorded(GALLERY['binary-search']);
  const answers = Object.fromEntries(
    momentsOf(opened)
      .flatMap((moment) => opened.parts.questionAt(moment, opened.timeline) ?? [])
      .map(({ prompt, answer }) => [prompt.split(' ').slice(0, 3).join(' '), answer])
      .reverse(),
  );
  expect(answers).toMatchObject({
    'What does search([2,': '5',
    'What is mid': '4',
    'Which line comes': 'Line 7: const mid = Math.floor((low + high) / 2…',
  });
});

test('the right number has no usual place among the choices', async () => {
  const opened = await recorded('let a = 9;\nfor (let n = 0; n < 40; n++)\n  a = a + 7;');
  const places = momentsOf(opened)
    .flatMap((moment) => opened.parts.questionAt(moment, opened.timeline) ?? [])
    .filter(({ prompt }) => prompt.startsWith('What is a'))
    .map(({ choices, answer }) => choices.indexOf(answer));
  for (const place of [1, 2, 3])
    expect(places.filter((one) => one === place).length).toBeGreaterThan(4);
});

test('a line’s step comes before the line runs, and two names for one list are one object', async () => {
  const opened = await recorded('const a = [1];\nconst b = a;\nb.push(NaN);');
  expect(
    momentsOf(opened).map(({ context }) => memoryJson(context.memory).frames[0]?.variables),
  ).toEqual([
    undefined,
    undefined,
    { a: { ref: 2 } },
    { a: { ref: 2 }, b: { ref: 2 } },
    { a: { ref: 2 }, b: { ref: 2 } },
  ]);
  expect(memoryAtEnd(opened).objects).toEqual({
    2: { type: 'Array', items: [1, { text: 'NaN' }] },
  });
});

test('drawing runs no getter, trap or toString of the user’s', async () => {
  const opened = await recorded(`let runs = 0; const count = () => (runs++, 'x');
    const one = { get size() { return count() }, toString: count, toJSON: count };
    const trap = new Proxy([], { get: count, ownKeys: count, getPrototypeOf: count, has: count });
    const all = new Map([[one, trap]]); (function (first, second) { return first })(trap, one);
    console.log(runs)`);
  expect(resultOf(opened).output).toBe('0\n');
});

test('a call is drawn with the parameters that it was written with', async () => {
  const { timeline } = await recorded('function b({ x, y }, ...rest) {}\nb({ x: 1, y: 2 }, 3, 4);');
  expect(timeline.calls.at(0).values).toEqual(['{x: 1, y: 2}', '...[3, 4]']);
});

test.each([
  'const size = (link) => 1 + (link.next?.size() ?? 0); let head = null; for (let i = 0; i < 3000; i++) head = { next: head, size() { return size(this) } }; console.log(size(head))',
  'function all(n) { if (!n) return [0]; for (const one of all(n - 1)) return [one + 1] } console.log(all(3000)[0])',
  'function pair(n) { if (!n) return [0]; const [one] = pair(n - 1); return [one + 1] } console.log(pair(3000)[0])',
])('recursion goes deeper than QuickJS’s own stack: %#', async (text) =>
  expect(resultOf(await recorded(text))).toEqual({ output: '3000\n', exitCode: 0 }),
);

describe('input', () => {
  const READLINE = `const lines = require('node:readline').createInterface({ input: process.stdin, output: process.stdout });`;
  test.each([
    ['prompt', `const a = prompt('A? '), b = prompt('B? '); console.log(+a + +b)`, 'A? B? 7\n'],
    [
      'question',
      `${READLINE} lines.question('A? ', (a) => lines.question('B? ', (b) => { console.log(+a + +b); lines.close() }))`,
      'A? B? 7\n',
    ],
    [
      'promises',
      `import readline from 'node:readline/promises'; const lines = readline.createInterface(process.stdin, process.stdout); const a = await lines.question('A? '); await new Promise((done) => setTimeout(done, 5000)); console.log(+a + +(await lines.question('B? '))); lines.close()`,
      'A? B? 7\n',
    ],
    [
      'for await',
      `${READLINE} (async () => { let sum = 0; for await (const line of lines) if ((sum += +line) > 5) break; console.log(sum) })()`,
      '7\n',
    ],
  ])('by %s waits for a line, and goes on through the same steps', async (_, text, output) => {
    const [waiting, done] = [
      await recorded(text, { typed: ['3'] }),
      await recorded(text, { typed: ['3', '4'] }),
    ];
    expect(waiting.timeline.status).toBe('waiting');
    expect(resultOf(waiting).exitCode).toBeNull();
    expect([done.timeline.status, resultOf(done)]).toEqual(['done', { output, exitCode: 0 }]);
    const captions = momentsOf(done).map(({ caption }) => caption);
    expect(captions.slice(0, waiting.timeline.last + 1)).toEqual([
      ...momentsOf(waiting)
        .slice(0, -1)
        .map(({ caption }) => caption),
      'Read "4".',
    ]);
  });

  test.each([
    `${READLINE} const all = []; lines.on('line', (line) => all.push(line)).on('close', () => console.log(all))`,
    `console.log(require('fs').readFileSync(0, 'utf8').split('\\n'), process.argv.slice(2))`,
    `let all = ''; process.stdin.on('data', (chunk) => (all += chunk)).on('end', () => console.log(all))`,
  ])('that ends is read as Node reads it: %#', async (text) => {
    const given = { typed: ['a', 'b c'], args: ['x', '-y'] };
    const opened = await recorded(text, { ...given, isInputEnded: true });
    expect(resultOf(opened).output).toBe(nodeOutput(text, given));
  });
});

describe('a fault', () => {
  test('keeps the steps before it, with the stack as it was, and names its file and line', async () => {
    const opened = await recorded({
      'main.js': "console.log('before');\nrequire('./lib/deep.js')({});",
      'lib/deep.js':
        'module.exports = function look(node) {\n  return [\n    node.left.key,\n  ];\n};',
    });
    expect(resultOf(opened)).toEqual({
      output: 'before\n',
      exitCode: 1,
      error: { message: expect.stringMatching(/^TypeError/), file: 'lib/deep.js', line: 3 },
    });
    expect(memoryAtEnd(opened).frames.at(-1)).toMatchObject({
      function: 'look',
      file: 'lib/deep.js',
    });
  });

  test.each([
    [
      'a rejection that nothing handles',
      'async function f() {\n  await 1;\n  throw new RangeError("late");\n}\nf();',
      3,
      'RangeError: late',
    ],
    ['an error in a timer', 'setTimeout(() => {\n  null.x;\n}, 1e9);', 2, 'TypeError'],
    ['a package', "let a;\nimport chalk from 'chalk';", 2, '"chalk" cannot be imported'],
    ['a slip of syntax', 'let a;\nlet b = ;', 2, 'cannot be read'],
    ['runaway recursion', 'function f(n) {\n  return f(n + 1);\n}\nf(0);', 2, '50,000 calls'],
    [
      'recursion through constructors',
      'class A {\n  constructor() { new A() }\n}\nnew A();',
      2,
      'too deep',
    ],
    ['a growing text', 'let s = "x";\nfor (;;) s = (s + s).toUpperCase();', 2, 'memory'],
    [
      'endless output',
      'const line = "x".repeat(9999);\nwhile (true) {\n  console.log(line);\n}',
      2,
      '5,000,000 characters',
    ],
    ['a runaway pattern', 'let a;\n/(a+)+$/.test("a".repeat(60) + "b");', 2, 'budget'],
    [
      'a runaway pattern in a promise',
      'Promise.resolve().then(() => {\n/(a+)+$/.test("a".repeat(60) + "b") });',
      2,
      'budget',
    ],
  ])('by %s is told with its line', async (_, text, line, words) => {
    expect(resultOf(await recorded(text)).error).toEqual({
      message: expect.stringContaining(words),
      file: 'main.js',
      line,
    });
  });

  test.each([1000, 1001, 1002, 1003])(
    'at a limit of %d steps blames the loop that does not end',
    async (maxSteps) => {
      const opened = await recorded(
        `function helper() {
        for (let i = 0; i < 30; i++) Math.abs(i);
      }
      for (const round of [1, 2]) {
        if (round === 1) continue;
        while (round > 0) {
          try { helper() } catch {}
        }
      }`,
        { maxSteps },
      );
      expect([opened.timeline.status, opened.timeline.last]).toEqual(['limit', maxSteps]);
      expect(resultOf(opened).error.line).toBe(6);
    },
  );

  test('is not what process.exit is, and nothing runs after that', async () => {
    const opened = await recorded('try { process.exit(3) } finally { console.log("late") }');
    expect(resultOf(opened)).toEqual({ output: '', exitCode: 3 });
  });
});

test('time is virtual, and chance follows the seed', async () => {
  const text =
    'const start = Date.now(); setTimeout(() => console.log(Date.now() - start, Math.random()), 864e5)';
  const outputs = await Promise.all(
    [1, 1, 2].map(async (seed) => resultOf(await recorded(text, { seed })).output),
  );
  expect(outputs[0]).toMatch(/^86400000 0\./);
  expect([outputs[1] === outputs[0], outputs[2] === outputs[0]]).toEqual([true, false]);
});

test('a saved run opens with the same steps, from its trace alone', async () => {
  const opened = await recorded(GALLERY['search-tree']);
  const saved = JSON.parse(writeRunFile(opened.lab, opened.run, opened.timeline));
  saved.input.files[0].text = 'for (;;);';
  const again = await openRunFile(JSON.stringify(saved));
  expect(again.check()).toBeUndefined();
  expect(memoryAtEnd(again)).toEqual(memoryAtEnd(opened));
  const later = JSON.stringify({ ...saved, trace: saved.trace.replace(/^2/, '3') });
  await expect(openRunFile(later)).rejects.toThrow('format version 3');
});

describe('the diagrams', () => {
  const SHOP = `class Item {}
    class Shop extends Item { constructor() { super(); this.stock = [new Item()] } sell() { throw new RangeError('sold out') } }
    const shops = [new Shop(), new Shop()];
    try { shops[1].sell() } catch {}`;

  test('have a lifeline for each object, with its creation and its exception', async () => {
    const { timeline } = await recorded(SHOP);
    const text = sequenceText(timeline, { from: 0, to: timeline.last }, MERMAID);
    const plain = text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code));
    expect(plain.match(/(?<=create participant p\d as ).*/g)).toEqual([
      'shop1 : Shop',
      'item1 : Item',
      'shop2 : Shop',
      'item2 : Item',
    ]);
    expect(plain).toContain('p3 --x p0: throws RangeError: sold out');
    await expect(mermaid.parse(text)).resolves.toBeTruthy();
  });

  test('follow the cursor through the classes', async () => {
    const { timeline, parts } = await recorded(SHOP);
    const model = await parts.classes();
    const running = momentsOf({ timeline }).map(
      ({ step }) => activityAt(model, timeline, step).running?.owner,
    );
    expect(new Set(running)).toEqual(new Set([undefined, 'Shop', 'Item']));
  });

  test('draw only what is near, of 3,000 objects that call each other', async () => {
    const { timeline, parts } =
      await recorded(`class Link { constructor(next) { this.next = next } size() { return this.next ? 1 + this.next.size() : 1 } }
      let head = null; for (let i = 0; i < 3000; i++) head = new Link(head); head.size()`);
    const painter = await viewsOf(parts)
      .find(({ id }) => id === 'sequence')
      .prepare(timeline);
    const scene = printScene(timeline, timeline.momentAt(timeline.last - 3100), LIGHT);
    const { description } = painter.figure({
      ...scene,
      medium: 'screen',
      room: { width: 700, height: 500 },
    });
    expect(timeline.calls.lifelines.size).toBe(3001);
    expect(description).toMatch(/between link50, link51, .* and 2,99\d more/);
  });
});
