import { HIGHEST_MAX_STEPS } from '../../../machines/kit/limits.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { LanguageId } from '../../sources/language.ts';
import { tidyPath } from '../../sources/unpack.ts';
import type { Step } from '../feature.ts';
import { runStep } from '../run-step.ts';
import type { WrittenStep } from '../scenario-text.ts';
import { StepMatcher } from '../step-matcher.ts';
import type { Match } from '../step-matcher.ts';
import type { Action } from './actions.ts';
import { CONSOLE_STEPS } from './console-steps.ts';
import { OBJECT_STEPS } from './object-steps.ts';
import { phraseToFill, stepsOf } from './phrases.ts';
import type { Phrase } from './phrases.ts';
import { sessionOf } from './program-step.ts';
import type { ProgramStep } from './program-step.ts';
import { Unjudged } from './tested.ts';
import { TRACE_STEPS } from './trace-steps.ts';

const MOST_NESTED = 20;

const ARRANGING: ProgramStep[] = [
  {
    keyword: 'Given',
    pattern: 'a file {string} with:',
    example: 'a file "scores.txt" with:',
    argument: '"""\nAda 30\n"""',
    run: (world, name: string, text: string) =>
      sessionOf(world).arrange({ file: { name: tidyPath(name), text: text && `${text}\n` } }),
  },
  {
    keyword: 'Given',
    pattern: 'the seed is {int}',
    example: 'the seed is 7',
    run: (world, seed: number) => sessionOf(world).arrange({ seed }),
  },
  {
    keyword: 'Given',
    pattern: 'the step limit is {int}',
    example: 'the step limit is 2000000',
    run: (world, steps: number) =>
      sessionOf(world).arrange({
        maxSteps: parseWholeNumber(String(steps), 'the step limit', 1, HIGHEST_MAX_STEPS),
      }),
  },
];

/** The steps for any program. They are known only while one is tested, and no lab's step is then. */
export const PROGRAM_STEPS: readonly ProgramStep[] = [
  ...ARRANGING,
  ...CONSOLE_STEPS,
  ...OBJECT_STEPS,
  ...TRACE_STEPS,
];

/** The steps for programs, with the phrases for one language. */
export class ProgramMatcher extends StepMatcher {
  constructor(phrases: readonly Phrase[] = [], language?: LanguageId) {
    const own = phrases.filter(
      ({ languages }) => !language || languages.length === 0 || languages.includes(language),
    );
    super([...PROGRAM_STEPS, ...own.map((phrase) => definitionOf(phrase, () => this))]);
  }

  override advice(text: string): string {
    const near = this.nearest(text);
    const other = near ? ` The nearest is: ${near.example}` : '';
    return `no step matches ${quoted(text)}; say what it means in the phrase file.${other}\n${phraseToFill(text)}`;
  }

  /** What a step will have the program do. */
  foresee({ text, docString, table }: WrittenStep): Action[] {
    const [match] = this.matches(text);
    const { foresee, argument } = (match?.definition ?? {}) as Partial<ProgramStep>;
    const given = docString ?? table;
    // A step with the wrong thing under it will fail before it acts.
    const isTable = argument?.startsWith('|') ?? false;
    if (!match || (argument === undefined) !== (given === undefined) || isTable !== !!table)
      return [];
    return (
      foresee?.(...([...match.values, ...(given === undefined ? [] : [given])] as never[])) ?? []
    );
  }
}

function definitionOf(phrase: Phrase, matcher: () => ProgramMatcher): ProgramStep {
  const fail = (line: number, problem: string): never => {
    throw new Unjudged(`${phrase.file}:${line}:1: ${problem}`);
  };
  /** Its steps, with those of the phrases that they use in their place. */
  const expanded = (values: readonly string[], nesting = 0): [Step, Match][] =>
    stepsOf(phrase, values).flatMap((step) => {
      const [match, other] = matcher().matches(step.text);
      if (!match) return fail(step.line, matcher().advice(step.text));
      if (other) fail(step.line, 'several phrases match this step; make them differ');
      if (nesting > MOST_NESTED)
        fail(step.line, 'this phrase uses itself; have it end in steps for programs');
      const inner = (match.definition as Partial<Expandable>).expanded;
      return inner ? inner(match.values as string[], nesting + 1) : [[step, match]];
    });
  const definition: ProgramStep & Expandable = {
    keyword: 'When',
    pattern: phrase.pattern,
    example: phrase.name,
    expanded,
    foresee(...values: string[]) {
      try {
        return expanded(values).flatMap(([step]) => matcher().foresee(step));
      } catch (error) {
        // The step says so when its turn comes.
        if (error instanceof Unjudged) return [];
        throw error;
      }
    },
    async run(world, ...values: string[]) {
      for (const [step, match] of expanded(values))
        await runStep(
          match.definition,
          world,
          match.values,
          step.docString ?? step.table,
          world.found,
        );
    },
  };
  return definition;
}

interface Expandable {
  expanded(this: void, values: readonly string[], nesting?: number): [Step, Match][];
}
