import type { OpenRun } from '../../labs/runs/open-run.ts';
import { digestOf } from '../../timeline/digest.ts';
import type { Run } from '../../timeline/run.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import type { Item } from '../../workspace/storage/kinds.ts';
import { keep, workspace } from '../workspace.ts';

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
  const item = { run: runDigest(opened.run), events, past: pastOf(opened, events), step, note };
  keep({ kind: 'bookmark', id: newId(), item });
}

/** A run's bookmarks in order. One made in a game holds for every game that began the same way. */
export function bookmarksOf(
  opened: OpenRun,
  items = workspace().shelves.bookmark,
): [id: string, bookmark: Item<'bookmark'>][] {
  return [...items]
    .filter(
      ([, { run, events, past }]) =>
        run === runDigest(opened.run) && past === pastOf(opened, events),
    )
    .sort(([, one], [, other]) => one.step - other.step);
}
