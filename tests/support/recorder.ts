import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { quickJs } from '../../src/sandbox/box.ts';
import { recordProgram } from '../../src/sandbox/program.ts';
import { Timeline } from '../../src/timeline/timeline.ts';
import { streamText } from '../../src/trace/console.ts';
import { memoryJson } from '../../src/trace/memory-json.ts';
import { traceSource } from '../../src/trace/trace-source.ts';
import guest from './oracle-guest.ts?guest';
import pythonGuest from './oracle_guest.py?raw';

const wasm = await WebAssembly.compile(
  readFileSync('node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm'),
);

export const javascript = quickJs(wasm);

export type Files = string | Record<string, string>;

/** A text is `main.js`; of several files, the first is the main one. */
export function programOf(given: Files, settings = {}) {
  const files = Object.entries(typeof given === 'string' ? { 'main.js': given } : given).map(
    ([name, text]) => ({ name, text }),
  );
  return { files, main: files[0].name, args: [], typed: [], isInputEnded: false, ...settings };
}

export function traced(given: Files, settings = {}, runtime = javascript, slowly?) {
  return recordProgram(
    { seed: 1, maxSteps: 2_000_000, ...programOf(given, settings) },
    runtime,
    slowly,
  );
}

export function timelineOfTrace(trace) {
  const told = (context) => ({ context, caption: '' });
  const source = traceSource(trace, { first: {}, apply: told, last: told });
  const timeline = new Timeline({ source, listing: {}, opening: '', actor: ':main' }, [], 1e8);
  timeline.finish();
  return timeline;
}

export function outputOf(trace): string {
  const timeline = timelineOfTrace(trace);
  return streamText(timeline.momentAt(timeline.last).context.console, 'output');
}

export function nodeOutput(given: Files, settings = {}): string {
  return outputBy(process.execPath, given, settings);
}

/** What a program prints when a command runs it unrecorded. */
export function outputBy(command: string, given: Files, { args = [], typed = [] } = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'chalkstep-'));
  const { files, main } = programOf(given);
  try {
    for (const { name, text } of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const input = typed.map((line) => `${line}\n`).join('');
    return execFileSync(command, [main, ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Numbers the objects in the order in which a walk meets them, so that two memories can be compared. */
export function canonical({ frames, objects }) {
  const numbers = new Map();
  const datum = (value) => {
    if (value?.ref === undefined) return value;
    if (!numbers.has(value.ref)) numbers.set(value.ref, numbers.size);
    return { ref: numbers.get(value.ref) };
  };
  const sketch = (value): string => {
    const { fields = {}, items = [] } = objects[value?.ref] ?? {};
    const parts = value?.ref ? [...Object.values(fields), ...items] : [value];
    return JSON.stringify(parts.map((part) => (part?.ref ? null : part)));
  };
  const named = (fields = {}) =>
    Object.keys(fields)
      .sort()
      .map((name) => [name, datum(fields[name])]);
  const stack = frames.map((frame) => [frame.function, named(frame.variables)]);
  const heap = [];
  for (const id of numbers.keys()) {
    const { type, fields, items, entries } = objects[id];
    // Python's sets have no order of their own.
    const ordered = /^(frozen)?set$/.test(type)
      ? items.toSorted((one, other) => sketch(one).localeCompare(sketch(other)))
      : items;
    heap.push([named(fields), ordered?.map(datum), entries?.map((pair) => pair.map(datum))]);
  }
  return { stack, heap };
}

/** Records in the slow mode, and checks the replayed memory against its walk at every step, forwards and backwards. */
export async function checkedTrace(given: Files, settings = {}, runtime?) {
  const walks = [];
  const spy = (keeper, names) =>
    `$oracle(${keeper ?? 'null'},[${names.map((name) => `["${name}",()=>${name}]`).join()}])`;
  const trace = await traced(given, settings, runtime ?? quickJs(wasm, spy), {
    guests: { javascript: guest, python: pythonGuest },
    answer: (name, json) =>
      walks.push(name === 'unseen' ? null : JSON.stringify(canonical(JSON.parse(json)))),
  });
  const timeline = timelineOfTrace(trace);
  const steps = Array.from({ length: trace.steps }, (_, index) => index + 1);
  for (const step of [...steps, ...steps.toReversed()]) {
    const { context, caption } = timeline.momentAt(step);
    const replayed = JSON.stringify(canonical(memoryJson(context.memory)));
    if (walks[step - 1] !== null && replayed !== walks[step - 1])
      expect(replayed, `step ${step}, ${caption}`).toBe(walks[step - 1]);
  }
  return trace;
}
