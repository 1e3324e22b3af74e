import { loadCatalogue } from '../../labs/catalogue.ts';
import type { Catalogue } from '../../labs/catalogue.ts';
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
