import * as z from 'zod/mini';
import { writeLink } from '../../labs/runs/link.ts';
import type { Sight } from '../../labs/runs/link.ts';
import { SERVED } from '../../labs/runs/served-news.ts';
import { cursorOf, sessionIn } from '../context.ts';
import type { Workspace } from '../context.ts';
import { firstLayoutOf } from '../layout.ts';
import { packedRun } from '../run/shown.ts';
import { isLinkable, storedIdOf } from '../run/work.ts';
import { linkedText } from './linked-lesson.ts';

/** What this browser adds to an address in its history. A link that is sent to somebody has none. */
export const note = z.object({
  version: z.literal(1),
  work: z.optional(z.object({ id: z.string(), at: z.number() })),
  file: z.optional(z.string()),
});

export interface Address {
  /** The fragment, with its `#`. */
  readonly hash: string;
  readonly note: unknown;
}

/** The browser's history. */
export interface History {
  current(): Address;
  push(address: Address): void;
  replace(address: Address): void;
  /** Hears of Back, Forward and a link that is followed. */
  listen(hear: () => void): void;
}

export function sightOf(workspace: Workspace): Sight {
  const sight = { step: cursorOf(workspace), ...workspace.layout };
  // A lesson that is still in the editor goes as it now reads.
  const kept = sight.lesson && workspace.shelves.lesson.get(sight.lesson.id);
  if (!sight.lesson || !kept) return sight;
  return { ...sight, lesson: { ...sight.lesson, text: linkedText(kept.text) } };
}

/** The fragment for this moment. A run that is too long for one has none. */
export function linkOf(workspace: Workspace, sight = sightOf(workspace)): string | undefined {
  const { shown } = sessionIn(workspace);
  return isLinkable(shown) ? writeLink(shown.lab.id, { run: packedRun(shown), sight }) : undefined;
}

/** The fragment for a program without its steps, if that is short enough. */
export function sourcesLinkOf(workspace: Workspace): string | undefined {
  const { shown } = sessionIn(workspace);
  const unrun = { ...shown, run: { ...shown.run, trace: undefined } };
  const sight = { ...workspace.layout, step: 0 };
  return isLinkable(unrun) ? writeLink(shown.lab.id, { run: packedRun(unrun), sight }) : undefined;
}

/** The fragment that opens something that this browser has stored, by default at its end. */
export function storedLink(
  lab: string,
  id: string,
  layout = firstLayoutOf(lab),
  step = Number.MAX_SAFE_INTEGER,
): string {
  return writeLink(lab, { run: `~${id}`, sight: { step, ...layout } });
}

export function addressOf(workspace: Workspace, step: number): Address {
  const { shown } = sessionIn(workspace);
  const { layout } = workspace;
  // It names the files and not one version of them, so that a reload or Back shows the latest.
  if (shown.series === 'served')
    return { hash: storedLink(SERVED, '', layout, step), note: { version: 1 } };
  return {
    hash:
      linkOf(workspace, { step, ...layout }) ??
      storedLink(shown.lab.id, storedIdOf(shown), layout, step),
    note: { version: 1, work: shown.work, file: shown.file?.id } satisfies z.infer<typeof note>,
  };
}
