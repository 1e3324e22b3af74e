import { parseFeature } from '../spec/feature.ts';
import type { Scenario } from '../spec/feature.ts';
import type { ImportContext } from '../spec/import/import-cases.ts';
import { StepMatcher } from '../spec/step-matcher.ts';
import { BUNDLED_FEATURES } from './bundled-features.ts';
import type { Catalogue } from './catalogue.ts';

/** What importing a table needs. `own` are the user's scenarios, which a procedure may refer to. */
export function importContext(
  { steps, vocabularies }: Catalogue,
  own: readonly Scenario[],
): ImportContext {
  const { knows } = new StepMatcher(steps);
  const bundled = BUNDLED_FEATURES.flatMap(
    ({ name, text }) => parseFeature(name, text, knows).scenarios,
  );
  const phrasebooks = [...vocabularies.values()].flatMap(({ phrasebook }) => phrasebook ?? []);
  return { phrasebooks, knows, scenarios: [...own, ...bundled] };
}
