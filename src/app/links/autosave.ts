import * as z from 'zod/mini';
import type { Shown } from '../session.ts';
import { Shelf } from '../shelf.ts';
import { packedRun } from './sight.ts';

export const MOST_SAVED = 20;

export const savedRuns = new Shelf(
  'run',
  z.object({ lab: z.string(), title: z.string(), at: z.number(), run: z.string() }),
);

let latest: { run: string; id: string } | undefined;

/** Whether a run holds work: an input or a game that no example has. */
export function isWork({ lab, source, timeline }: Shown): boolean {
  const example = lab.examples.find((one) => one === source);
  return (
    !example ||
    !!lab.student ||
    (timeline.events.length > 0 && timeline.events.join('\n') !== example.demo?.join('\n'))
  );
}

/** Keeps a run in the browser's storage, and returns the name that it has there. */
export function autosave(shown: Shown): string {
  const run = packedRun(shown);
  if (latest?.run === run) return latest.id;
  const {
    lab,
    run: { title },
  } = shown;
  const same = [...savedRuns.state.items].find(([, saved]) => saved.run === run)?.[0];
  const id = same ?? shown.work;
  latest = { run, id };
  savedRuns.put(id, { lab: lab.id, title, at: Date.now(), run });
  for (const [old] of newestFirst().slice(MOST_SAVED)) savedRuns.put(old, undefined);
  return id;
}

export function newestFirst(
  items = savedRuns.state.items,
): [id: string, saved: { lab: string; title: string; at: number; run: string }][] {
  return [...items].sort(([, one], [, other]) => other.at - one.at);
}
