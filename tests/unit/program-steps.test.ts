import { describe, expect, test } from 'vitest';
import { reachOf, reachSentences } from '../../src/spec/program/reach.ts';
import { Unjudged } from '../../src/spec/program/tested.ts';
import { PROGRAM_STEPS, ProgramMatcher } from '../../src/spec/program/vocabulary.ts';
import { tried } from '../support/program-trial.ts';

const NOTES = {
  'main.js': `const fs = require('fs');
console.log('Notes', ...process.argv.slice(2));
for (let line; (line = prompt('> ')) !== null; ) {
  if (line === 'quit') process.exit(3);
  if (line === 'crash') null.x;
  if (line === 'list') console.log(fs.readFileSync('notes.txt', 'utf8'));
  else fs.appendFileSync('notes.txt', line + '\\n');
  console.error('did ' + line);
}
console.log('Bye');`,
};

const SHAPES = {
  'shapes.js': `class Shape {
  describe() { return 'area ' + this.area(); }
}
class Square extends Shape {
  constructor(side) {
    super();
    if (side < 0) throw new RangeError('a negative side');
    this.side = side;
  }
  area() {
    return this.side * this.side;
  }
}
function factorial(n) { return n < 2 ? 1 : n * factorial(n - 1); }
function looped(n) { let all = 1; for (; n > 1; n--) all *= n; return all; }
const wrapped = (n) => factorial(n);
function spin() { while (true); }`,
  'main.js': `require('./shapes.js'); const square = prompt();`,
};

test('every example matches its own step, and no other', () => {
  const matcher = new ProgramMatcher();
  for (const step of PROGRAM_STEPS)
    expect(matcher.matches(step.example).map(({ definition }) => definition)).toEqual([step]);
});

describe('at the console', () => {
  test('a check sees what was printed since the last line, and the scenario is recorded once', async () => {
    const steps = `When I start the program with the arguments "a 'b c'"
      Then the output is:
        """
        Notes a b c
        >
        """
      When I type "milk"
      Then the output does not contain "Notes"
      And the error output is "did milk"
      And the program waits for input
      When I type "list"
      Then the output matches "^mi.k$"
      When I type "quit"
      Then the program exits with 3`;
    expect(await tried(NOTES, steps)).toMatchObject({ status: 'passed', recordings: 1 });
  });

  test('a file is as it was at that step, and stays for the next start', async () => {
    const steps = `Given a file "notes.txt" with:
        """
        eggs
        """
      When I type "milk"
      Then the file "notes.txt" contains "milk"
      And the file "notes.txt" does not contain "tea"
      When I type "tea"
      And I end the input
      Then the output contains "Bye"
      And the program exits with 0
      When I start the program again
      And I type "list"
      Then the output contains:
        """
        eggs
        milk
        tea
        """`;
    expect(await tried(NOTES, steps)).toMatchObject({ status: 'passed', message: undefined });
  });

  test.each([
    ['Then the output contains "x"', 'text with "x" in it', 'main.js:2'],
    ['Then the program exits with 0', 'expected ended, but it is waiting for input', 'main.js:3'],
    ['When I type "a"\nAnd I type "crash"', 'Stopped at line 5 of main.js', 'main.js:5'],
    ['When I type "quit"\nAnd I type "a"', 'has already ended', undefined],
    ['When I type "quit"\nThen the program exits with 0', 'expected 0, but it is 3', 'main.js:4'],
    ['Then the file "no.txt" contains "a"', 'there is no file "no.txt"', 'main.js:3'],
    ['When I start the program\nThen `1` is `1`', 'make two scenarios', 'main.js:3'],
  ])('the last step fails: %s', async (steps, message, at) => {
    const result = await tried(NOTES, steps);
    expect(result.message).toContain(message);
    expect(steps.endsWith(result.failed)).toBe(true);
    expect(result.at).toBe(at);
  });
});

