import { COMMON_STEPS } from '../../spec/common-steps.ts';
import type { StepDefinition } from '../../spec/step-definition.ts';
import type { Lab, Vocabulary } from '../lab.ts';
import { MACHINE_STEPS } from '../own/steps.ts';
import { loadLabs } from '../registry.ts';

/** Every lab with its Gherkin: all that running a feature needs. */
export interface Catalogue {
  readonly labs: readonly Lab[];
  readonly vocabularies: ReadonlyMap<string, Vocabulary>;
  readonly steps: readonly StepDefinition[];
}

export async function loadCatalogue(): Promise<Catalogue> {
  const labs = await loadLabs();
  const entries = await Promise.all(
    labs.flatMap((lab) => lab.vocabulary?.().then((own) => [lab.id, own] as const) ?? []),
  );
  const steps = [
    ...COMMON_STEPS,
    ...MACHINE_STEPS,
    ...entries.flatMap(([, vocabulary]) => vocabulary.steps),
  ];
  return { labs, vocabularies: new Map(entries), steps };
}
