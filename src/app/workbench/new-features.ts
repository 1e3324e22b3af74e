import { InputError } from '../../../machines/kit/input-error.ts';
import { shortened } from '../../../machines/kit/words.ts';
import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import { importContext } from '../../labs/gherkin/import-context.ts';
import { checkRecordable, recordedSteps } from '../../labs/gherkin/recorded-steps.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import { openRun, recordedOf } from '../../labs/runs/open-run.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { ImportChoices } from '../../spec/import/import-cases.ts';
import { ColumnDoubt } from '../../spec/import/named-columns.ts';
import { recordUse } from '../../spec/program/record-use.ts';
import { ENDS, STARTS } from '../../spec/program/written.ts';
import { givenStep, thenStep, whenStep } from '../../spec/recording.ts';
import { featureText } from '../../spec/scenario-text.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { cursorOf } from '../../workspace/context.ts';
import { playedBy } from '../../workspace/run/shown.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { gameTitle } from '../../workspace/run/work.ts';
import { notify } from '../notices.tsx';
import { arrange, currentSession, setSetting, workspace } from '../workspace.ts';
import { addDraft, allFiles } from './files.ts';
import { worded } from './import-warnings.ts';
import { programIn, trialOn } from './on-program.ts';
import { sandbox, testJob } from './trials.ts';

export function startFeature(): void {
  const { lab } = currentSession().shown;
  const steps = lab.stage
    ? [STARTS, ENDS]
    : [
        givenStep(`the built-in ${lab.id} example`),
        whenStep('I take 0 steps'),
        thenStep('the depth is 0'),
      ];
  addDraft('my-tests', featureText('My tests', [{ name: 'The first', steps }]));
}

/** Writes what the user did in a program's console, with what the program did in answer. */
function recordConsole(shown: Shown): Promise<void> {
  const { run } = shown;
  checkRecordable(shown);
  const { args, typed, isInputEnded } = run.input as ProgramInput;
  const program = { ...programIn(workspace(), shown), phrases: undefined };
  return testJob.run('Recording', async (pause) => {
    const use = { args, typed, isInputEnded, seed: run.seed, maxSteps: run.maxSteps };
    const steps = await recordUse(trialOn(program, sandbox).tested, use);
    await pause();
    const name = typed.length > 0 ? `Typing ${shortened(typed.join(', '), 50)}` : 'With no input';
    addDraft('recorded', featureText(`${program.name}, recorded`, [{ name, steps }]));
  });
}

/** Writes the run on the page, with all that the user played and no more, as a scenario that passes. */
export async function recordScenario(): Promise<void> {
  const { shown } = currentSession();
  const events = playedBy(shown, cursorOf(workspace()));
  const title =
    events.length < shown.timeline.events.length ? gameTitle(shown.lab) : shown.run.title;
  const recorded = recordedOf(shown);
  if (shown.lab.stage) return recordConsole(shown.home ?? shown);
  const opened = recorded ? shown : openRun(shown.lab, { ...shown.run, title, events });
  const { lab, run } = opened;
  const steps = await recordedSteps(opened);
  // It passes on the code that it was recorded from.
  setSetting('testsMyCode', !!recorded);
  addDraft(
    `recorded-${lab.id}`,
    featureText(`${lab.title}, recorded`, [{ name: run.title, steps }]),
  );
}

/** Opens a feature file, or imports the manual test cases of any other. */
export async function receiveTests(
  name: string,
  bytes: Uint8Array,
  choices?: ImportChoices,
): Promise<void> {
  if (/\.feature$/i.test(name)) {
    const { decodeText } = await import('../../text/decode-text.ts');
    const id = addDraft(name.replace(/\.feature$/i, ''), decodeText(bytes).text);
    if (/phrases/i.test(name)) setSetting('phrases', id);
  } else await importTable(name, bytes, choices);
  arrange({ side: 'tests' });
}

async function importTable(
  name: string,
  bytes: Uint8Array,
  choices?: ImportChoices,
): Promise<void> {
  const { importCases } = await import('../../spec/import/import-cases.ts');
  const own = allFiles().flatMap((file) => {
    try {
      return file.isBundled ? [] : parseFeature(file.name, file.text, () => false).scenarios;
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const { text, warnings } = await importCases(
    name.replace(/\.\w+$/, ''),
    bytes,
    importContext(await loadCatalogue(), own),
    choices,
  ).catch((error: unknown) => {
    // A dropped file has no dialog in which to name its columns.
    if (choices || !(error instanceof ColumnDoubt)) throw error;
    throw new InputError(
      error.problem,
      `choose the file under Import, in Tests, and ${error.mend}`,
      error.place,
    );
  });
  const { comments, notice } = worded(warnings);
  addDraft(stemOf(name), comments + text);
  if (notice) notify(notice);
}
