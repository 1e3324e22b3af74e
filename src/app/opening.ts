import type { Lab } from '../labs/lab.ts';
import { openExample } from '../labs/open-run.ts';
import { openRunFile } from '../labs/saved-run.ts';
import type { OpenRun } from '../labs/open-run.ts';
import { newRun } from '../timeline/new-run.ts';
import type { Example } from '../timeline/new-run.ts';
import type { Options } from '../timeline/run.ts';
import type { PanelProps } from '../ui/lab-page.ts';
import { loadLabPage } from './lab-pages.ts';
import { attempt, notify, report } from './notices.tsx';
import { currentSession, show } from './session.ts';
import { writeRunFile } from '../timeline/run-file.ts';
import { download } from '../ui/browser-files.ts';
import { messageOf } from '../ui/message-of.ts';
import { layoutStore } from './layout.ts';
import { failureMark } from './marks.ts';
import { newId } from './shelf.ts';
import { stemOf } from '../timeline/file-names.ts';

export async function showRun(
  opened: OpenRun,
  step = 0,
  source?: PanelProps['source'],
  whenRecorded?: () => void,
): Promise<void> {
  const page = await loadLabPage(opened.lab.id);
  show({ ...opened, page, source, futures: [], work: newId() }, step, whenRecorded);
}

export async function showText(
  lab: Lab,
  source: Omit<Example, 'id'>,
  options: Options = {},
): Promise<void> {
  await showRun(openExample(lab, source, options), 0, source);
}

export async function showRunFile(text: string): Promise<void> {
  const { check, ...opened } = await openRunFile(text);
  await showRun(opened, 0, undefined, () =>
    attempt(() => {
      const warning = check();
      if (warning) notify(warning);
      return opened.lab.student && goToTrouble();
    }),
  );
}

/** The example that a run is of, if it is of one. */
export function sourceOf({ lab, run }: OpenRun): Example | undefined {
  const isOfRun = (example: Example): boolean => {
    const made = newRun(lab, example, run.options).run;
    return (
      made.title === run.title &&
      JSON.stringify(lab.parseInput(made.input)) === JSON.stringify(run.input)
    );
  };
  try {
    return [...lab.examples]
      .sort((one, other) => Number(other.title === run.title) - Number(one.title === run.title))
      .find(isOfRun);
  } catch {
    // The run's options need not suit every example.
    return undefined;
  }
}

export function saveRun({ lab, run, timeline }: OpenRun): void {
  attempt(() => download(`${stemOf(run.title)}.run.json`, writeRunFile(lab, run, timeline)));
}

/** Goes to where the student's run on the page first goes wrong, if it does, and marks the step. */
export async function goToTrouble(): Promise<void> {
  const { shown, playback } = currentSession();
  const trouble = await (await import('../labs/trouble.ts')).troubleIn(shown);
  if (!trouble) return;
  failureMark.set({ timeline: shown.timeline, step: trouble.step });
  playback.send({ type: 'SEEK', step: trouble.step });
  if (layoutStore.state.side !== 'code')
    report(`${shown.lab.student?.name}: ${messageOf(trouble.error)}`);
}
