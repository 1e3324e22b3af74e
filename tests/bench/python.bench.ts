import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { newSandbox } from '../../src/node/sandbox.ts';
import { folderWith } from '../support/command.ts';
import { alternate, atMost } from './measure.ts';

/** Builds a search tree of so many nodes, and then searches and changes it for so many turns. */
const tree = (nodes: number, turns: number) => `
class Node:
    def __init__(self, key):
        self.key, self.left, self.right, self.visits = key, None, None, []
def build(low, high):
    if low >= high: return None
    node = Node((low + high) // 2)
    node.left, node.right = build(low, node.key), build(node.key + 1, high)
    return node
def visit(node, key):
    while node.key != key:
        node = node.left if key < node.key else node.right
    node.visits.append(key)
    node.key = node.visits.pop()
root = build(0, ${nodes})
"the work begins"
for turn in range(${turns}):
    visit(root, turn * 7919 % ${nodes})
`;
/** Each node has a list. */
const NODES_IN_1000_OBJECTS = 500;

const sandbox = newSandbox();

async function record(text: string): Promise<number> {
  const input = { files: [{ name: 'main.py', text }], main: 'main.py', args: [], typed: [] };
  const data = { input, seed: 1, maxSteps: 2_000_000 };
  const trace = await sandbox.do({ lab: 'program', task: 'trace', code: input.files[0], data });
  if (trace.fault) throw new Error(trace.fault.problem);
  return trace.steps;
}

/** The microseconds of a step among all the nodes: the work's time, without that of the building. */
async function stepCosts(...sizes: number[]) {
  const texts = sizes.flatMap((nodes) => [tree(nodes, 10_000), tree(nodes, 0)]);
  const steps: number[] = [];
  const times = await alternate(
    3,
    ...texts.map((text, index) => async () => (steps[index] = await record(text))),
  );
  return sizes.map(
    (_, at) => (1000 * (times[2 * at] - times[2 * at + 1])) / (steps[2 * at] - steps[2 * at + 1]),
  );
}

async function walkerCost(): Promise<number> {
  const pyodide = await loadPyodide();
  const walk = pyodide.runPython(readFileSync('tests/bench/heap_walker.py', 'utf8'));
  const [building, work] = tree(NODES_IN_1000_OBJECTS, 20).split('"the work begins"');
  let steps = 0;
  const [time] = await alternate(3, () => (steps = walk(building, work)));
  return (1000 * time) / steps;
}

export default async function* () {
  const [loading, again] = [await timed(), await timed()];
  yield atMost('A second Python run, against the first, which loads Python', [again, loading], 0.1);

  const [few, many] = await stepCosts(NODES_IN_1000_OBJECTS, 10 * NODES_IN_1000_OBJECTS);
  const walking = await walkerCost();
  const rate = (cost: number) => Math.round(1e6 / cost).toLocaleString('en');
  yield {
    what: 'Python’s steps a second among 1,000 live objects, against a recorder that walks the heap',
    measured: `${(walking / few).toFixed(0)} × (${rate(few)} against ${rate(walking)})`,
    target: 'at least 30 ×',
    holds: walking / few >= 30,
  };
  yield atMost('A Python step among 10,000 live objects, against 1,000', [many, few], 2, 'µs');

  using folder = folderWith({ 'tree.py': tree(NODES_IN_1000_OBJECTS, 50_000) });
  const start = performance.now();
  const { steps, status } = folder
    .chalkstep(['run', 'tree.py', '--json', '-o', 'a.run.json'])
    .json();
  const seconds = (performance.now() - start) / 1000;
  const megabytes = folder.bytes('a.run.json').length / 2 ** 20;
  yield {
    what: 'A long Python run, loaded, recorded, replayed and saved by the command',
    measured: `${steps.toLocaleString('en')} steps in ${seconds.toFixed(1)} s and ${megabytes.toFixed(1)} MB`,
    target: 'a million steps',
    holds: status === 'done' && steps >= 1_000_000,
  };
}

async function timed(): Promise<number> {
  const start = performance.now();
  await record('print(1)');
  return performance.now() - start;
}
