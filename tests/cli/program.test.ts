import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

const TREE = {
  'tree/main.js': `import { readFileSync } from 'node:fs';
import { insert } from './lib/tree.js';
let root = null;
for (const key of readFileSync('keys.txt', 'utf8').trim().split('\\n')) root = insert(root, +key);
console.log(root.key, process.argv[2], prompt('Name? '));
`,
  'tree/lib/tree.js': `class Node {
  left = null;
  constructor(key) { this.key = key; }
}
export function insert(node, key) {
  if (!node) return new Node(key);
  node.left = insert(node.left, key);
  return node;
}
`,
  'tree/keys.txt': '50\r\n40\r\n',
};

test('a file, a folder and a zip give the same run, with its arguments, its data and its input', () => {
  const zip = zipSync(
    Object.fromEntries(Object.entries(TREE).map(([name, text]) => [name, strToU8(text)])),
  );
  using folder = folderWith({ ...TREE, 'tree.zip': zip });
  const outcomes = [['program', 'tree/main.js'], ['program', 'tree'], ['tree'], ['tree.zip']].map(
    (words) => folder.chalkstep(['run', ...words, '--arg', 'x', '--send', 'Ada', '--json']).json(),
  );
  expect(outcomes[0]).toMatchObject({
    lab: 'program',
    status: 'done',
    result: { output: 'Name? 50 x Ada\n', exitCode: 0 },
  });
  expect(new Set(outcomes.map((one) => JSON.stringify(one))).size).toBe(1);
});

test('--send leaves the input open, --stdin ends it, and a saved run goes on with more', () => {
  using folder = folderWith({
    'sum.js':
      'let sum = 0;\nfor (let line; (line = prompt()) !== null; ) console.log((sum += +line));',
  });
  const run = (...words: string[]) =>
    folder.chalkstep(['run', 'program', ...words, '--json'], '4\n').json();
  expect(run('sum.js', '--send', '3', '-o', 'a.run.json')).toMatchObject({
    status: 'waiting',
    result: { output: '3\n' },
  });
  expect(run('a.run.json').status).toBe('waiting');
  expect(run('a.run.json', '--stdin', '-')).toMatchObject({
    status: 'done',
    result: { output: '3\n7\n' },
  });
});

test('the steps name their files and lines, and the memory saves as JSON', () => {
  using folder = folderWith(TREE);
  folder.chalkstep(['run', 'tree', '-o', 'tree.run.json']);
  folder.chalkstep(['export', 'tree.run.json', '--view', 'steps', '-o', 'steps.json']);
  const { step, file, line } = JSON.parse(folder.read('steps.json')).find(({ caption }) =>
    caption.includes('node.left = '),
  );
  expect([file, line]).toEqual(['lib/tree.js', 7]);
  folder.chalkstep([
    'export',
    'tree.run.json',
    '--view',
    'memory',
    '--step',
    String(step),
    '-o',
    'memory.json',
  ]);
  const { frames, objects } = JSON.parse(folder.read('memory.json'));
  const { root } = frames[0].variables;
  expect(frames[1]).toEqual({ function: 'insert', file, line, variables: { node: root, key: 40 } });
  expect(objects).toEqual({ [root.ref]: { type: 'Node', fields: { left: null, key: 50 } } });
});

test('a fault and the step limit give the line and the status 1, and the run is saved', () => {
  using folder = folderWith({
    'bad.ts': 'console.log("a");\nconst n: any = null;\nn.x;',
    'loop.js': '\nwhile (true) {}',
  });
  const bad = folder.chalkstep(['run', 'program', 'bad.ts', '-o', 'bad.run.json']);
  expect([bad.status, bad.out]).toEqual([1, 'a\n']);
  expect(bad.err).toMatch(/^bad.ts:3:1: TypeError/);
  expect(JSON.parse(folder.read('bad.run.json')).outcome.steps).toBe(5);
  const loop = folder.chalkstep(['run', 'program', 'loop.js', '--max-steps', '50', '--json']);
  expect(loop.json()).toMatchObject({ status: 'limit', steps: 50, result: { error: { line: 2 } } });
  expect([loop.status, loop.err]).toEqual([1, expect.stringContaining('--max-steps')]);
});

test('a program writes only to a copy, and reads nothing that did not come with it', () => {
  using folder = folderWith({
    'app/main.js': `const fs = require('fs'); fs.writeFileSync('data.txt', 'new');
      console.log(fs.readFileSync('data.txt', 'utf8'), fs.existsSync('../' + 'other.txt'), '\\x1b[2J')`,
    'app/data.txt': 'old',
    'other.txt': 'private',
  });
  expect(folder.chalkstep(['run', 'app']).out).toBe('new false ␛[2J\n');
  expect(folder.read('app/data.txt')).toBe('old');
});

test('a lab’s id wins over a folder, and a module that is no machine is shown the way', () => {
  using folder = folderWith({
    'maze/main.js': 'console.log(1)',
    'plain.js': 'export const a = 1;',
  });
  expect(folder.chalkstep(['run', 'maze', '--json']).json().lab).toBe('maze');
  expect(folder.chalkstep(['run', 'plain.js']).err).toContain('chalkstep run program plain.js');
});

test('a report has the sources with their numbers, what was typed, and the memory', () => {
  using folder = folderWith(TREE);
  folder.chalkstep(['run', 'tree', '--arg', 'x', '--send', 'Ada', '-o', 'a.run.json']);
  expect(folder.chalkstep(['report', 'a.run.json', '-o', 'a.md']).err).not.toContain('no view');
  const report = folder.read('a.md');
  expect(report).toContain('| Typed | "Ada" |');
  expect(report).toMatch(/lib\/tree\.js:\n\n {4}1 {2}class Node \{/);
  expect(report).toContain('    Name? Ada\n    50 x Ada');
  expect(report).toMatch(/!\[.*Memory at step \d+\. The program has ended/);
});
