import * as z from 'zod/mini';
import type { OpenRun } from '../../labs/open-run.ts';
import { digestOf } from '../../timeline/digest.ts';
import type { Run } from '../../timeline/run.ts';
import { newId, Shelf } from '../shelf.ts';

/** `run` and `past` are digests: of the run without its events, and of the `events` before the step. */
const bookmark = z.object({
  run: z.string(),
  events: z.int(),
  past: z.string(),
  step: z.int(),
  note: z.string(),
});
export type Bookmark = z.infer<typeof bookmark>;

export const bookmarks = new Shelf('bookmark', bookmark);

const digests = new WeakMap<Run, string>();

function runDigest(run: Run): string {
  const digest =
    digests.get(run) ?? digestOf(JSON.stringify([run.lab, run.input, run.options, run.seed]));
  digests.set(run, digest);
  return digest;
}

const pastOf = ({ timeline }: OpenRun, events: number): string =>
  digestOf(timeline.events.slice(0, events).join('\n'));

export function addBookmark(opened: OpenRun, step: number, note: string): void {
  if (bookmarksOf(opened).some(([, one]) => one.step === step)) return;
  const events = opened.timeline.eventsBy(step);
  bookmarks.put(newId(), {
    run: runDigest(opened.run),
    events,
    past: pastOf(opened, events),
    step,
    note,
  });
}

/** A run's bookmarks in order. One made in a game holds for every game that began the same way. */
export function bookmarksOf(
  opened: OpenRun,
  items = bookmarks.state.items,
): [id: string, bookmark: Bookmark][] {
  return [...items]
    .filter(
      ([, { run, events, past }]) =>
        run === runDigest(opened.run) && past === pastOf(opened, events),
    )
    .sort(([, one], [, other]) => one.step - other.step);
}
