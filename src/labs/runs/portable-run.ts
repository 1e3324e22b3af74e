import { runOf } from '../../timeline/run-file.ts';
import type { PortableRun } from '../../timeline/run-file.ts';
import { loadLab } from '../registry.ts';
import { openRun } from './open-run.ts';
import type { OpenRun } from './open-run.ts';

export { portableRun } from '../../timeline/run-file.ts';

/** A run as links, lessons and pins hold it. Unlike a run file, it needs no recording to its end. */
export function portableOf({ lab, run, timeline }: OpenRun): PortableRun {
  const { title, options, seed, maxSteps, input, trace } = run;
  return {
    lab: lab.id,
    revision: lab.revision,
    title,
    options,
    seed,
    maxSteps,
    events: [...timeline.events],
    input,
    trace,
  };
}

export async function openPortable(portable: PortableRun): Promise<OpenRun> {
  const lab = await loadLab(portable.lab);
  const run = runOf(lab, portable);
  if (run.trace === undefined && !lab.stage) return openRun(lab, run);
  return (await import('../recorded/traced-run.ts')).openTraced(lab, run);
}
