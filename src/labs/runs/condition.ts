import { chartOf, statesIn } from '../../diagrams/statechart/model.ts';
import { survey } from '../../timeline/condition/known.ts';
import { parseCondition } from '../../timeline/condition/parse.ts';
import type { Test } from '../../timeline/search.ts';
import type { Moment } from '../../timeline/timeline.ts';
import type { OpenRun } from './open-run.ts';

/** Reads a condition on a run's states and variables, or throws an `InputError` with the reason. */
export function conditionFor(text: string, { parts, timeline }: OpenRun, now: Moment): Test {
  const { machine } = timeline.program;
  const states = machine ? statesIn(chartOf(machine).root).map(({ key }) => key) : [];
  const variablesOf = (context: unknown): Readonly<Record<string, string>> =>
    parts.variables(context);
  return parseCondition(text, survey(timeline, now.step, variablesOf, states.filter(Boolean)));
}
