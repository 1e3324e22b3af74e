import * as z from 'zod/mini';
import { digestOf } from '../../timeline/digest.ts';
import type { Shown } from '../session.ts';
import { newId, Shelf } from '../shelf.ts';
import { packedRun } from './sight.ts';

export const MOST_SAVED = 20;

export const savedRuns = new Shelf(
  'run',
  z.object({ lab: z.string(), title: z.string(), at: z.number(), run: z.string() }),
);

/** Two tabs with the same input keep an entry each. */
const tab = newId();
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
    timeline,
  } = shown;
  const same = [...savedRuns.state.items].find(([, saved]) => saved.run === run)?.[0];
  const line =
    lines.get(timeline) ??
    `${tab}${timeline.events.length > 0 ? newId() : digestOf(lab.id + title)}`;
  const id = same ?? line;
  lines.set(timeline, line);
  latest = { run, id };
  savedRuns.put(id, { lab: lab.id, title, at: Date.now(), run });
  for (const [old] of newestFirst().slice(MOST_SAVED)) savedRuns.put(old, undefined);
  return id;
}

/** A game that goes on replaces its own entry, and so does an input that is painted over. */
const lines = new WeakMap<Shown['timeline'], string>();

export function newestFirst(
  items = savedRuns.state.items,
): [id: string, saved: { lab: string; title: string; at: number; run: string }][] {
  return [...items].sort(([, one], [, other]) => other.at - one.at);
}
