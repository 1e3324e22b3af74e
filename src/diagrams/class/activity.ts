import { parseLifeline } from '../../../machines/kit/message.ts';
import { preferring } from '../../sources/choosing.ts';
import { NO_CALL } from '../../timeline/call-chain.ts';
import { callStartedAt } from '../../timeline/call-text.ts';
import type { Route } from '../../timeline/route.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { ownerOf } from './model.ts';
import type { ClassInfo, ClassModel, Operation } from './model.ts';

/** A recursion may be a million calls deep, so only the innermost are read. */
const MOST_CALLS = 12;

export interface Running {
  readonly owner: string;
  readonly operation: string;
  /** Where a trace names them. */
  readonly parameters?: readonly string[];
}

export interface Activity {
  /** The class and operation that this step calls, or else the innermost that is open. */
  readonly running?: Running;
  /** Each class's innermost open operation. */
  readonly open: ReadonlyMap<string, string>;
  /** The class to keep in sight: the one that is running, or else the last that ran, or the first that will. */
  readonly subject: string | undefined;
}

export function activityAt(model: ClassModel, timeline: Timeline, step: number): Activity {
  const { calls } = timeline;
  const openAround = (innermost: number): Running[] => {
    const open: Running[] = [];
    for (let call = innermost, read = 0; call !== NO_CALL && read < MOST_CALLS; read += 1) {
      const route = calls.routeOf(call);
      const owner = route.kind === 'fragment' ? undefined : classRunning(model, route);
      if (owner && !open.some((one) => one.owner === owner))
        open.push({ owner, operation: route.operation, parameters: route.definition?.parameters });
      call = calls.enclosing(call, calls.nestingOf(call) - 1);
    }
    return open;
  };
  const latest = calls.lastStartedBy(step);
  const open = openAround(
    callStartedAt(calls, step)?.id ?? calls.enclosing(latest, timeline.nestingAt(step)),
  );
  const [running] = open;
  const nearest = latest === NO_CALL && calls.count > 0 ? 0 : latest;
  const subject = running?.owner ?? openAround(nearest).at(-1)?.owner ?? model.classes[0]?.name;
  return { running, open: new Map(open.map((one) => [one.owner, one.operation])), subject };
}

/** A getter, a callback and an implied constructor are no operations, and their class still runs. */
function classRunning(model: ClassModel, { to, operation, definition }: Route): string | undefined {
  const names = [definition?.owner, parseLifeline(to).className].filter(
    (name) => name !== undefined,
  );
  const owners = names.map((name) => ownerOf(model, name, operation));
  return (
    owners.find(Boolean) ?? names.find((name) => model.classes.some((one) => one.name === name))
  );
}

/** Of several overloads, those whose parameters are likest the running one's. */
export function operationsRunning(info: ClassInfo, running?: Running): readonly Operation[] {
  if (running?.owner !== info.name) return [];
  const shown = running.parameters ?? [];
  return preferring(
    info.operations.filter(({ name }) => name === running.operation),
    ({ parameters }) => parameters.length === shown.length,
    ({ parameters }) => parameters.every(({ name }, index) => shown[index] === `\${${name}}`),
  );
}
