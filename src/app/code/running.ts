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
import { notify } from '../notices.tsx';
import { showRun } from '../opening.ts';
import { currentSession } from '../session.ts';
import { Shelf } from '../shelf.ts';

const GAMES = 200;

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
  await showRun(await openTrace(lab, run, trace), trace.fault ? Infinity : 0, source);
}

export function runCode(code: Code): Promise<void> {
  return codeJob.run('Running', async (pause) => {
    const { lab, run } = currentSession().shown;
    const trace = await traceEntrant({ code, sandbox }, lab, run);
    await pause();
    if (currentSession().shown.lab.id === lab.id) await showTrace(trace);
  });
}

/** Runs the lab's scenarios on the code, with the user's own features for that lab that are tagged likewise. */
export function judgeCode(code: Code): Promise<void> {
  return codeJob.run('Judging', async (pause) => {
    const [{ loadCatalogue }, { StepMatcher }, { runFiles, testJob }, { allFiles }] =
      await Promise.all([
        import('../../labs/catalogue.ts'),
        import('../../spec/step-matcher.ts'),
        import('../workbench/results.ts'),
        import('../workbench/files.ts'),
      ]);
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
    notify(
      Object.entries(grades ?? {})
        .filter(([, value]) => value !== '')
        .map(([name, value]) => `${name}: ${value}`)
        .join(' · '),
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
  const read = (await assignmentOf(builtInOf(lab))).readLog?.(work, run);
  if (!read) throw new InputError('this lab reads no log', 'open a .js or a .ts file');
  await showTrace(read.trace);
  if (read.guesses.length > 0) notify(read.guesses.join(' '));
}
