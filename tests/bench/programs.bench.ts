import { readFileSync } from 'node:fs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { chromium } from '@playwright/test';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { newSandbox } from '../../src/node/sandbox.ts';
import { findBrowser } from '../../src/setup/browser.js';
import { Timeline } from '../../src/timeline/timeline.ts';
import { traceSource } from '../../src/trace/trace-source.ts';
import { WATCHING } from '../../src/trace/watches.ts';
import { folderWith, startServer } from '../support/command.ts';
import { FRAME, openFile, seeksOf } from './frames.ts';
import { alternate, atMost } from './measure.ts';

/** The gallery's merge sort, on as many numbers as take a million steps. */
const MERGE_SORT = readFileSync('src/labs/program/gallery/merge-sort.js.txt', 'utf8').replace(
  /console\.log.*/,
  'const numbers = [];\nfor (let n = 0; n < 17500; n++) numbers.push(Math.floor(Math.random() * 1e5));\nsort(numbers);',
);

/** The same 200,000 steps of work, beside so many objects that stay alive. */
const churn = (live: number) => `
  class Node { constructor(key) { this.key = key; this.next = null } }
  const nodes = JSON.parse('[' + '{"key":0,"next":null},'.repeat(${live}) + 'null]');
  for (let turn = 0; turn < 25000; turn++) {
    const node = nodes[(turn * 7919) % ${live}];
    node.next = new Node(turn);
    nodes.push(nodes.pop());
  }`;

const sandbox = newSandbox();

function record(text: string) {
  const input = { files: [{ name: 'main.js', text }], main: 'main.js', args: [], typed: [] };
  const data = { input, seed: 1, maxSteps: 2_000_000 };
  return sandbox.do({ lab: 'program', task: 'trace', code: input.files[0], data });
}

function indexed(trace) {
  const told = (context) => ({ context, caption: '' });
  const source = traceSource(trace, { first: {}, apply: told, last: told });
  const program = { source, listing: {}, opening: '', actor: ':main.js', watching: WATCHING };
  const timeline = new Timeline(program, [], 2_000_000);
  if (timeline.finish() !== 'done' || trace.fault) throw new Error(JSON.stringify(trace.fault));
  return timeline;
}

export default async function* () {
  const plain = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  const [recording, unrecorded] = await alternate(
    3,
    () => record(MERGE_SORT),
    () => plain.unwrapResult(plain.evalCode(`{${MERGE_SORT}}`)).dispose(),
  );
  yield {
    what: 'Recording a merge sort of a million steps, against QuickJS running it unrecorded',
    measured: `${(recording / unrecorded).toFixed(0)} × (${(recording / 1000).toFixed(1)} against ${(unrecorded / 1000).toFixed(2)} s)`,
    target: 'none',
    holds: true,
  };
  const [many, few] = await alternate(
    3,
    ...[100_000, 10_000].map((live) => async () => indexed(await record(churn(live)))),
  );
  yield atMost(
    'Recording and replaying 200,000 steps among 100,000 live objects, against 10,000',
    [many, few],
    2,
  );

  using folder = folderWith({ 'sort.js': MERGE_SORT });
  const { steps } = folder
    .chalkstep(['run', 'program', 'sort.js', '--json', '-o', 'sort.run.json'])
    .json();
  if (steps < 1_000_000) throw new Error(`The run has only ${steps} steps.`);
  const saved = folder.read('sort.run.json');
  yield {
    what: `That run's file, of ${steps} steps`,
    measured: `${(saved.length / 2 ** 20).toFixed(1)} MB`,
    target: 'under 20 MB',
    holds: saved.length < 20 * 2 ** 20,
  };

  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    await page.goto(`${server.url}#/program`);
    await page.getByRole('tab', { name: 'Memory', selected: true }).waitFor();
    const start = performance.now();
    await openFile(page, 'sort.run.json', saved);
    const whole = new RegExp(`of ${steps.toLocaleString('en')}$`);
    await page.getByText(whole).waitFor({ timeout: 300_000 });
    const seconds = (performance.now() - start) / 1000;
    const seek = await seeksOf(page);
    yield {
      what: `A random seek in it, drawing code and memory, 95th percentile (it reopens in ${seconds.toFixed(1)} s)`,
      measured: `${seek.toFixed(1)} ms`,
      target: 'one frame, 16.7 ms',
      holds: seek <= FRAME,
    };
    const tools = await page.context().newCDPSession(page);
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    const megabytes = (usedSize + backingStorageSize) / 1e6;
    yield {
      what: "The page's whole heap after those seeks",
      measured: `${megabytes.toFixed(0)} MB`,
      target: 'under 200 MB',
      holds: megabytes < 200,
    };
  } finally {
    await browser.close();
    server.stop();
  }
}
