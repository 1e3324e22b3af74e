import { parseFeature } from '../../spec/feature.ts';
import type { Scenario } from '../../spec/feature.ts';
import type { ImportContext, ImportLab, KnownStep } from '../../spec/import/context.ts';
import { ProgramMatcher } from '../../spec/program/vocabulary.ts';
import type { StepDefinition } from '../../spec/step-definition.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import { PROGRAM_LAB } from '../registry.ts';
import { BUNDLED_FEATURES } from './bundled-features.ts';
import type { Catalogue } from './catalogue.ts';

/** What importing a table needs. `own` are the user's scenarios, which a procedure may refer to. */
export function importContext(
  { steps, vocabularies }: Catalogue,
  own: readonly Scenario[],
): ImportContext {
  const matcher = new StepMatcher(steps);
  const bundled = BUNDLED_FEATURES.flatMap(
    ({ name, text }) => parseFeature(name, text, matcher.knows).scenarios,
  );
  const labs = [...vocabularies].map(([id, { phrasebook }]): ImportLab => ({
    id,
    phrasebook,
    opening: { keyword: 'Given', text: `the built-in ${id} example` },
  }));
  const ownerOf = (definition: StepDefinition): string | undefined =>
    [...vocabularies].find(([, vocabulary]) => vocabulary.steps.includes(definition))?.[0];
  const find = (text: string): KnownStep | undefined => {
    const [match] = matcher.knows(text) ? matcher.matches(text) : [];
    if (!match) return undefined;
    const { definition, values } = match;
    // A step for every lab may name one: "the built-in maze example".
    const named = definition.pattern.includes('{word}')
      ? labs.find(({ id }) => id === values[0])
      : undefined;
    return {
      lab: ownerOf(definition) ?? named?.id,
      keyword: definition.keyword,
    };
  };
  // Borrowed steps and repeated rows ask about the same text many times.
  const found = new Map<string, KnownStep | undefined>();
  const lookUp = (text: string): KnownStep | undefined =>
    (found.has(text) ? found : found.set(text, find(text))).get(text);
  const forPrograms = new ProgramMatcher();
  const program = {
    id: PROGRAM_LAB,
    lookUp: (text: string) =>
      forPrograms.knows(text) ? forPrograms.matches(text)[0]?.definition : undefined,
  };
  return { labs, program, lookUp, scenarios: [...own, ...bundled] };
}
