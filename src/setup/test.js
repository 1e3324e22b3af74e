// `npm test`: installs what it needs, then runs every kind of test.
import './build.js';
import { fail, succeeds, toolSucceeds } from './shell.js';
import './test-programs.js';

const suites = {
  'unit, property and command-line tests': () => toolSucceeds('vitest/vitest.mjs', ['run']),
  'Gherkin features': () =>
    succeeds(process.execPath, ['dist/cli/chalkstep.js', 'test', '--format', 'progress']),
  'browser tests': () => toolSucceeds('@playwright/test/cli.js', ['test']),
};
const failed = Object.entries(suites).filter(([, passes]) => !passes());
if (failed.length > 0) fail(`Failed: ${failed.map(([name]) => name).join('; ')}.`);
console.log('Every suite passed.');
