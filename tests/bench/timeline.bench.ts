import { createActor, createMachine } from 'xstate';
import { lab } from '../../src/labs/maze/lab.ts';
import { openRun } from '../../src/labs/runs/open-run.ts';
import { openMaze, perfectMaze } from '../support/mazes.ts';
import { opened } from '../support/runs.ts';
import { alternate, atMost } from './measure.ts';

const STEPS = 60_000;

function heap() {
  // Dead buffers are freed in the background, and are counted until the next collection.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function kept(text: string) {
  const { run } = opened(lab, text);
  const before = heap();
  const { timeline } = openRun(lab, run);
  timeline.recordTo(1_000_000);
  const megabytes = (heap() - before) / 1e6;
  if (timeline.last < 1_000_000) throw new Error(`The run has only ${timeline.last} steps.`);
  return megabytes;
}

function recorder(side: number, rounds: number) {
  const { run } = opened(lab, perfectMaze(side));
  const timelines = Array.from({ length: rounds + 1 }, () => openRun(lab, run).timeline);
  return () => timelines.pop()!.recordTo(STEPS);
}

function toggle() {
  const machine = createMachine({
    initial: 'on',
    states: { on: { on: { STEP: 'off' } }, off: { on: { STEP: 'on' } } },
  });
  const actor = createActor(machine).start();
  for (let step = 0; step < STEPS; step += 1) actor.send({ type: 'STEP' });
}

export default async function* () {
  for (const [name, text] of [
    ['a perfect maze', perfectMaze(1001)],
    ['an open grid', openMaze(1001)],
  ]) {
    const megabytes = kept(text);
    yield {
      what: `Heap kept by a million steps on 1001 × 1001, ${name}`,
      measured: `${megabytes.toFixed(0)} MB`,
      target: 'under 100 MB',
      holds: megabytes < 100,
    };
  }
  const [large, small, bare] = (
    await alternate(9, recorder(1001, 9), recorder(101, 9), toggle)
  ).map((time) => (time * 1000) / STEPS);
  yield atMost('Recording a maze step, against a bare toggle', [small, bare], 2, 'µs');
  yield atMost('A step on 1001 × 1001, against 101 × 101', [large, small], 1.5, 'µs');
}
