// `npm run fuzz [FILTER]...`: the property tests and the fuzzers, for longer and from a new seed.
import './build.js';
import { fail, toolSucceeds } from './shell.js';

const seed = (process.env.CHALKSTEP_FUZZ_SEED ??= String(Date.now() % 1e9));
const filters = process.argv.length > 2 ? process.argv.slice(2) : ['tests/property', 'tests/unit'];
console.error(`CHALKSTEP_FUZZ_SEED=${seed}`);
if (!toolSucceeds('vitest/vitest.mjs', ['run', ...filters]))
  fail(`Failed with CHALKSTEP_FUZZ_SEED=${seed}.`);
