import * as battleship from '../../src/labs/battleship/harness.ts';
import * as maze from '../../src/labs/maze/harness.ts';
import { openTrace } from '../../src/labs/recorded/traced-run.ts';
import { javascript } from './recorder.ts';

/** A student's code on the input of one of a lab's own runs, recorded whole. */
export async function studentRun(text: string, { lab, run }) {
  const code = { name: 'mine.ts', text };
  const trace = await (lab.id === 'maze' ? maze : battleship).trace(code, run, javascript);
  const opened = await openTrace(lab, run, trace);
  opened.timeline.finish();
  return opened;
}
