import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';
import { tried } from '../support/program-trial.ts';
import { PYTHON_BOT, PYTHON_SOLVER } from '../support/students.ts';

test('a class is marked: Python beside JavaScript, and an answer before its starter and its test', () => {
  using folder = folderWith({
    'class/ann/mine.py': PYTHON_SOLVER,
    'class/ann/check.py': 'from mine import solve_maze\nsolve_maze(0, 0, 0)',
  });
  folder.chalkstep(['starter', 'maze', 'class/ann', '--python']);
  folder.chalkstep(['starter', 'maze', 'class/bob']);
  expect(folder.read('class/ann/solver.py')).toContain('def solve_maze');
  folder.chalkstep(['mark', 'class', '-o', 'marks.csv']);
  expect(folder.read('marks.csv')).toMatch(/ann,.*11,11,mine\.py.*\r?\nbob,.*0,11,solver\.ts/);
});

test('a bot plays a tournament', () => {
  using folder = folderWith({ 'bot.py': PYTHON_BOT });
  const { out } = folder.chalkstep(['tournament', '--bot', 'bot.py', '--games', '12']);
  expect(out).toMatch(/Sweeper[^]*over 12 games/);
});

test('the steps for programs read Python’s values, exceptions and files', async () => {
  const bank = `class Account:
    def __init__(self, name):
        self.name, self.balance = name, 0.0
    def take(self, sum):
        raise ValueError("it can't go below 0, " + "by any means " * 9 + "at all")
if __name__ == "__main__":
    open("log.txt", "w").write(input("Name? "))`;
  const steps = `When I run \`account = Account("Ada")\`
    Then \`account.balance\` is \`0\`
    And \`account.name\` is \`"Ada"\`
    And \`account.take(1)\` throws with "can't go"
    And \`account.take(1)\` throws with "at all"`;
  expect((await tried({ 'bank.py': bank }, steps)).message).toBeUndefined();
  const wrong = await tried({ 'bank.py': bank }, 'Then `Account("Ada").name` is `None`');
  expect(wrong.message).toMatch(/None.*'Ada'/);
  const typing = 'When I start the program\nAnd I type "Bo"\nThen the file "log.txt" contains "Bo"';
  expect((await tried({ 'bank.py': bank }, typing)).status).toBe('passed');
});
