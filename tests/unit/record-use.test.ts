import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_PHRASES, programTrial } from '../../src/labs/program/tested.ts';
import { newSandbox } from '../../src/node/sandbox.ts';
import { recordUse } from '../../src/spec/program/record-use.ts';
import { Unjudged } from '../../src/spec/program/tested.ts';
import { featureText } from '../../src/spec/scenario-text.ts';
import { tried } from '../support/program-trial.ts';

const ECHO = `console.log(JSON.stringify(process.argv.slice(2)), Math.random());
for (let line; (line = prompt('> ')) !== null && line !== 'q'; ) {
  console.log('got', line);
  console.log(line.repeat(2));
  require('fs').writeFileSync('last.txt', line);
}
for (let row = 0; row < 40; row++) console.log(row);
process.exit(2);`;
const sandbox = newSandbox();

async function recorded(use: object) {
  const files = [{ name: 'main.js', text: ECHO }];
  const { tested } = programTrial({ name: 'it', files }, NO_PHRASES, sandbox);
  const plain = { args: [], typed: [], isInputEnded: false, seed: 9, maxSteps: 10_000 };
  const steps = await recordUse(tested, { ...plain, ...use });
  return featureText('F', [{ name: 'S', steps }]).replace(/^[^]*?Scenario: S\n/, '');
}

test('whatever was typed, its recording passes', async () => {
  const piece = fc.constantFrom(...'aq "\'\\|#@<“\t`', '"""');
  const line = fc.string({ unit: piece, maxLength: 4 });
  const use = fc.record({
    typed: fc.array(line, { maxLength: 3 }),
    args: fc.array(fc.constantFrom('a', 'b c', 'say "x"', "it's", 'C:\\a'), { maxLength: 2 }),
    isInputEnded: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(use, async (one) => {
      const steps = await recorded(one);
      const { status, message } = await tried({ 'main.js': ECHO }, steps);
      expect(status, `${message}\n${steps}`).toBe('passed');
    }),
    { seed: 20, numRuns: 15 },
  );
});

test.each([
  ["'got'", "'had'", 'main.js:3'],
  ['repeat(2)', 'repeat(3)', 'main.js:4'],
  ['exit(2)', 'exit(0)', 'main.js:8'],
  ["'last.txt', line", "'last.txt', 'x'", 'main.js:8'],
])('with %s changed to %s, a recording fails at %s', async (old, fault, at) => {
  const steps = await recorded({ typed: ['a', 'q', 'unread'] });
  expect(await tried({ 'main.js': ECHO.replace(old, fault) }, steps)).toMatchObject({
    status: 'failed',
    at,
  });
});

test('a source that asks for input as it loads is not blamed for the code that never ran', async () => {
  const { error } = await tried({ 'main.js': `class Box {}\n${ECHO}` }, '* I run `new Box()`');
  expect(error).toBeInstanceOf(Unjudged);
  expect(error.message).toContain('asks for input as soon as it is loaded');
});
