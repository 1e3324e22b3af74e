import { InputError } from '../../../machines/kit/input-error.ts';
import { assignmentOf, openTrace, traceEntrant } from '../../labs/recorded/traced-run.ts';
import { ASSIGNMENT_TAG } from '../../students/judging/judging.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { Job } from '../../ui/job.ts';
import { setAside } from '../../workspace/run/shown.ts';
import { attempt, notify } from '../notices.tsx';
import { goToTrouble, showRun } from '../opening.ts';
import { allFiles } from '../workbench/files.ts';
import { runFiles } from '../workbench/results.ts';
import { arrange, currentSession, keep, setSetting, workspace } from '../workspace.ts';
import { ASSIGNMENT_CODE } from './assignment-code.ts';
import { sandboxFor } from './sandbox.ts';

const GAMES = 100;

export const codeJob = new Job({});
const sandbox = sandboxFor(codeJob);

export function keepCode(lab: string, item: SourceFile | undefined): void {
  keep({ kind: 'program', id: lab, item });
}

/** The code is in the editor, so its steps can be had again. A log's cannot, and are the user's work. */
async function showTrace(trace: Trace): Promise<void> {
  const { shown } = currentSession();
  const { lab, run, example, series } = shown;
  if (workspace().layout.tab === 'statechart') arrange({ tab: 'sequence' });
  const opened = await openTrace(lab, run, trace);
  if (trace.kind === 'log') {
    // A log's lines are shown in the Code panel, as the editor holds other code.
    arrange({ side: undefined, panels: ['code'] });
    await showRun(
      { ...opened, run: { ...opened.run, title: `${run.title}: ${trace.files[0]?.name}` } },
      { isOwn: true },
    );
  } else {
    const futures = series === 'code' ? shown.futures : [setAside(shown)];
    await showRun(opened, { example, futures, series: 'code' });
  }
  attempt(() => goToTrouble(opened));
}

export function runCode(code: SourceFile): Promise<void> {
  setSetting('testsMyCode', true);
  return codeJob.run('Running', async (pause) => {
    const { lab, run } = currentSession().shown;
    const trace = await traceEntrant({ code, sandbox }, lab, run);
    await pause();
    // The steps are of this input, which the user may have left meanwhile.
    const { screen, session } = workspace();
    if (screen === 'run' && session?.shown.run.input === run.input) await showTrace(trace);
  });
}

/** Runs the lab's scenarios on the code, with the user's own features for that lab that are tagged likewise. */
export function judgeCode({ name }: SourceFile): Promise<void> {
  const lab = currentSession().shown.lab.id;
  const text = workspace().shelves.program.get(lab)?.text;
  const files = allFiles().filter((file) => file.text.includes(ASSIGNMENT_TAG));
  return runFiles(files, { tags: `${ASSIGNMENT_TAG} and @${lab}`, code: { lab, name, text } });
}

export function gradeCode(code: SourceFile): Promise<void> {
  return codeJob.run('Playing', async (pause) => {
    const { lab } = currentSession().shown;
    const grades = await (await assignmentOf(lab)).grade?.({ code, sandbox }, GAMES, pause);
    await pause();
    const {
      games,
      'mean shots': mean,
      'standard error': error,
      'shot marks': marks,
      'game fault': fault,
    } = grades ?? {};
    const said = fault
      ? `The bot failed in ${fault}.`
      : `Over ${games} of the course's boards, the bot needs ${mean} ± ${error} shots. That earns ${marks} of 9 marks.`;
    keep({ kind: 'grade', id: lab.id, item: { code: code.text, said } });
  });
}

/** Code goes into the editor, and does not run until the user says so. Any other file is a log. */
export async function receiveWork(work: SourceFile): Promise<void> {
  const { lab, run } = currentSession().shown;
  arrange({ side: 'code' });
  if (ASSIGNMENT_CODE.test(work.name)) {
    const kept = workspace().shelves.program.get(lab.id);
    if (
      !kept ||
      kept.text === work.text ||
      confirm(`Replace the code in the editor with ${work.name}?`)
    )
      keepCode(lab.id, work);
    return;
  }
  if (/\.(cs|cpp|c)$/i.test(work.name))
    throw new InputError(
      'only JavaScript, TypeScript, Python and Java run here',
      'run the program yourself, and open what it printed',
    );
  const read = (await assignmentOf(lab)).readLog?.(work, run);
  if (!read)
    throw new InputError('this lab reads no log', 'open a .js, a .ts, a .py or a .java file');
  await showTrace(read.trace);
  if (read.guesses.length > 0) notify(read.guesses.join(' '));
}
