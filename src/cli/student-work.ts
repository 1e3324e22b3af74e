import { basename } from 'node:path';
import { InputError } from '../../machines/kit/input-error.ts';
import type { Lab } from '../labs/lab.ts';
import { assignmentOf, openTrace, openTraced, traceEntrant } from '../labs/recorded/traced-run.ts';
import { troubleIn } from '../labs/recorded/trouble.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { NOT_SANDBOXED, secondsOf, startChild } from '../node/child.ts';
import { FileError, inFile, readText } from '../node/files.ts';
import { readCode } from '../node/read-code.ts';
import { newSandbox } from '../node/sandbox.ts';
import { tell } from '../node/terminal.ts';
import type { Launch } from '../sandbox/child.ts';
import type { WorldSettings } from '../spec/world.ts';
import { ASSIGNMENT_TAG, labsFor, standInOf } from '../students/judging/judging.ts';
import { lastMoment } from '../timeline/run.ts';
import type { Run } from '../timeline/run.ts';
import { lineText } from '../trace/console.ts';
import type { Traced } from '../trace/trace-source.ts';

/** The run of a student's code or log, or else the steps that a saved run already holds. */
export async function openWork(
  lab: Lab,
  run: Run,
  { code, log, command }: { code?: string; log?: string; command?: string },
): Promise<OpenRun> {
  if ([code, log, command].filter((one) => one !== undefined).length > 1)
    throw new InputError('--code, --log and --command do not go together', 'give one of them');
  if (command !== undefined) {
    tell(NOT_SANDBOXED);
    const launch: Launch = (input) => startChild(command, { input, seconds: secondsOf() });
    return openTrace(lab, run, await traceEntrant({ name: command, launch }, lab, run));
  }
  if (code !== undefined) {
    const entrant = { ...(await readCode(code)), sandbox: newSandbox() };
    return openTrace(lab, run, await traceEntrant(entrant, lab, run));
  }
  if (log === undefined) return openTraced(lab, run);

  const work = { name: basename(log), text: await readText(log) };
  const assignment = await assignmentOf(lab);
  const read = await inFile(log, () => assignment.readLog?.(work, run));
  if (!read) throw new InputError(`the ${lab.id} lab reads no log`, 'give --code or --command');
  for (const guess of read.guesses) tell(`${log}: ${guess}`);
  return openTrace(lab, run, read.trace);
}

/** Passes on what the code printed, and says what went wrong. */
export async function tellOfWork(
  opened: OpenRun,
  file = opened.timeline.program.recorded?.name ?? '',
): Promise<void> {
  const { lab, timeline } = opened;
  const context = lastMoment(timeline).context as Traced;
  for (const line of context.console.toArray()) tell(lineText(line));
  const trouble = await troubleIn(opened);
  const warning = (await assignmentOf(lab)).warning?.(context);
  if (timeline.program.recorded?.fault) process.exitCode = 1;
  if (trouble) tell(trouble.error.inFile(file));
  else if (warning) tell(`${file}: ${warning}`);
}

/** How `test --code` runs a file in each scenario, and which of the bundled scenarios are for it. */
export async function judgingOf(
  file: string,
  labs: readonly Lab[],
): Promise<Pick<WorldSettings, 'standIn'> & { tags: string }> {
  const entrant = { ...(await readCode(file)), sandbox: newSandbox() };
  const texts = [entrant.code, ...(entrant.beside ?? [])].map(({ text }) => text);
  const [lab] = await labsFor(texts.join('\n'), labs);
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
