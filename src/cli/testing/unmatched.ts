import { quoted } from '../../../machines/kit/words.ts';
import type { Scenario } from '../../spec/feature.ts';
import { phraseToFill } from '../../spec/program/phrases.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import type { Support } from './support.ts';

/** What to say of each step that has no definition, or several. A program's then get the phrases to fill in. */
export async function unmatchedIn(
  scenarios: readonly Scenario[],
  { steps, knows }: Support,
  isProgram: boolean,
): Promise<string[]> {
  const matcher = new StepMatcher(steps);
  const forPrograms = new (await import('../../spec/program/vocabulary.ts')).ProgramMatcher();
  const problemOf = (text: string): string | undefined => {
    if (matcher.matches(text).length > 1)
      return 'several definitions match this step; make their patterns differ';
    if (knows(text)) return undefined;
    return forPrograms.knows(text)
      ? `${quoted(text)} is a step for a program; name one with --program`
      : matcher.advice(text);
  };
  const all = scenarios.flatMap(({ file, steps: written }) =>
    written.map((step) => ({ ...step, file })),
  );
  const said = all.flatMap(({ file, line, text }) => {
    const problem = problemOf(text);
    return problem ? `${file}:${line}:1: ${problem}` : [];
  });
  const phrases = new Set(
    all.flatMap(({ text }) => (isProgram && !knows(text) ? phraseToFill(text) : [])),
  );
  if (phrases.size === 0) return said;
  return [
    ...said,
    [
      'To say what they mean for your program, fill these in, in the file of --phrases:',
      'Feature: Phrases',
      ...phrases,
    ].join('\n\n'),
  ];
}
