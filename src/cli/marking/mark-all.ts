import { existsSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { counted } from '../../../machines/kit/words.ts';
import { showProgress, tell } from '../../node/terminal.ts';
import { readWork } from '../../students/marking/downloads/read-work.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import type { Journal } from '../../students/marking/journal.ts';
import { sentenceOf } from '../../students/marking/mark-one.ts';
import type { Marks } from '../../students/marking/marks.ts';
import { MarkerProcess } from './marker-process.ts';
import type { Plan } from './plan.ts';

/** Room for a marking process, with its JVM or its Python. */
const BYTES_A_MARKER = 1024 ** 3;

export interface Placed extends Submission {
  /** Where the feedback goes, and the report in it. */
  readonly folder: string;
  readonly report: string;
}

/** Marks a student on each core. `keep` hears of each as it is done. */
export async function markAll(
  submissions: readonly Placed[],
  plan: Plan,
  journal: Journal,
  keep: (submission: Placed, marks: Marks) => Promise<void>,
): Promise<void> {
  const queue = [...submissions];
  const count = Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_A_MARKER));
  const start = Date.now();
  let [done, fresh] = [0, 0];

  const markNext = async (submission: Placed, marker: MarkerProcess): Promise<void> => {
    const { student, folder, report } = submission;
    const work = await readWork(submission).catch((error) => ({ doubt: sentenceOf(error) }));
    const key = 'files' in work ? journal.keyOf(report, work.files) : '';
    const kept = existsSync(report) ? journal.find(key) : undefined;
    const marks = kept ?? (await marker.mark({ student, work, folder }));
    if (!kept) {
      fresh += 1;
      await journal.keep(key, marks);
    }
    await keep(submission, marks);
    showProgress('');
    const source = kept ? ', as the interrupted marking found' : '';
    tell(`${++done} of ${submissions.length}: ${student} ${verdictOf(marks)}${source}.`);
    if ('notes' in work) for (const note of work.notes) tell(`  ${note}`);
    const minutes = Math.ceil(
      ((Date.now() - start) / fresh / 60_000) * (submissions.length - done),
    );
    if (fresh > count && minutes > 0) showProgress(`About ${counted(minutes, 'minute')} to go.`);
  };
  const keepMarking = async (): Promise<void> => {
    const marker = new MarkerProcess(plan);
    try {
      for (let next = queue.shift(); next; next = queue.shift()) await markNext(next, marker);
    } finally {
      // After an error, the others finish the student that they have, and take no more.
      queue.length = 0;
      await marker.stop();
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: count }, keepMarking));
  showProgress('');
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

function verdictOf({ passes, file, problem }: Marks): string {
  if (!passes) return `needs a look: ${problem}`;
  return `passes ${passes.filter(Boolean).length} of ${passes.length}, with ${file}`;
}
