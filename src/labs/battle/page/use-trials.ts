import { useEffect, useState } from 'react';
import type { Roster } from '../../../../machines/battle/roster.ts';
import type { Run } from '../../../timeline/run.ts';
import { machineFor } from '../program.ts';
import { trials } from '../trials.ts';
import type { Trial } from '../trials.ts';

export const SEED_COUNT = 1000;
const SLICE_MILLISECONDS = 60;

/** The latest trials, kept so that opening one battle does not lose the rest. */
let kept: { key: string; done: Trial[]; rest: ReturnType<typeof trials> } | undefined;

/** Fights the run's battle with each seed, in slices, for as long as it is mounted and `running`. */
export function useTrials({ input, options }: Run<Roster>, running: boolean): readonly Trial[] {
  const [outcomes, setOutcomes] = useState<readonly Trial[]>([]);
  useEffect(() => {
    if (!running) return undefined;
    const key = JSON.stringify([input, options.bug ?? '']);
    if (kept?.key !== key)
      kept = { key, done: [], rest: trials(machineFor(options), input, SEED_COUNT) };
    const { done, rest } = kept;
    const slice = (): void => {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      while (done.length < SEED_COUNT && performance.now() < deadline) {
        const { value } = rest.next();
        if (value) done.push(value);
      }
      setOutcomes([...done]);
      if (done.length < SEED_COUNT) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [input, options, running]);
  return outcomes;
}
