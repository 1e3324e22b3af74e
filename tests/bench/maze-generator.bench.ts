import { lab } from '../../src/labs/maze-generator/lab.ts';
import { opened } from '../support/runs.ts';
import { alternate, atMost } from './measure.ts';

const STEPS = 15_000;
const ROUNDS = 15;

/** Records the first steps, which on both sizes are all of digging. */
function digger(side: number) {
  const options = { rows: `${side}`, cols: `${side}` };
  const timelines = Array.from({ length: ROUNDS + 1 }, () => opened(lab, '', options).timeline);
  return () => timelines.pop()!.recordTo(STEPS);
}

export default async function* () {
  const times = await alternate(ROUNDS, digger(1001), digger(101));
  const each = times.map((time) => (time * 1000) / STEPS);
  yield atMost('A step of digging on 1001 × 1001, against 101 × 101', each, 1.5, 'µs');
}
