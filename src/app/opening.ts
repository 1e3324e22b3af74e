import type { Lab } from '../labs/lab.ts';
import { openRun } from '../labs/open-run.ts';
import { openRunFile } from '../labs/saved-run.ts';
import type { OpenRun } from '../labs/open-run.ts';
import { newRun } from '../timeline/new-run.ts';
import type { Example } from '../timeline/new-run.ts';
import type { Options } from '../timeline/run.ts';
import type { PanelProps } from '../ui/lab-page.ts';
import { loadLabPage } from './lab-pages.ts';
import { attempt, notify } from './notices.tsx';
import { show } from './session.ts';

export async function showRun(
  opened: OpenRun,
  step = 0,
  source?: PanelProps['source'],
  whenRecorded?: () => void,
): Promise<void> {
  const page = await loadLabPage(opened.lab.id);
  show({ ...opened, page, source, futures: [] }, step, whenRecorded);
}

export async function showText(
  lab: Lab,
  source: Omit<Example, 'id'>,
  options: Options = {},
): Promise<void> {
  const { run } = newRun(lab, source, options);
  await showRun(openRun(lab, { ...run, events: source.demo ?? run.events }), 0, source);
}

export async function showRunFile(text: string): Promise<void> {
  const { check, ...opened } = await openRunFile(text);
  await showRun(opened, 0, undefined, () =>
    attempt(() => {
      const warning = check();
      if (warning) notify(warning);
    }),
  );
}
