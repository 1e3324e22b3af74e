import { counted, someOf } from '../../../machines/kit/words.ts';
import { programTrial } from '../../labs/program/tested.ts';
import type { PhraseBook } from '../../labs/program/tested.ts';
import type { Sandbox } from '../../sandbox/job.ts';
import { chooseMain, MainInDoubt } from '../../sources/choose-main.ts';
import { decodeFiles } from '../../sources/gather.ts';
import { languageOf } from '../../sources/languages.ts';
import type { Files } from '../../sources/unpack.ts';
import type { Scenario } from '../../spec/feature.ts';
import { Unjudged } from '../../spec/program/tested.ts';
import { runScenario } from '../../spec/runner.ts';
import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { sentenceOf } from '../marking/mark-one.ts';
import type { Judgement } from '../marking/mark-one.ts';
import { lackBehind } from './lacks.ts';

export interface ProgramTerms {
  readonly book: PhraseBook;
  /** Where a program that has such a source starts. */
  readonly main: string | undefined;
}

interface Setting extends ProgramTerms {
  readonly scenarios: readonly Scenario[];
  readonly sandbox: Sandbox;
}

/** Judges any program, in whichever language it is, with the statuses that `test --program` gives. */
export async function judgeProgram(handedIn: Files, setting: Setting): Promise<Judgement> {
  const { files, guesses } = decodeFiles(handedIn);
  const asked = startIn(files, setting.main);
  const start = asked ?? startIn(files);
  const sources = files.map(({ name }) => name).filter(languageOf);
  const file = start?.main ?? someOf(sources);
  const candidate = { name: file, files, main: asked?.main };
  const { matcher, settings } = programTrial(candidate, setting.book, setting.sandbox);
  const results: ScenarioResult[] = [];
  for (const scenario of setting.scenarios) {
    const result = await runScenario(scenario, matcher, settings);
    results.push(result);
    // It must be marked again elsewhere, and each further scenario would most likely fail alike.
    if (lackIn(result)) break;
  }
  return { file, results, notes: guesses.concat(start?.guess ?? []), doubt: doubtIn(results) };
}

/** A scenario that needs a start will say why there is none. */
function startIn(files: SourceFile[], asked?: string): ReturnType<typeof chooseMain> | undefined {
  try {
    return chooseMain(files, asked);
  } catch {
    return undefined;
  }
}

/** A step is undefined here where the phrases are for other languages alone. */
const isUnjudged = ({ status, error }: StepResult): boolean =>
  status === 'undefined' ||
  status === 'ambiguous' ||
  error instanceof Unjudged ||
  error instanceof MainInDoubt;

const lackIn = ({ status, opened }: ScenarioResult): string | undefined =>
  status === 'passed'
    ? undefined
    : lackBehind(opened?.timeline.program.recorded?.fault?.problem ?? '');

function doubtIn(results: readonly ScenarioResult[]): string | undefined {
  const doubts = results.flatMap((result) => {
    const { scenario, steps } = result;
    const ended = steps.find(({ error }) => error);
    if (!ended) return [];
    const lack = lackIn(result);
    if (lack) return `it may need ${lack} that is not here (${sentenceOf(ended.error)})`;
    return isUnjudged(ended) ? `${scenario.name}: ${sentenceOf(ended.error)}` : [];
  });
  const others = results.length - doubts.length;
  if (doubts.length === 0 || others === 0) return doubts[0];
  const passed = results.filter(({ status }) => status === 'passed').length;
  return `${doubts[0]} (of the ${counted(others, 'scenario')} that could be judged, ${passed} passed)`;
}
