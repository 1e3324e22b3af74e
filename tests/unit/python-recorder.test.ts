import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as battleship from '../../src/labs/battleship/harness.ts';
import { lab as battleshipLab } from '../../src/labs/battleship/lab.ts';
import * as maze from '../../src/labs/maze/harness.ts';
import { lab as mazeLab } from '../../src/labs/maze/lab.ts';
import { openTrace } from '../../src/labs/recorded/traced-run.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import { isInstalled } from '../../src/setup/readers.js';
import { memoryJson } from '../../src/trace/memory-json.ts';
import { checkedPython, cpythonOutput, python, tracedPython } from '../support/python.ts';
import { generatedPython } from '../support/python-programs.ts';
import { outputOf, timelineOfTrace } from '../support/recorder.ts';
import { PYTHON_BOT, PYTHON_SOLVER } from '../support/students.ts';

const TRAPS = 'tests/fixtures/python-traps';
const printed = async (files, settings = {}) => outputOf(await tracedPython(files, settings));
const momentsOf = (timeline) =>
  Array.from({ length: timeline.last + 1 }, (_, step) => timeline.momentAt(step));
const captionsOf = (timeline) =>
  momentsOf(timeline)
    .map(({ caption }) => caption)
    .join('\n');

describe.skipIf(!isInstalled('python3'))('the memory is true, and the output CPython’s', () => {
  test.each(readdirSync(TRAPS))('%s', async (name) => {
    const text = readFileSync(`${TRAPS}/${name}`, 'utf8');
    const [trace, slow] = [await tracedPython(text), await checkedPython(text)];
    expect([trace.fault, slow.fault]).toEqual([undefined, undefined]);
    expect(outputOf(trace)).toBe(cpythonOutput(text));
  });

  test('packages, arguments, input and data files', async () => {
    const files = {
      'main.py': `import sys, csv, queue
from shop import stock
from shop.till import total
with open("prices.csv") as file:
    for name, price in csv.reader(file):
        stock.prices[name] = float(price)
print(total(input("What? ").split()), sys.argv[1:], queue.OWN, sys.stdin.read())`,
      'queue.py': 'OWN = True',
      'shop/__init__.py': '',
      'shop/stock.py': 'prices = {}',
      'shop/till.py':
        'from . import stock\ndef total(names):\n  return sum(stock.prices[name] for name in names)',
      'prices.csv': 'tea,1.5\nthé,2\n',
    };
    const settings = { args: ['a b'], typed: ['tea thé', 'rest'], isInputEnded: true };
    const trace = await tracedPython(files, settings);
    expect(outputOf(trace)).toBe(cpythonOutput(files, settings));
    expect(trace.routines.map(({ name }) => name)).toContain('total');
    expect(trace.files.map(({ name }) => name)).not.toContain('csv.py');
  });

  test('generated programs', async () => {
    await fc.assert(
      fc.asyncProperty(generatedPython, async (text) => {
        const trace = await checkedPython(text);
        expect([trace.fault, outputOf(trace)]).toEqual([undefined, cpythonOutput(text)]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

test('what sort and heapq change shows on the step after their line', async () => {
  const trace = await tracedPython(
    'import heapq\na = [3, 1, 2]\na.sort(reverse=True)\nheapq.heappush(a, 0)\npass',
  );
  const lists = momentsOf(timelineOfTrace(trace)).map(
    ({ context }) => Object.values(memoryJson(context.memory).objects)[0]?.items,
  );
  expect(lists.slice(2, 5)).toEqual([
    [3, 1, 2],
    [3, 2, 1],
    [0, 3, 1, 2],
  ]);
});

test('values are in Python’s spelling', async () => {
  const trace = await tracedPython(`def f(*values): return values\nf(None, True, "a", 2.0, (1,))`);
  expect(captionsOf(timelineOfTrace(trace))).toContain("(None, True, 'a', 2.0, (1,))");
});

test('a program waits for a line, or meets the end of its input', async () => {
  expect(await tracedPython('input()')).toMatchObject({ status: 'waiting', fault: undefined });
  expect(await printed('print(open(0).read())', { typed: ['a'], isInputEnded: true })).toBe(
    'a\n\n',
  );
  const { fault } = await tracedPython('\ninput()', { isInputEnded: true });
  expect(fault).toMatchObject({ line: 2, problem: expect.stringContaining('EOFError') });
});

test('chance follows the seed, and nothing of one run is left for the next', async () => {
  const looking = `import os, random, math, time
print(random.random(), random.Random().random(), {"a", "b", "c"}, object(), time.time(), math.pi)
print(os.listdir(), os.listdir("/tmp"), os.listdir("/dev"))`;
  const first = await printed(looking);
  await printed(`import os, math, time
math.pi = 3; time.sleep(9); open("/tmp/a", "w"); open("b", "w"); os.rename("/dev", "/tmp/dev")`);
  expect(await printed(looking)).toBe(first);
  expect(await printed(looking, { seed: 2 })).not.toBe(first);
});

test('Python starts from bytecode, and its library still has its sources', async () => {
  const text = `import inspect, json
print(json.__file__.rpartition("/")[2], inspect.getsource(json.loads)[:9])`;
  expect(await printed(text)).toBe('__init__.pyc def loads\n');
});

test('the files that it wrote are known, closed or not', async () => {
  const { written } = await tracedPython({
    'main.py': 'import os\nos.remove("old.txt")\nfile = open("new.txt", "w")\nfile.write("é")',
    'old.txt': 'a',
    'same.txt': 'b',
  });
  expect(written).toEqual([{ name: 'old.txt' }, { name: 'new.txt', text: 'é' }]);
});

test('runaway recursion is blamed on the call', async () => {
  expect((await tracedPython('def f():\n  f()\nf()')).fault).toMatchObject({ line: 2 });
});

test('a cached function recurses deeply, and a textbook’s array works', async () => {
  const text = `import ctypes, functools, sys
sys.setrecursionlimit(9000)
@functools.cache
def count(n): return n and count(n - 1) + 1
cells = (2 * ctypes.py_object)()
cells[0] = count(3000)
print(cells[0])`;
  expect(await printed(text)).toBe('3000\n');
});

test.each([
  ['import numpy as np', 'there is no module numpy'],
  ['from turtle import *', 'turtle is not available'],
  ['import tkinter', 'no window'],
  ['print "a"', 'cannot be read'],
  ['{}["a"]', "KeyError: 'a'"],
  ['while True: pass', 'step limit'],
  ['f = lambda: f(); f()', 'RecursionError'],
  ['[0] * 10**9', 'memory'],
  ['10**10**8', 'budget'],
  ['import socket; socket.socket()', 'no network'],
  ['import _pyodide_core; _pyodide_core.to_js([])', 'outside Python'],
  ['import ctypes; ctypes.memmove(0, 0, 0)', 'outside Python'],
  ['open("big", "w").truncate(10**9)', '64 MB'],
])('%s ends at its line, with the steps so far', async (line, words) => {
  const trace = await tracedPython(`print("before")\n${line}`, { maxSteps: 5000 });
  expect(trace.fault).toMatchObject({ line: 2, problem: expect.stringContaining(words) });
  expect(outputOf(trace)).toBe(words === 'cannot be read' ? '' : 'before\n');
});

describe('assignments', () => {
  async function stepped(lab, harness, text: string) {
    const { run } = openExample(lab, lab.examples[0]);
    const trace = await harness.trace({ name: 'mine.py', text }, run, python);
    const { timeline } = await openTrace(lab, run, trace);
    timeline.finish();
    return { fault: trace.fault, captions: captionsOf(timeline) };
  }

  test('a solver is told of in its own words', async () => {
    const { captions } = await stepped(mazeLab, maze, PYTHON_SOLVER);
    expect(captions).toContain('end_square is now True.');
    expect(captions).toMatch(/Solved: a path of 24 moves[^\n]*$/);
  });

  test('a solver that marks nothing is stopped', async () => {
    const { fault } = await stepped(mazeLab, maze, PYTHON_SOLVER.replace('= True', '= False'));
    expect(fault.problem).toContain('the same squares again and again');
  });

  test('a bot sinks the fleet, and a shot off the board ends at its line', async () => {
    expect((await stepped(battleshipLab, battleship, PYTHON_BOT)).captions).toContain('are sunk');
    const { fault } = await stepped(battleshipLab, battleship, PYTHON_BOT.replace('% 15', '+ 15'));
    expect(fault).toMatchObject({ line: 8, problem: expect.stringContaining('15') });
  });
});
