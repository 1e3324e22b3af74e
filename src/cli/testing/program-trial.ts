import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../../machines/kit/input-error.ts';
import { listed } from '../../../machines/kit/words.ts';
import { NO_PHRASES, programTrial } from '../../labs/program/tested.ts';
import type { PhraseBook, ProgramTrial } from '../../labs/program/tested.ts';
import { inFile, readText } from '../../node/files.ts';
import { readFiles } from '../../node/read-program.ts';
import { newSandbox } from '../../node/sandbox.ts';
import { tell } from '../../node/terminal.ts';
import { chooseMain } from '../../sources/choose-main.ts';
import { languageOf } from '../../sources/languages.ts';
import { readPhrases } from '../../spec/program/phrases.ts';
import { ProgramMatcher } from '../../spec/program/vocabulary.ts';
import type { TrialFlags } from './trial-flags.ts';

export async function readPhraseBook(file: string | undefined): Promise<PhraseBook> {
  if (file === undefined) return NO_PHRASES;
  const text = await readText(file);
  const phrases = await inFile(file, () => readPhrases(file, text, new ProgramMatcher().knows));
  const entries = await readdir(dirname(file), { withFileTypes: true });
  const sources = entries.filter((entry) => entry.isFile() && languageOf(entry.name));
  const beside = sources.map(async ({ name }) => ({
    name,
    text: await readText(join(dirname(file), name)),
  }));
  return { phrases, beside: await Promise.all(beside) };
}

/** The program that `--program` names, ready for scenarios. */
export async function trialOf(flags: TrialFlags): Promise<ProgramTrial | undefined> {
  const { program: paths, phrases, main: asked, code } = flags;
  if (!paths) {
    if ((phrases ?? asked) === undefined) return undefined;
    throw new InputError(
      `--${phrases ? 'phrases' : 'main'} is for a program`,
      'name it with --program',
    );
  }
  if (code !== undefined)
    throw new InputError(
      '--code and --program do not go together',
      "give --code for a lab's assignment, and --program for any other",
    );
  const { files, given, guesses } = await readFiles(paths);
  if (asked !== undefined) await inFile(paths.join(', '), () => chooseMain(files, asked));
  const name = listed(paths.map((path) => basename(resolve(path))));
  const main = asked ?? (given.length === 1 ? given[0] : undefined);
  const trial = programTrial({ name, files, main }, await readPhraseBook(phrases), newSandbox());
  for (const guess of guesses) tell(guess);
  const helpers = trial.tested.helpers.map((file) => file.name);
  if (helpers.length > 0) tell(`The phrases use ${listed(helpers)}, from beside ${phrases}.`);
  return trial;
}
