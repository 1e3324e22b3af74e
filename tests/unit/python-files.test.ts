import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProgram } from '../../src/node/read-program.ts';
import { folderWith } from '../support/command.ts';
import { gather, namesOf, PICTURE } from '../support/program-files.ts';

const GUARD = "if __name__ == '__main__':\n    play()\n";

test('environments, caches and tests are left out', () => {
  const program = gather({
    'lab/test_scores.py': 'print(sum([1, 2]))',
    'lab/test_game.py': 'import unittest',
    'lab/tests/helpers.py': '',
    'lab/__pycache__/a.cpython-312.pyc': PICTURE,
    'lab/env/pyvenv.cfg': '',
    'lab/env/bin/activate_this.py': 'run()',
    'lab/env/lib/python3.12/site-packages/pip/__main__.py': 'run()',
  });
  expect(namesOf(program)).toEqual(['test_scores.py']);
  expect(program.guesses).toContain('Left out, as tests: test_game.py and tests/helpers.py.');
});

test.each([
  [{ 'play.py': 'from rules import *\nplay()', 'rules.py': GUARD }, 'play.py'],
  [
    { 'play.py': '# import rules\nplay()', 'rules.py': 'SIZE: int = 3\ndef f():\n  g()' },
    'play.py',
  ],
  [{ 'play.py': GUARD, 'scratch.py': 'print(1)' }, 'play.py'],
  [{ 'main.py': 'play()', 'other.py': GUARD, 'setup.py': 'setup()' }, 'main.py'],
  [{ 'game/__main__.py': 'from . import a\na.go()', 'game/a.py': GUARD }, 'game/__main__.py'],
  [{ 'game/run.py': 'from game import Game\nGame()', 'game/game.py': '' }, 'run.py'],
])('where it starts, %#', (files, main) => {
  expect(gather(files).main).toBe(main);
});

test('--main takes a module or a package', () => {
  const files = { 'a/__main__.py': '', 'a/b/c.py': '', 'c.py': '' };
  expect(['a', 'a.b.c', 'c'].map((asked) => gather(files, asked).main)).toEqual(Object.keys(files));
});

const PROJECT = {
  'main.py': `import os, game.ui.menu as menu\nfrom game import (\n  rules,\n)\n"""\nimport unused\n"""\nopen(f"levels/{n}.txt")`,
  'game/__init__.py': '',
  'game/rules.py': 'def f():\n    import util',
  'game/ui/menu.py': 'from ..words import HELLO',
  'game/words.py': '',
  'levels/1.txt': '#',
  'util.py': '',
};

test('one source brings the modules that it imports', async () => {
  using folder = folderWith({ ...PROJECT, 'unused.py': '', 'game/unused.py': '' });
  const program = await readProgram([join(folder.path, 'main.py')]);
  expect(namesOf(program)).toEqual(Object.keys(PROJECT).sort());
});

test("a package's folder keeps its name", async () => {
  using folder = folderWith({ 'game/__main__.py': 'from game import a\na.go()', 'game/a.py': '' });
  for (const path of ['game', 'game/__main__.py'])
    expect((await readProgram([join(folder.path, path)])).main).toBe('game/__main__.py');
});
