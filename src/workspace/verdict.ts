import type { Verdict, Workspace } from './context.ts';
import { sourcesOf } from './run/sources.ts';
import type { Item } from './storage/kinds.ts';
import { keep } from './storage/shelves.ts';

/** What scenarios are run on. A result is stored as this alone, and is reached again after a reload. */
export type Trial = Item<'trial'>;

const LATEST = 'latest';

/** An open program is compared by its text. Of one that is not open, only the version is at hand. */
function isAsTried({ session, shelves }: Workspace, tried: NonNullable<Trial['program']>): boolean {
  const { files, work } = tried;
  const open = session && sourcesOf(session.shown)?.files;
  if (!open) return !work || shelves.work.get(work.id)?.at === work.at;
  return (
    open.length === files.length &&
    open.every(({ name, text }, index) => name === files[index]?.name && text === files[index].text)
  );
}

/** The name of an input that is no longer as it was tried, if there is one. */
export function changedSince(workspace: Workspace, trial: Trial): string | undefined {
  const { shelves } = workspace;
  const { files, code, program } = trial;
  const edited = [...files, ...(program?.phrases ? [program.phrases] : [])].find(
    ({ id, text }) => shelves.draft.get(id)?.text !== text,
  );
  if (edited) return edited.name;
  if (code && shelves.program.get(code.lab)?.text !== code.text) return code.name;
  return program && !isAsTried(workspace, program) ? 'The program' : undefined;
}

/** The verdict, for as long as it holds. Nothing else may be shown or reported. */
export function standingVerdict(workspace: Workspace): Verdict | undefined {
  const { verdict } = workspace;
  return verdict && changedSince(workspace, verdict.trial) === undefined ? verdict : undefined;
}

export function latestTrial({ verdict, shelves }: Workspace): Trial | undefined {
  return verdict?.trial ?? shelves.trial.get(LATEST);
}

/** The trial from before a reload, if it still holds and has yet to be run again. */
export function pendingTrial(workspace: Workspace): Trial | undefined {
  const trial = workspace.verdict ? undefined : workspace.shelves.trial.get(LATEST);
  return trial && changedSince(workspace, trial) === undefined ? trial : undefined;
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
