import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

test('a doubt names --column, a case of no clear lab names --for, and the two settle them', () => {
  using folder = folderWith({ 'a.csv': 'Was,Soll\nQuit,The program terminates\n' });
  const doubt = folder.chalkstep(['import', 'a.csv']);
  expect([doubt.status, doubt.err]).toEqual([
    2,
    expect.stringMatching(/^a\.csv:1:1: .*"Was" and "Soll".*--column/),
  ]);

  const named = [
    'import',
    'a.csv',
    '--column',
    'action=Was',
    '--column',
    'expected=Soll',
    '-o',
    'a.feature',
  ];
  expect(folder.chalkstep(named).err).toMatch(/^a\.csv:2:1: .*--for LAB/);
  expect(folder.chalkstep(['test', 'a.feature']).status).toBe(1);
  expect(folder.chalkstep([...named, '--for', 'chess']).status).toBe(2);
  expect(folder.chalkstep([...named, '--for', 'sokoban']).err).toBe('');
  expect(folder.chalkstep(['test', 'a.feature']).status).toBe(0);
});

test.each([
  ['moved.docx', 'Player1 presses the LEFT button'],
  ['cell-types.xlsx', '2026-03-01'],
])('the built command reads %s', (name, step) => {
  using folder = folderWith({
    [name]: readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url)),
  });
  expect(folder.chalkstep(['import', name]).out).toContain(step);
});
