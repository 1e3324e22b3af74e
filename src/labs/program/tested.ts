import type { Sandbox } from '../../sandbox/job.ts';
import { chooseMain } from '../../sources/choose-main.ts';
import type { ClassModel } from '../../sources/class-model.ts';
import type { Language } from '../../sources/language.ts';
import { languageOf, LANGUAGES } from '../../sources/languages.ts';
import { readClasses } from '../../sources/read-classes.ts';
import { parserFor } from '../../sources/syntax.ts';
import { namesUsed } from '../../spec/program/dialect.ts';
import type { Phrase } from '../../spec/program/phrases.ts';
import type { Tested } from '../../spec/program/tested.ts';
import { ProgramMatcher } from '../../spec/program/vocabulary.ts';
import type { WorldSettings } from '../../spec/world.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { loadFile } from '../recorded/load-file.ts';
import { openTrace, traceEntrant } from '../recorded/traced-run.ts';
import { mainOf } from './input.ts';
import { lab } from './lab.ts';
import { programRun } from './record.ts';

export interface Candidate {
  /** What verdicts call it. */
  readonly name: string;
  readonly files: readonly SourceFile[];
  /** Where it starts, if the user has said. */
  readonly main?: string;
}

export interface PhraseBook {
  readonly phrases: readonly Phrase[];
  /** The sources beside the phrase file, any of which may hold its helpers. */
  readonly beside: readonly SourceFile[];
}

/** All that running scenarios on one program needs. */
export interface ProgramTrial {
  readonly tested: Tested;
  readonly matcher: ProgramMatcher;
  readonly settings: WorldSettings;
}

export const NO_PHRASES: PhraseBook = { phrases: [], beside: [] };

/** That of its start; or, where the start is in doubt, that of most of its sources. */
function languageIn({ files }: Candidate, main: () => string): Language {
  const count = (language: Language): number =>
    files.filter(({ name }) => language.isSource(name)).length;
  const [commonest] = LANGUAGES.toSorted((one, other) => count(other) - count(one)) as [Language];
  try {
    return languageOf(main()) ?? commonest;
  } catch {
    return commonest;
  }
}

/** The sources whose names the phrases use, and those that these use. One that the program has too is its own. */
function helpersFor(
  { id }: Language,
  { phrases, beside }: PhraseBook,
  own: readonly SourceFile[],
): SourceFile[] {
  const others = beside.filter(
    (file) => languageOf(file.name)?.id === id && !own.some(({ text }) => text === file.text),
  );
  const codes = phrases.flatMap(({ steps }) =>
    steps.flatMap(({ text, docString = '' }) => [...(text.match(/`.*`/) ?? []), docString]),
  );
  const usedBy = (code: string): SourceFile[] =>
    others.filter((file) => namesUsed(id, file, code).length > 0);
  const helpers = new Set(usedBy(codes.join('\n')));
  for (const { text } of helpers) for (const file of usedBy(text)) helpers.add(file);
  return [...helpers];
}

export function programTrial(
  candidate: Candidate,
  book: PhraseBook,
  sandbox: Sandbox,
): ProgramTrial {
  const { name, files } = candidate;
  let chosen: string | undefined;
  const main = (): string => (chosen ??= chooseMain(files, candidate.main).main);
  const language = languageIn(candidate, main);
  let classes: Promise<ClassModel> | undefined;
  const tested: Tested = {
    language: language.id,
    files,
    helpers: helpersFor(language, book, files),
    reached: new Set(),
    main,
    classes: () => (classes ??= readClasses(files, loadFile)),
    parse: async (text) => (await parserFor((await language.reader()).grammar, loadFile))(text),
    async record({ seed, maxSteps, added, ...take }) {
      const input = {
        ...take,
        files: [...take.files],
        args: [...take.args],
        typed: [...take.typed],
        tested: { name, added: [...added] },
      };
      const plain = programRun(input, name);
      const run = { ...plain, seed: seed ?? plain.seed, maxSteps };
      const trace = await traceEntrant({ code: mainOf(input), sandbox }, lab, run);
      return { trace, opened: await openTrace(lab, run, trace) };
    },
  };
  const matcher = new ProgramMatcher(book.phrases, language.id);
  const program = { tested, foresee: matcher.foresee.bind(matcher) };
  return { tested, matcher, settings: { labs: [], program } };
}
