import { loadCatalogue } from '../../labs/gherkin/catalogue.ts';
import type { Catalogue } from '../../labs/gherkin/catalogue.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';

export interface Tools extends Catalogue {
  readonly matcher: StepMatcher;
}

let loading: Promise<Tools> | undefined;

export function loadTools(): Promise<Tools> {
  return (loading ??= loadCatalogue().then((catalogue) => ({
    ...catalogue,
    matcher: new StepMatcher(catalogue.steps),
  })));
}
