import { inputOf } from '../../labs/program/input.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import { PROGRAM_MAX_STEPS } from '../../labs/program/lab.ts';
import { programRun } from '../../labs/program/record.ts';
import { openTraced } from '../../labs/recorded/traced-run.ts';
import { loadLab, PROGRAM_LAB } from '../../labs/registry.ts';
import { hasNoSteps, isRefused } from '../../labs/runs/open-run.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { languageOf } from '../../sources/languages.ts';
import type { Run } from '../../timeline/run.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { cursorOf } from '../../workspace/context.ts';
import { firstLayoutOf } from '../../workspace/layout.ts';
import { movedLines, nearStep } from '../../workspace/run/near-step.ts';
import { shownOf } from '../../workspace/run/opening.ts';
import type { Rerun } from '../../workspace/run/program.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { attempt } from '../notices.tsx';
import { arrange, currentSession, send, workspace } from '../workspace.ts';
import { draftOf, inputIn, openHome, unrecorded } from './draft.ts';
import { record } from './recording.ts';

/** Past this, finding the same line in the new steps would hold the page up. */
const MOST_STEPS_MATCHED = 100_000;

const lineages = new WeakMap<Timeline, number>();
let lineageCount = 0;

/** The same for a program from one Run to the next, and for no other. Undo in the editor stays within it. */
export function lineageOf(shown: Shown): number {
  const { timeline } = shown.home ?? shown;
  const lineage = lineages.get(timeline) ?? (lineageCount += 1);
  lineages.set(timeline, lineage);
  return lineage;
}

/** Records the open program otherwise, and shows that unless the user has left it meanwhile. */
function recordAgain(
  changes: Partial<Run<ProgramInput>>,
  change: Rerun['change'],
  stepIn: (opened: OpenRun) => number,
): void {
  const { shown: before } = currentSession();
  const run = { ...before.run, input: inputIn(before), ...changes };
  // A run that reached the usual limit has been given room for one step more.
  const maxSteps = run.maxSteps === PROGRAM_MAX_STEPS + 1 ? PROGRAM_MAX_STEPS : run.maxSteps;
  attempt(async () => {
    const opened = await record({ ...run, maxSteps });
    const { screen, session } = workspace();
    if (!opened || screen !== 'run' || session?.shown.timeline !== before.timeline) return;
    const { shown } = session;
    // A saved Java run must outlast a press of Run where there is no JDK.
    const refusal = isRefused(opened) && opened.timeline.program.recorded?.fault;
    if (refusal && shown.timeline.has(2)) throw refusal;
    lineages.set(opened.timeline, lineageOf(shown));
    send({
      type: 'RERUN',
      opened: { ...opened, run: { ...opened.run, title: shown.run.title } },
      step: hasNoSteps(opened) ? Infinity : stepIn(opened),
      draft: unrecorded(draftOf(shown), opened),
      change,
    });
    if (isRefused(opened)) arrange({ tab: 'class' });
  });
}

/** Makes files a piece of the user's work. It does not run them. */
export async function openProgram(
  files: readonly SourceFile[],
  main: string,
  title?: string,
): Promise<void> {
  const lab = await loadLab(PROGRAM_LAB);
  const opened = await openTraced(lab, programRun(inputOf(files, main), title));
  const shown = await shownOf(workspace(), opened, { example: undefined });
  send({ type: 'OPEN', opening: { shown, isOwn: true, layout: firstLayoutOf(lab.id) } });
}

/** Leaves a scenario's run for the program that it was made on, or else for a copy of that. */
export async function leaveScenario(): Promise<void> {
  const shown = openHome();
  const { files, main, tested } = inputIn(shown);
  if (!tested) return;
  const own = files.filter(({ name }) => !tested.added.includes(name));
  const start = own.find(({ name }) => name === main) ?? own.find(({ name }) => languageOf(name));
  await openProgram(own, start?.name ?? main, tested.name);
}

/** Records what is in the editor. The cursor stays on its line. */
export function runProgram(): void {
  const shown = openHome();
  const { seed, ...sources } = draftOf(shown);
  const change = unrecorded(draftOf(shown), shown) ? 'code' : 'same';
  recordAgain({ seed, input: { ...inputIn(shown), ...sources } }, change, ({ timeline }) => {
    const [before, step] = [shown.timeline, cursorOf(workspace())];
    if (hasNoSteps(shown) || step > before.last) return 0;
    if (step > MOST_STEPS_MATCHED) return step === before.last ? Infinity : step;
    const moved = movedLines(before.program.listing, timeline.program.listing);
    return nearStep(before, step, timeline, moved);
  });
}

/** Records the same sources with other input, which is the same as before up to `step`. */
export function giveInput(typed: readonly string[], isInputEnded: boolean, step: number): void {
  const input = inputIn(currentSession().shown);
  const goesOn = !input.isInputEnded && input.typed.every((line, index) => line === typed[index]);
  const changed = { ...input, typed: [...typed], isInputEnded };
  recordAgain({ input: changed }, goesOn ? 'input' : 'branch', () => step);
}
