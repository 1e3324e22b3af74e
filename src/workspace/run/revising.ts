import { openRun } from '../../labs/runs/open-run.ts';
import type { Run } from '../../timeline/run.ts';
import type { Edit } from '../../ui/lab-page.ts';
import { cursorOf, sessionIn } from '../context.ts';
import type { Workspace } from '../context.ts';
import { breakpointsFor, keepBreakpoints } from './breakpoints.ts';
import { amend, noteProgress, place } from './session.ts';
import { beginsWith, isBranch, packedRun, playedBy, setAside } from './shown.ts';
import type { Shown, Version } from './shown.ts';
import { gameTitle, saveWork, titled } from './work.ts';

const MOST_UNDONE = 100;

/** A student's steps cannot be changed, so a change is to the run that they were recorded on. */
function revisable(shown: Shown): Shown {
  const { lab, run, page, example, futures } = shown;
  if (run.trace === undefined) return shown;
  const base = futures.findLast((one) => !isBranch(one) && one.run.input === run.input);
  const plain =
    base && !isBranch(base) && base.run.trace === undefined
      ? base
      : { ...openRun(lab, run), page, example, futures: [] };
  return { ...plain, futures: [...plain.futures, setAside(shown)] };
}

/** The same piece with another run. Events that this one lacks stay as an old future. */
function withRun(before: Shown, changes: Partial<Run>): Shown {
  const { lab, run, timeline, work, futures, example } = before;
  const opened = openRun(lab, { ...run, ...changes });
  const future = work ? packedRun(before) : setAside(before);
  return {
    ...before,
    ...opened,
    example: opened.run.input === run.input ? example : undefined,
    futures: beginsWith(opened.run.events, timeline.events) ? futures : [...futures, future],
    series: undefined,
  };
}

/** Stores a changed run as the user's work, and shows it. Its breakpoints go with it. */
function commit(workspace: Workspace, before: Shown, changed: Shown, step?: number): Workspace {
  const [saved, shown] = saveWork(workspace, changed);
  const kept = keepBreakpoints(saved, shown, breakpointsFor(saved.shelves, before));
  // A second run must be given the new events too.
  const { shown: open, partner } = sessionIn(workspace);
  return shown.timeline === open.timeline && !partner
    ? noteProgress(amend({ ...kept, notice: undefined }, shown, step))
    : place(kept, shown, step ?? cursorOf(workspace));
}

/** Sends the user's events. From an earlier step it branches the run. */
export function act(workspace: Workspace, lines: readonly string[]): Workspace {
  const { shown } = sessionIn(workspace);
  const { lab, timeline, work, example, series } = shown;
  const cursor = cursorOf(workspace);
  const begun = timeline.eventsBy(cursor);
  // An event that is under way is played out first, unless nothing could come after it.
  const isFinal = begun === timeline.events.length && timeline.finish() !== 'waiting';
  const past = isFinal && begun > 0 && cursor < timeline.last ? begun - 1 : begun;
  if (beginsWith(timeline.events.slice(past), lines)) {
    const step = timeline.stepBefore(past + lines.length);
    return amend({ ...workspace, notice: undefined }, shown, step);
  }
  // A scenario's run is also its verdict's, and one of several lines may be refused.
  const playsOn = past === timeline.events.length && !series && lines.length === 1;
  const played = playsOn ? shown : withRun(shown, { events: timeline.events.slice(0, past) });
  for (const line of lines) played.timeline.send(line);
  const isExample = !work && (example ?? series) !== undefined;
  const named = isExample ? titled(played, gameTitle(lab)) : played;
  return commit(workspace, shown, named, Infinity);
}

/** Runs the same input otherwise. Events belong to the run that they were sent to, so it starts without them. */
export function change(workspace: Workspace, changes: Partial<Run>, step: number): Workspace {
  const { shown } = sessionIn(workspace);
  const before = revisable(shown);
  if (before !== shown && Object.keys(changes).length === 0) return place(workspace, before, step);
  const changed = withRun(before, { events: [], ...changes });
  return before.work ? commit(workspace, before, changed, step) : place(workspace, changed, step);
}

function atVersion(before: Shown, { input, events, draft }: Version): Shown {
  // A draft leaves the user's own game as it is, but takes no more of a demo than was played.
  const isSameRun = input === before.run.input && !!before.work;
  return { ...(isSameRun ? before : withRun(before, { input, events })), draft };
}

function withUndo(workspace: Workspace, versions: readonly Version[]): Workspace {
  const id = sessionIn(workspace).shown.work?.id ?? '';
  return { ...workspace, undo: new Map(workspace.undo).set(id, versions.slice(-MOST_UNDONE)) };
}

export function undoableIn({ undo }: Workspace, { work }: Shown): readonly Version[] {
  return (work && undo.get(work.id)) ?? [];
}

/** Changes the input. An example is never changed: its first edit makes a piece of the user's own. */
export function edit(workspace: Workspace, changes: Edit, step?: number): Workspace {
  const before = revisable(sessionIn(workspace).shown);
  const played = playedBy(before, cursorOf(workspace));
  const was = { input: before.run.input, events: played, draft: before.draft };
  const { title, input, events = [], draft, joinsLast } = changes;
  const changed = atVersion(
    before,
    input === undefined ? { ...was, draft } : { input, events, draft },
  );
  const earlier = undoableIn(workspace, before);
  return withUndo(
    commit(workspace, before, before.work ? changed : titled(changed, title), step),
    joinsLast && earlier.length > 0 ? earlier : [...earlier, was],
  );
}

export function undoEdit(workspace: Workspace): Workspace {
  const { shown } = sessionIn(workspace);
  const versions = undoableIn(workspace, shown);
  const latest = versions.at(-1);
  if (!latest) return workspace;
  const step = cursorOf(workspace) === shown.timeline.last ? Infinity : undefined;
  return withUndo(commit(workspace, shown, atVersion(shown, latest), step), versions.slice(0, -1));
}
