import { packRun } from '../../labs/runs/link.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { portableOf } from '../../labs/runs/portable-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import type { Run } from '../../timeline/run.ts';
import type { LabPage } from '../../ui/lab-page.ts';

/**
 * The run on the page. With `work` it is a named piece of the user's, and each change is stored.
 * Without, it is only being looked at, and the first change makes a new piece of it.
 */
export interface Shown extends OpenRun {
  readonly page: LabPage;
  /** Its id, and the version of it that this page has. */
  readonly work?: { readonly id: string; readonly at: number };
  /** The example whose input it has. */
  readonly example?: Example;
  /** Who opened it, of those that open many runs in a row. Back does not stop at each of them. */
  readonly series?: 'lesson' | 'scenario' | 'code' | 'pin' | 'served';
  /** For a scenario's run, the program that it was made on. An edit is made there. */
  readonly home?: Shown;
  /** The file that its input was picked from. */
  readonly file?: { readonly id: string; readonly text: string };
  /** Changes to the input that cannot be run yet, in a form that the lab's editor chooses. */
  readonly draft?: unknown;
  /** What was left for it, the latest last: its own other branches, packed, and other runs. */
  readonly futures: readonly (string | Shown)[];
  /** The step at which a student's run first goes wrong. */
  readonly trouble?: number;
}

/** What an edit changes, and Undo brings back. */
export type Version = Pick<Run, 'input' | 'events'> & { readonly draft: unknown };

export const isBranch = (future: string | Shown): future is string => typeof future === 'string';

const packings = new WeakMap<Run, { events: number; packed: string }>();

export function packedRun(opened: OpenRun): string {
  const known = packings.get(opened.run);
  return known?.events === opened.timeline.events.length
    ? known.packed
    : packedAs(opened, packRun(portableOf(opened)));
}

/** Notes the text that a run was opened from, so that it is known by that text. */
export function packedAs({ run, timeline }: OpenRun, packed: string): string {
  packings.set(run, { events: timeline.events.length, packed });
  return packed;
}

export function beginsWith(events: readonly string[], start: readonly string[]): boolean {
  return start.every((line, index) => line === events[index]);
}

/** Whether its events are an example's recorded game, which nobody here has played. */
export function isDemo({ work, example, timeline: { events } }: Shown): boolean {
  return !work && example?.demo?.length === events.length && beginsWith(events, example.demo);
}

/** The events that the user stands behind: all of their own, and of a demo those watched so far. */
export function playedBy(shown: Shown, step: number): readonly string[] {
  const { timeline } = shown;
  return isDemo(shown) ? timeline.events.slice(0, timeline.eventsBy(step)) : [...timeline.events];
}

/** `leaving` as a future of another run. It takes only its own branches along, so no chain grows. */
export function setAside(leaving: Shown): Shown {
  return { ...leaving, futures: leaving.futures.filter(isBranch) };
}
