import { openIsolation } from '../../node/isolation.ts';
import type { Isolation } from '../../node/isolation.ts';
import { tell } from '../../node/terminal.ts';
import { leavesQuickJs } from '../../students/confined-sandbox.ts';
import { readWork } from '../../students/downloads/read-work.ts';
import type { Submission } from '../../students/downloads/submissions.ts';
import type { Task } from './plan.ts';

const NOT_ISOLATED =
  "The students' programs are not sandboxed: each runs with your rights, and can read and change your files.";

/** What the students' programs are confined by. `asked` is `--isolate` or `--no-isolate`, and `secrets` are the marker's paths. */
export async function isolationFor(
  asked: boolean | undefined,
  task: Task,
  submissions: readonly Submission[],
  secrets: readonly string[],
): Promise<Isolation | undefined> {
  const { command, isJava } = task.kind === 'assignment' ? task : {};
  const hasRunner = !!isJava || command !== undefined;
  const isNeeded =
    hasRunner ||
    task.kind === 'machine' ||
    (task.kind === 'program' && (await anyLeavesQuickJs(submissions)));
  if (!isNeeded) return undefined;
  if (!(asked ?? !hasRunner)) {
    tell(`${NOT_ISOLATED}${asked === undefined ? ' --isolate prevents that.' : ''}`);
    return undefined;
  }
  // Any bare word of a command may be a program that it starts.
  const words = command?.split(/[\s"'<>|;&()]+/).filter((word) => /^[\w.+-]+$/.test(word)) ?? [];
  return openIsolation(['java', 'javac', process.execPath, ...words], secrets);
}

async function anyLeavesQuickJs(submissions: readonly Submission[]): Promise<boolean> {
  for (const submission of submissions) {
    const work = await readWork(submission).catch(() => undefined);
    if (work && leavesQuickJs(work.files)) return true;
  }
  return false;
}