describe('code and calls', () => {
  test('needs no export, runs no main, and is recorded once', async () => {
    const steps = `When I run \`const square = new Square(3)\`
      Then \`square.describe()\` is \`'area 9'\`
      And \`square\` is \`new Square(3)\`
      And \`square\` is not \`new Square(4)\`
      And \`[new Map([[1, new Set([2, 3])]])]\` is \`[new Map([[1, new Set([3, 2])]])]\`
      And \`0.1 + 0.2\` is about \`0.3\`
      And \`new Square(-1)\` throws \`RangeError\`
      And \`new Square(-1)\` throws with "negative"
      And Shape.describe calls Square.area
      And Shape calls Shape.area
      And \`wrapped(5)\` is \`looped(5)\`
      And wrapped is recursive
      And factorial is called 5 times
      And the recursion is at most 5 deep
      And looped never calls factorial
      And these calls were made, in this order:
        | Square(3)    |
        | Square.area  |
        | factorial(2) |`;
    expect(await tried(SHAPES, steps)).toMatchObject({ message: undefined, recordings: 1 });
  });

  test.each([
    ['Then `new Square(2).area()` is `5`', 'expected 5, but it is 4', 'shapes.js:11'],
    ['Then `"1"` is `1`', 'expected 1, but it is "1"'],
    ['Then `[1, 2]` is `[2, 1]`', 'expected [2, 1]'],
    ['Then `new Square(1)` is `{ side: 1 }`', 'expected {side: 1}'],
    ['Then `new Square(1)` throws', 'but it is accepted'],
    ['Then `new Square(1).grow()` throws', "from this step's own code"],
    ['Then `new Square(-1)` throws `TypeError`', 'RangeError: a negative side', 'shapes.js:7'],
    ['Then `new Square(-1)` throws with "large"', 'with "large"'],
    ['Then `looped(4)` is `24`\nAnd looped is recursive', '1 deep, in looped', 'shapes.js:15'],
    ['When I run `factorial(9)`\nThen the recursion is at most 8 deep', '9 deep, in factorial'],
    ['When I run `wrapped(2)`\nThen wrapped never calls factorial', 'but it is factorial(2)'],
    ['When I run `wrapped(2)`\nThen factorial calls wrapped', 'but it is factorial'],
    ['When I run `wrapped(2)`\nThen factorial is called at most 1 time', 'but it is 2 times'],
    ['When I run `wrapped(2)`\nThen Sqare never calls looped', 'no class, function or method'],
    ['Given the step limit is 500\nWhen I run `1`\nAnd I run `spin()`', 'line 17', 'shapes.js:17'],
  ])('the last step fails: %s', async (steps, message, at = expect.any(String)) => {
    const result = await tried(SHAPES, steps);
    expect(result).toMatchObject({ message: expect.stringContaining(message), at });
    expect(steps.endsWith(result.failed)).toBe(true);
    expect(result.error).not.toBeInstanceOf(Unjudged);
  });

  test.each([
    ['Then `1` is `1`\nWhen I run `int x = 1;`', "not in the program's language"],
    ['Then `"a".repeat(2000) + 1` is `"a".repeat(2000) + 2`', 'not recorded whole'],
    ['Then `Promise.resolve(1)` is `Promise.resolve(2)`', 'nothing is recorded'],
  ])('what cannot be judged says so: %s', async (steps, message) => {
    const result = await tried(SHAPES, steps);
    expect(result.error).toBeInstanceOf(Unjudged);
    expect(result.message).toContain(message);
    expect(steps.endsWith(result.failed)).toBe(true);
  });

  test('the lines that no step reached are named, a skipped step’s among them', async () => {
    const { tested } = await tried(
      SHAPES,
      'Then `new Square(1).side` is `2`\nWhen I run `looped(2)`',
    );
    expect(reachSentences(await reachOf(tested)).slice(1)).toEqual([
      'Never reached in shapes.js: lines 2, 11–17.',
      'Never reached in main.js: line 1.',
    ]);
  });
});

describe('phrases', () => {
  const PHRASES = `
    Scenario: a square (of side <n>)
      * I run \`const it = made(<n>)\`
    Scenario: it covers <area> tile(s)
      * its area/size is <area>
    @python
    Scenario: its area/size is <area>
      * \`it.area\` is \`<area>\`
    @javascript
    Scenario: its area/size is <area>
      * \`it.area()\` is \`<area>\`
    Scenario: round and round
      * round and round
    Scenario: a typo
      * I rn \`1\``;
  const HELPER = {
    'helper.js': 'export const made = (n) => new Square(n);',
    'unused.js': 'function looped() {}',
  };
  const phrased = (steps: string, files = SHAPES) => tried(files, steps, PHRASES, HELPER);

  test('stand for steps and for other phrases, with the helpers beside them', async () => {
    const steps = 'Given a square (of side 3)\nThen it covers 9 tiles\nAnd it covers 1 tile';
    expect(await phrased(steps)).toMatchObject({
      message: 'it.area(): expected 1, but it is 9',
      failed: 'it covers 1 tile',
      recordings: 1,
    });
  });

  test('an undefined step gives the phrase to fill in, and no lab’s step is known', async () => {
    expect(await phrased('Given the built-in maze example "big" of 12')).toMatchObject({
      status: 'undefined',
      message: expect.stringContaining('Scenario: the built-in maze example "<text>" of <number>'),
    });
  });

  test('a fault in the phrase file has its line, and is not the program’s', async () => {
    expect((await phrased('Then round and round')).message).toMatch(/^p.feature:14:1: .*itself/);
    expect((await phrased('Then a typo')).error).toBeInstanceOf(Unjudged);
  });

  test('a program cannot stand in for a helper', async () => {
    const cheat = { ...SHAPES, 'more.js': 'function made() {}' };
    expect((await phrased('Given a square (of side 3)', cheat)).message).toContain(
      'both more.js and the helper helper.js declare made',
    );
  });
});
