import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tried } from '../support/program-trial.ts';
import { importFile } from '../support/tables.ts';

const table = (...rows: string[]) =>
  ['| Action | Input | Expected Output |', '|---|---|---|', ...rows].join('\n');
const stepsOf = async (row: string) =>
  (await importFile(table(`|${row}|`), { lab: 'program' })).steps;

test('literal cells become console steps, and prose stays undefined', async () => {
  const { scenarios, warnings } = await importFile(
    readFileSync(new URL('../fixtures/tables/three-subjects.md', import.meta.url)),
  );
  expect(scenarios.slice(0, 2).map(({ steps }) => steps.map(({ text }) => text))).toEqual([
    [
      'I start the program',
      'The state of both parties is printed',
      'I type "1"',
      'The enemy menu is shown',
      'I type "1"',
      'the output contains "Orc has 32 hp"',
    ],
    [
      'I type "go north"',
      'the output contains "You are in the Courtyard"',
      'I type "quit"',
      'the program ends',
    ],
  ]);
  const said = warnings.map(({ text }) => text).join('\n');
  expect(said).toContain('1 expectation without quotes will be looked for in the output');
  expect(said).toContain('2 sentences not understood');
});

test.each([
  ['Type "go north"', '', ['I type "go north"']],
  ['Enter -5 and press Enter.', '', ['I type "-5"']],
  ['Type "room 5"', '', ['I type "room 5"']],
  ['Enter 5', '5', ['I type "5"']],
  ['Give the marks', '70<br>80', ['I type "70"', 'I type "80"']],
  ['Skip it', '(blank)', ['I type ""']],
  ['Run the program.', '3', ['I start the program', 'I type "3"']],
  ['Launch the game', 'N/A', ['I start the program']],
  ['Take it', '“take the key”', ['I type "take the key"']],
  ['Type the command', 'take the key', ['I type "take the key"']],
  ['Take it', 'take the key', ['Take it', 'take the key']],
  ['Enter the age', 'Any negative number', ['Enter the age', 'Any negative number']],
  ['Log in', 'user: ada', ['Log in', 'user: ada']],
  ['Unplug it. Choose Attack.', '1', ['Unplug it.', 'I type "1"']],
])('the action %j with the input %j is %j', async (action, input, steps) => {
  expect((await stepsOf(`${action}|${input}|"ok"`)).slice(0, -1)).toEqual(steps);
});

test.each([
  ['"The door is locked."', ['the output contains "The door is locked."']],
  ['The program prints “Bye”.', ['the output contains "Bye"']],
  ['The message "No way" is displayed', ['the output contains "No way"']],
  ['"Error" is not shown', ['the output does not contain "Error"']],
  ['Total: 7', ['the output contains "Total: 7"']],
  ['Well done. Play again?', ['the output contains "Well done. Play again?"']],
  ['Prints "Bye". The program exits.', ['the output contains "Bye"', 'the program ends']],
  ['The program exits with 2.', ['the program exits with 2']],
  ['The door is locked.', ['The door is locked.']],
  ['Error message appears', ['Error message appears']],
  ['Prints "a" in red', ['Prints "a" in red']],
])('the expectation %j is %j', async (expected, steps) => {
  expect((await stepsOf(`Go|1|${expected}`)).slice(1)).toEqual(steps);
});

test('an imported table passes on a right program, and fails on a wrong one', async () => {
  const { text } = await importFile(
    table('|Start the program||"Number?"|', '|Give one|4|Double: 8|', '|Leave|q|The program ends|'),
  );
  const steps = text.slice(text.indexOf('# Row 1'));
  const program = (factor: number) => ({
    'main.js': `for (let line; (line = prompt('Number?')) !== 'q'; ) console.log('Double:', line * ${factor});`,
  });
  expect(await tried(program(2), steps)).toMatchObject({ status: 'passed' });
  expect(await tried(program(3), steps)).toMatchObject({
    failed: 'the output contains "Double: 8"',
  });
});
