// Stands in for fast-check under `npm run fuzz`.
import { createRequire } from 'node:module';

const real = createRequire(import.meta.url)('fast-check');
const LONGER = 50;
const MOST_MILLISECONDS = 30_000;

export default {
  ...real,
  assert: (property, settings = { numRuns: 100 }) =>
    real.assert(property, {
      ...settings,
      seed: Number(process.env.CHALKSTEP_FUZZ_SEED),
      numRuns: (settings.numRuns ?? 100) * LONGER,
      interruptAfterTimeLimit: MOST_MILLISECONDS,
    }),
};
