import { join } from 'node:path';
import { counted } from '../../../machines/kit/words.ts';
import { tableText } from '../../export/table.ts';
import { inFile, writeWhole } from '../../node/files.ts';
import { print, tell } from '../../node/terminal.ts';
import { submissionsIn } from '../../students/marking/downloads/submissions.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import { Journal } from '../../students/marking/journal.ts';
import { inDoubt, marksTable } from '../../students/marking/marks.ts';
import type { Marks, MarksRow } from '../../students/marking/marks.ts';
import { REPORT_NAME } from '../../students/marking/student-report.ts';
import { Jdk } from '../../students/work/java/jdk.ts';
import { uniqueStems } from '../../timeline/file-names.ts';
import type { MarkFlags } from './flags.ts';
import { openGradebook } from './gradebook.ts';
import { isolationFor } from './isolating.ts';
import { markAll } from './mark-all.ts';
import type { Placed } from './mark-all.ts';
import { outputsOf, wholePath } from './outputs.ts';
import type { Outputs } from './outputs.ts';
import { termsOf } from './plan.ts';

const NOT_REACHED = inDoubt('the marking has not come to it; the same command goes on from here');

export async function mark(folder: string, flags: MarkFlags): Promise<void> {
  const outputs = await outputsOf(flags);
  const { features = [], lab: labFiles = [], gradebook = [], phrases = [] } = flags;
  const ours = [
    outputs.marks,
    outputs.reports,
    outputs.gradebook,
    features,
    labFiles,
    gradebook,
    phrases,
  ]
    .flat()
    .map(wholePath);
  const { submissions, guesses } = await inFile(folder, () =>
    submissionsIn(folder, (path) => ours.includes(wholePath(path))),
  );
  for (const guess of guesses) tell(guess);
  const terms = await termsOf(flags, submissions);
  const book = await openGradebook(flags, submissions, terms.scenarios);
  const isolation = await isolationFor(flags.isolate, terms.task, submissions, [folder, ...ours]);
  const tools =
    terms.task.kind === 'assignment' && terms.task.isJava ? await Jdk.findTools() : undefined;
  const journal = await inFile(outputs.reports, () =>
    Journal.open(join(outputs.reports, '.unfinished'), terms),
  );

  const placed = withPlaces(submissions, outputs.reports).map((one) => ({
    ...one,
    ...book?.complete(one),
  }));
  const marked = new Map<Placed, Marks>();
  const rows = (): MarksRow[] =>
    placed.map((one) => ({ ...one, marks: marked.get(one) ?? NOT_REACHED }));
  const save = (): Promise<void> => {
    const table = marksTable(rows(), terms.scenarios, terms.unrun);
    return writeWhole(outputs.marks, tableText(outputs.format, table.head, table.rows));
  };
  // The table is whole after each student, since an interruption gives no time to write it.
  let saving = Promise.resolve();
  await markAll(placed, { ...terms, labFiles, tools, isolation }, journal, (submission, marks) => {
    marked.set(submission, marks);
    return (saving = saving.then(save));
  });
  print(summaryOf([...marked.values()], outputs));
  await book?.save(rows(), outputs.gradebook);
  await journal.close();
}

function withPlaces(submissions: readonly Submission[], reports: string): Placed[] {
  const stemOf = uniqueStems();
  return submissions.map((submission) => {
    const { student, id = student } = submission;
    const folder = join(reports, stemOf(id === student ? student : `${student} ${id}`));
    return { ...submission, folder, report: join(folder, REPORT_NAME) };
  });
}

function summaryOf(all: readonly Marks[], { marks, reports }: Outputs): string {
  const judged = all.filter(({ passes }) => passes);
  const perfect = judged.filter(({ problem }) => problem === '').length;
  const doubts = all.length - judged.length;
  const doubted = doubts > 0 ? ` ${counted(doubts, 'other needs', 'others need')} a look.` : '';
  return `Marked ${counted(judged.length, 'submission')}, of which ${perfect} had no problem.${doubted} The marks are in ${marks}, and the reports in ${reports}.`;
}
