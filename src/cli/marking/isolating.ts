import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import { assignmentOf } from '../../labs/recorded/traced-run.ts';
import { openIsolation } from '../../node/isolation.ts';
import type { Isolation } from '../../node/isolation.ts';
import { tell } from '../../node/terminal.ts';
import { languageOf } from '../../sources/languages.ts';
import type { Files } from '../../sources/unpack.ts';
import { readWork } from '../../students/marking/downloads/read-work.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import { codeIn } from '../../students/work/code-in.ts';
import type { Task } from './plan.ts';

const NOT_ISOLATED =
  "The students' programs are not sandboxed: each runs with your rights, and can read and change your files.";

/**
 * What the students' programs are confined by. `asked` is `--isolate` or `--no-isolate`, and
 * `secrets` are the marker's paths.
 */
export async function isolationFor(
  asked: boolean | undefined,
  task: Task,
  submissions: readonly Submission[],
  secrets: readonly string[],
): Promise<Isolation | undefined> {
  const { command, isJava } = task.kind === 'assignment' ? task : {};
  const hasRunner = !!isJava || command !== undefined;
  const isNeeded = hasRunner || (await leavesQuickJs(task, submissions));
  if (!isNeeded) return undefined;
  if (!(asked ?? !hasRunner)) {
    tell(`${NOT_ISOLATED}${asked === undefined ? ' --isolate prevents that.' : ''}`);
    return undefined;
  }
  // Any bare word of a command may be a program that it starts.
  const words = command?.split(/[\s"'<>|;&()]+/).filter((word) => /^[\w.+-]+$/.test(word)) ?? [];
  return openIsolation(['java', 'javac', process.execPath, ...words], secrets);
}

async function leavesQuickJs(task: Task, submissions: readonly Submission[]): Promise<boolean> {
  if (task.kind === 'machine') return true;
  for (const submission of submissions) {
    // Work that cannot be read or chosen will not run.
    const names = await readWork(submission)
      .then(({ files }) => (task.kind === 'program' ? [...files.keys()] : codesIn(files, task)))
      .catch(() => []);
    if (names.some((name) => (languageOf(name)?.id ?? 'javascript') !== 'javascript')) return true;
  }
  return false;
}

async function codesIn(files: Files, task: { assigned: readonly string[] }): Promise<string[]> {
  const labs = (await loadCatalogue()).labs.filter(({ id }) => task.assigned.includes(id));
  return (await Promise.all(labs.map(assignmentOf))).map((one) => codeIn(files, one).name);
}
