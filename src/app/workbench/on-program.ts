import { InputError } from '../../../machines/kit/input-error.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import { programTrial } from '../../labs/program/tested.ts';
import type { ProgramTrial } from '../../labs/program/tested.ts';
import type { Sandbox } from '../../sandbox/job.ts';
import { readPhrases } from '../../spec/program/phrases.ts';
import type { Phrase } from '../../spec/program/phrases.ts';
import { ProgramMatcher } from '../../spec/program/vocabulary.ts';
import type { Workspace } from '../../workspace/context.ts';
import { storedWork } from '../../workspace/run/opening.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { sourcesOf } from '../../workspace/run/sources.ts';
import { settingIn } from '../../workspace/storage/shelves.ts';
import type { Shelves } from '../../workspace/storage/shelves.ts';
import { latestTrial } from '../../workspace/verdict.ts';
import type { Trial } from '../../workspace/verdict.ts';
import { workspace } from '../workspace.ts';

type Tried = NonNullable<Trial['program']>;

const PLAIN = new ProgramMatcher();

export function phraseFileIn(shelves: Shelves): Tried['phrases'] {
  const id = settingIn(shelves, 'phrases');
  const draft = shelves.draft.get(id);
  return draft && { id, ...draft };
}

function phrasesIn({ name, text }: { name: string; text: string }): Phrase[] {
  try {
    return readPhrases(name, text, PLAIN.knows);
  } catch (error) {
    throw error instanceof InputError ? new Error(error.inFile(name), { cause: error }) : error;
  }
}

/** For the editor. A phrase file that is half typed has its fault underlined there, and gives no phrases. */
export function matcherWith(text: string | undefined): ProgramMatcher {
  try {
    return text ? new ProgramMatcher(readPhrases('', text, PLAIN.knows)) : PLAIN;
  } catch (error) {
    if (error instanceof InputError) return PLAIN;
    throw error;
  }
}

/** The open program, or the one that an open scenario's run was made on. */
export function programIn(now: Workspace, shown: Shown): Tried {
  const phrases = phraseFileIn(now.shelves);
  const { run, work } = shown.home ?? shown;
  const { tested, ...input } = run.input as ProgramInput;
  const before = latestTrial(now)?.program;
  if (before && before.name === tested?.name) return { ...before, phrases };
  const { files, main } = sourcesOf(shown) ?? input;
  const isOwn = (name: string): boolean => !tested?.added.includes(name);
  return {
    name: tested?.name ?? run.title,
    files: files.filter(({ name }) => isOwn(name)),
    main: isOwn(main) ? main : undefined,
    work,
    phrases,
  };
}

export function trialOn({ phrases, ...candidate }: Tried, sandbox: Sandbox): ProgramTrial {
  return programTrial(
    candidate,
    { phrases: phrases ? phrasesIn(phrases) : [], beside: [] },
    sandbox,
  );
}

/** Where the edits go that are made while one of a program's scenarios is shown. */
export async function homeOf({ work }: Tried): Promise<Shown | undefined> {
  const shown = workspace().session?.shown;
  if (shown && sourcesOf(shown)) return shown.home ?? shown;
  return work && storedWork(workspace(), work.id);
}
