import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { builtInOf } from '../../labs/open-run.ts';
import { assignmentOf, openTrace, traceEntrant } from '../../labs/traced-lab.ts';
import { Sandbox } from '../../sandbox/job.ts';
import type { Reply } from '../../sandbox/job.ts';
import type { Code, Trace } from '../../sandbox/trace.ts';
import { ASSIGNMENT_TAG, standInOf } from '../../students/judging.ts';
import { Job } from '../../ui/job.ts';
import { layoutStore } from '../layout.ts';
import { attempt, notify } from '../notices.tsx';
import { goToTrouble, showRun } from '../opening.ts';
import { currentSession } from '../session.ts';
import { Shelf } from '../shelf.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { loadCatalogue } from '../../labs/catalogue.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import { allFiles } from '../workbench/files.ts';
import { runFiles, testJob } from '../workbench/results.ts';

const GAMES = 100;

/** The user's own code, by lab. */
export const ownCode = new Shelf('program', z.object({ name: z.string(), text: z.string() }));
export const codeJob = new Job({});

const sandbox = new Sandbox((hear) => {
  const worker = new Worker(new URL('../../students/page-worker.ts', import.meta.url), {
    type: 'module',
  });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onerror = () =>
    hear({ fault: { problem: 'the sandbox did not start', mend: 'reload the page' } });
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
});
codeJob.subscribe(() => codeJob.state.doing ?? sandbox.stop());

async function showTrace(trace: Trace): Promise<void> {
  const { lab, run, source } = currentSession().shown;
  const { tab } = layoutStore.state;
  if (tab === 'statechart') layoutStore.set({ tab: 'sequence' });
  // A log's lines are shown in the Code panel, as the editor holds other code.
  if (trace.kind === 'log') layoutStore.set({ side: undefined, panels: ['code'] });
  await showRun(await openTrace(lab, run, trace), 0, source, () => attempt(goToTrouble));
}

export function runCode(code: Code): Promise<void> {
  return codeJob.run('Running', async (pause) => {
    const { lab, run } = currentSession().shown;
    const trace = await traceEntrant({ code, sandbox }, lab, run);
    await pause();
    if (currentSession().shown.lab.id === lab.id) await showTrace(trace);
  });
}

/** Has the user's code make the runs of its lab's scenarios. */
export function standInFor(lab: string, code: Code): WorldSettings['standIn'] {
  const standIn = standInOf(() => ({ code, sandbox }));
  return async (opened) => (opened.lab.id === lab ? standIn(opened) : undefined);
}

/** Runs the lab's scenarios on the code, with the user's own features for that lab that are tagged likewise. */
export function judgeCode(code: Code): Promise<void> {
  return codeJob.run('Judging', async (pause) => {
    const catalogue = await loadCatalogue();
    const standIn = standInOf(async () => {
      await pause().catch((error: unknown) => (testJob.cancel(), Promise.reject(error as Error)));
      return { code, sandbox };
    });
    const files = allFiles().filter(({ text }) => text.includes(ASSIGNMENT_TAG));
    await runFiles(
      { ...catalogue, matcher: new StepMatcher(catalogue.steps) },
      files,
      { tags: `${ASSIGNMENT_TAG} and @${currentSession().shown.lab.id}` },
      { labs: catalogue.labs, standIn },
    );
  });
}

export function gradeCode(code: Code): Promise<void> {
  return codeJob.run('Playing', async (pause) => {
    const grades = await (
      await assignmentOf(currentSession().shown.lab)
    ).grade?.({ code, sandbox }, GAMES, pause);
    const {
      games,
      'mean shots': mean,
      'standard error': error,
      'shot marks': marks,
      'game fault': fault,
    } = grades ?? {};
    notify(
      fault
        ? `The bot failed in ${fault}.`
        : `Over ${games} of the course's boards, the bot needs ${mean} ± ${error} shots. That earns ${marks} of 9 marks.`,
    );
  });
}

/** Code goes into the editor, and does not run until the user says so. Any other file is a log. */
export async function receiveWork(work: Code): Promise<void> {
  const { lab, run } = currentSession().shown;
  layoutStore.set({ side: 'code' });
  if (/\.[cm]?[jt]s$/i.test(work.name)) {
    const kept = ownCode.state.items.get(lab.id);
    if (
      !kept ||
      kept.text === work.text ||
      confirm(`Replace the code in the editor with ${work.name}?`)
    )
      ownCode.put(lab.id, work);
    return;
  }
  if (/\.(java|py|cs|cpp|c)$/i.test(work.name))
    throw new InputError(
      'only JavaScript and TypeScript run here',
      'run the program yourself, and open what it printed',
    );
  const read = (await assignmentOf(builtInOf(lab))).readLog?.(work, run);
  if (!read) throw new InputError('this lab reads no log', 'open a .js or a .ts file');
  await showTrace(read.trace);
  if (read.guesses.length > 0) notify(read.guesses.join(' '));
}
