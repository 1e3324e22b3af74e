import { basename } from 'node:path';
import { InputError } from '../../machines/kit/input-error.ts';
import type { Lab } from '../labs/lab.ts';
import { openRun } from '../labs/open-run.ts';
import type { OpenRun } from '../labs/open-run.ts';
import { assignmentOf, openTrace, tracedLab, traceEntrant } from '../labs/traced-lab.ts';
import { FileError, inFile, readText } from '../node/files.ts';
import { newSandbox } from '../node/sandbox.ts';
import { tell } from '../node/terminal.ts';
import { lastMoment } from '../timeline/run.ts';
import type { Run } from '../timeline/run.ts';
import type { WorldSettings } from '../spec/world.ts';
import { ASSIGNMENT_TAG, labsFor, standInOf } from '../students/judging.ts';

/** The run of a student's code or log, or else the steps that a saved run already holds. */
export async function openWork(
  lab: Lab,
  run: Run,
  { code, log }: { code?: string; log?: string },
): Promise<OpenRun> {
  const file = code ?? log;
  if (file === undefined) return openRun(await tracedLab(lab, run.trace ?? ''), run);
  if (code !== undefined && log !== undefined)
    throw new InputError('both --code and --log are given', 'leave one out');
  const work = { name: basename(file), text: await readText(file) };
  if (code !== undefined)
    return openTrace(lab, run, await traceEntrant({ code: work, sandbox: newSandbox() }, lab, run));
  const assignment = await assignmentOf(lab);
  const read = await inFile(file, () => assignment.readLog?.(work, run));
  if (!read)
    throw new InputError(
      `the ${lab.id} lab reads no log`,
      'give --code, or see docs/students-code.md for other languages',
    );
  for (const guess of read.guesses) tell(`${file}: ${guess}`);
  return openTrace(lab, run, read.trace);
}

export async function tellOfWork(
  { lab, timeline }: OpenRun,
  file = lab.student?.name ?? '',
): Promise<void> {
  if (lab.fault) {
    process.exitCode = 1;
    return tell(lab.fault.inFile(file));
  }
  const warning = (await assignmentOf(lab)).warning?.(lastMoment(timeline).context as object);
  if (warning) tell(`${file}: ${warning}`);
}

/** How `test --code` runs a file in each scenario, and which of the bundled scenarios are for it. */
export async function judgingOf(
  file: string,
  labs: readonly Lab[],
): Promise<Pick<WorldSettings, 'standIn'> & { tags: string }> {
  const entrant = {
    code: { name: basename(file), text: await readText(file) },
    sandbox: newSandbox(),
  };
  const [lab] = await labsFor(entrant.code.text, labs);
  if (!lab)
    throw new FileError(
      file,
      new InputError(
        'this is for no assignment',
        'begin from the code that chalkstep starter writes',
      ),
    );
  return { standIn: standInOf(() => entrant), tags: `${ASSIGNMENT_TAG} and @${lab.id}` };
}
