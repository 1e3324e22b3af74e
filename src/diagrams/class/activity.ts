import { parseLifeline } from '../../../machines/kit/message.ts';
import { NO_CALL } from '../../timeline/call-chain.ts';
import { callStartedAt } from '../../timeline/call-text.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { ownerOf } from './model.ts';
import type { ClassModel } from './model.ts';

/** A recursion may be a million calls deep, so only the innermost are read. */
const MOST_CALLS = 12;

export interface Activity {
  /** The class and operation that this step calls, or else the innermost that is open. */
  readonly running?: { readonly owner: string; readonly operation: string };
  /** Each class's innermost open operation. */
  readonly open: ReadonlyMap<string, string>;
  /** The class to keep in sight: the one that is running, or else the last that ran, or the first that will. */
  readonly subject: string | undefined;
}

export function activityAt(model: ClassModel, timeline: Timeline, step: number): Activity {
  const { calls } = timeline;
  const openAround = (innermost: number): Map<string, string> => {
    const open = new Map<string, string>();
    for (let call = innermost, read = 0; call !== NO_CALL && read < MOST_CALLS; read += 1) {
      const { kind, to, operation } = calls.routeOf(call);
      const { className = '' } = parseLifeline(to);
      // A getter, a callback and an implied constructor are no operations, and their class still runs.
      const owner =
        ownerOf(model, className, operation) ??
        model.classes.find(({ name }) => name === className)?.name;
      if (kind !== 'fragment' && owner && !open.has(owner)) open.set(owner, operation);
      call = calls.enclosing(call, calls.nestingOf(call) - 1);
    }
    return open;
  };
  const latest = calls.lastStartedBy(step);
  const open = openAround(
    callStartedAt(calls, step)?.id ?? calls.enclosing(latest, timeline.nestingAt(step)),
  );
  const [running] = [...open].map(([owner, operation]) => ({ owner, operation }));
  const nearest = latest === NO_CALL && calls.count > 0 ? 0 : latest;
  const subject =
    running?.owner ?? [...openAround(nearest).keys()].at(-1) ?? model.classes[0]?.name;
  return { running, open, subject };
}
