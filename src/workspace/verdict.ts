import type { Verdict, Workspace } from './context.ts';
import type { Item } from './storage/kinds.ts';
import { keep } from './storage/shelves.ts';
import type { Shelves } from './storage/shelves.ts';

/** What scenarios are run on. A result is stored as this alone, and is reached again after a reload. */
export type Trial = Item<'trial'>;

const LATEST = 'latest';

/** The name of an input that is no longer as it was tried, if there is one. */
export function changedSince({ draft, program }: Shelves, trial: Trial): string | undefined {
  const { files, code } = trial;
  const edited = files.find(({ id, text }) => draft.get(id)?.text !== text);
  return (
    edited?.name ?? (code && program.get(code.lab)?.text !== code.text ? code.name : undefined)
  );
}

/** The verdict, for as long as it holds. Nothing else may be shown or reported. */
export function standingVerdict({ verdict, shelves }: Workspace): Verdict | undefined {
  return verdict && changedSince(shelves, verdict.trial) === undefined ? verdict : undefined;
}

export function latestTrial({ verdict, shelves }: Workspace): Trial | undefined {
  return verdict?.trial ?? shelves.trial.get(LATEST);
}

/** The trial from before a reload, if it still holds and has yet to be run again. */
export function pendingTrial({ verdict, shelves }: Workspace): Trial | undefined {
  const trial = verdict ? undefined : shelves.trial.get(LATEST);
  return trial && changedSince(shelves, trial) === undefined ? trial : undefined;
}

/** A trial is stored only once it has ended, so that one that hangs the page is not run again. */
export function beginVerdict(workspace: Workspace, verdict: Verdict): Workspace {
  return { ...keep(workspace, { kind: 'trial', id: LATEST, item: undefined }), verdict };
}

/** News of a trial that another has replaced is dropped. */
export function addToVerdict(
  workspace: Workspace,
  trial: Trial,
  news: Partial<Omit<Verdict, 'trial'>>,
): Workspace {
  if (workspace.verdict?.trial !== trial) return workspace;
  const verdict = { ...workspace.verdict, ...news };
  const isDue = !news.at && verdict.results.length === verdict.planned;
  const item = { ...trial, huntsBugs: verdict.findings !== undefined };
  return { ...(isDue ? keep(workspace, { kind: 'trial', id: LATEST, item }) : workspace), verdict };
}

/** The step to mark on the timeline: where the open run failed its scenario, or first goes wrong. */
export function failingStep(workspace: Workspace): number | undefined {
  const shown = workspace.session?.shown;
  const steps = standingVerdict(workspace)?.at?.result.steps;
  const failure = steps?.find(({ error }) => error !== undefined);
  return failure && failure.opened?.timeline === shown?.timeline ? failure.cursor : shown?.trouble;
}
