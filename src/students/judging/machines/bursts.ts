import type { StateValue } from 'xstate';
import type { Note } from '../../../../machines/kit/message.ts';
import type { Lab } from '../../../labs/lab.ts';
import type { Frame } from '../../../labs/own/frame.ts';
import { plain } from '../../../labs/own/values.ts';
import type { Run } from '../../../timeline/run.ts';
import type { ChartPosition, Program, StepSource } from '../../../timeline/step-source.ts';
import { faultOf } from '../../../trace/fault.ts';
import type { Fault } from '../../../trace/fault.ts';

/** One step of a machine, as data that can leave its process. */
export interface CopiedStep {
  readonly note: Note;
  readonly status: StepSource<Frame>['status'];
  readonly chart: ChartPosition;
  readonly snapshot: { readonly value: StateValue; readonly context: unknown };
}

/** The steps that the start or a line sets off, or why there are none. */
export type Burst = { readonly steps: readonly CopiedStep[] } | { readonly fault: Fault };

export interface Answer {
  readonly burst: Burst;
  readonly program?: Pick<Program<Frame>, 'listing' | 'opening' | 'actor'>;
}

/** Runs a machine on a run's events, and gives what the last of them set off; with none, what its start did. */
export function answerOf(lab: Lab, run: Run): Answer {
  try {
    const { source, listing, opening, actor } = lab.start({
      ...run,
      lab: lab.id,
    }) as Program<Frame>;
    const copy = (note: Note): CopiedStep => {
      const { value, context } = source.context.snapshot as CopiedStep['snapshot'];
      const snapshot = { value, context: copied(context) };
      return { note, status: source.status, chart: source.chart()(), snapshot };
    };
    const next = (line?: string): CopiedStep => copy(source.advance(line, () => undefined));
    const from = (first: CopiedStep): CopiedStep[] => {
      const steps = [first];
      while (source.status === 'running') steps.push(next());
      return steps;
    };
    let steps = from(copy({ line: undefined, caption: opening, messages: [] }));
    for (const line of run.events) steps = from(next(line));
    return { burst: { steps }, program: { listing, opening, actor } };
  } catch (error) {
    return { burst: { fault: faultOf(error) } };
  }
}

/** A clone keeps a `Map` or a `Set`, but cannot hold a function or an actor. */
function copied(context: unknown): unknown {
  try {
    return structuredClone(context);
  } catch {
    return plain(context);
  }
}
