import { isStep } from '../../trace/events.ts';
import type { StepEvent } from '../../trace/events.ts';
import { chunkReader } from '../../trace/packing.ts';
import type { Trace } from '../../trace/trace.ts';

/** A trace's steps up to `last`, each with its number. It replays no memory. */
export function* stepsIn(trace: Trace, last = Infinity): Generator<[StepEvent, number]> {
  const chunk = chunkReader(trace);
  let step = 0;
  for (let number = 0; number < trace.chunks.length; number += 1)
    for (const event of chunk(number)) {
      if (!isStep(event)) continue;
      if ((step += 1) > Math.min(last, trace.steps)) return;
      yield [event, step];
    }
}

/** The steps at which a scenario's actions take place. Those that the run never came to are missing. */
export interface Landmarks {
  /** Where each typed line is read. */
  readonly inputs: readonly number[];
  /** Where each piece of the script begins, and then its foot. */
  readonly starts: readonly number[];
}

export function landmarksOf(
  trace: Trace,
  script?: string,
  lines: readonly number[] = [],
): Landmarks {
  const [inputs, starts] = [[] as number[], [] as number[]];
  for (const [[kind, place], step] of stepsIn(trace)) {
    if (kind === 'input') inputs.push(step);
    const [file = 0, line = 0] = trace.places[place] ?? [];
    if (kind !== 'line' || trace.files[file]?.name !== script) continue;
    // A declaration may make no step of its own.
    while (line >= (lines[starts.length] ?? Infinity)) starts.push(step);
  }
  return { inputs, starts };
}
