import { waitFor } from 'xstate';
import { recordedOf } from '../labs/runs/open-run.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { openRunFile } from '../labs/runs/saved-run.ts';
import { stemOf } from '../timeline/file-names.ts';
import { writeRunFile } from '../timeline/run-file.ts';
import { download } from '../ui/browser-files.ts';
import { messageOf } from '../ui/message-of.ts';
import { shownOf } from '../workspace/run/opening.ts';
import type { Opening } from '../workspace/run/opening.ts';
import type { Shown } from '../workspace/run/shown.ts';
import { attempt, notify, report } from './notices.tsx';
import { send, workspace, workspaceActor } from './workspace.ts';

/** Puts a run on the page, in the views that are open. */
export async function showRun(
  opened: OpenRun,
  { step, isOwn, ...known }: Pick<Opening, 'step' | 'isOwn'> & Partial<Shown> = {},
): Promise<void> {
  send({
    type: 'OPEN',
    opening: { shown: await shownOf(workspace(), opened, known), step, isOwn },
  });
}

/** Waits for all of a run to be recorded, and says whether it is still on the page. */
async function isRecorded({ timeline }: OpenRun): Promise<boolean> {
  const { context } = await waitFor(
    workspaceActor,
    ({ context: { session } }) => session?.shown.timeline !== timeline || !session.recording,
  );
  return context.session?.shown.timeline === timeline;
}

export async function showRunFile(text: string): Promise<void> {
  const { check, opensAt: step, ...opened } = await openRunFile(text);
  await showRun(opened, { isOwn: true, step });
  if (!(await isRecorded(opened))) return;
  const warning = check();
  if (warning) notify(warning);
  if (recordedOf(opened) && step === undefined) await goToTrouble(opened);
}

export function saveRun({ lab, run, timeline }: OpenRun): void {
  attempt(() => download(`${stemOf(run.title)}.run.json`, writeRunFile(lab, run, timeline)));
}

/** Goes to where the student's run on the page first goes wrong, if it does, and marks the step. */
export async function goToTrouble(opened: OpenRun): Promise<void> {
  if (!(await isRecorded(opened))) return;
  const trouble = await (await import('../labs/recorded/trouble.ts')).troubleIn(opened);
  if (!trouble) return;
  send({ type: 'TROUBLE', timeline: opened.timeline, step: trouble.step });
  if (workspace().layout.side !== 'code' && !opened.lab.stage)
    report(`${recordedOf(opened)?.name}: ${messageOf(trouble.error)}`);
}
