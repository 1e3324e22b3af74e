import { readdirSync, readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { lab } from '../../src/labs/maze-generator/lab.ts';
import { folderWith } from '../support/command.ts';
import { generated } from '../support/generated-mazes.ts';
import { opened } from '../support/runs.ts';

const RUN = ['run', 'maze-generator', '--rows', '5', '--cols', '7', '--seed', '3'];

test('run --json gives the grid, with 1 for a wall and 0 for a path', () => {
  using folder = folderWith();
  const grid = ['1111111', '1000101', '1011101', '1000001', '1111111'].map((row) =>
    [...row].map(Number),
  );
  expect(folder.chalkstep([...RUN, '--json']).json()).toEqual({
    lab: 'maze-generator',
    status: 'done',
    steps: 117,
    result: { grid },
  });
});

test.each([
  [['--rows', '10'], /--rows must be odd.*give 9 or 11/],
  [['--cols', '1003'], /from 3 to 1,001/],
  [['--cols', 'wide'], /--cols cannot be "wide"/],
  [['--loops', '3'], /no room for 3 loops; give --loops at most 2/],
])('%s is refused with the mend', (words, message) => {
  using folder = folderWith();
  const { status, out, err } = folder.chalkstep([...RUN, ...words]);
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(message);
});

test('a saved run exports its mesh, and a maze that the maze lab solves', async () => {
  using folder = folderWith();
  folder.chalkstep([...RUN, '-o', 'dug.run.json']);
  const save = (view: string, name: string, ...more: string[]) =>
    folder.chalkstep(['export', 'dug.run.json', '--view', view, '-o', name, ...more]);

  save('mesh', 'dug.glb');
  const { issues, info } = await validateBytes(new Uint8Array(folder.bytes('dug.glb')));
  expect([issues.numErrors, issues.numWarnings, info.totalTriangleCount]).toEqual([0, 0, 92]);
  save('mesh', 'dug.obj');
  expect(folder.read('dug.obj').match(/^f /gm)).toHaveLength(46);
  save('maze', 'dug.txt');
  const { result } = folder.chalkstep(['run', 'maze', 'dug.txt', '--json']).json();
  expect(result.path.at(-1)).toEqual([3, 5]);

  const early = save('mesh', 'early.glb', '--step', '9');
  expect([early.status, early.err]).toEqual([2, expect.stringContaining('no quads yet')]);
  expect(readdirSync(folder.path)).not.toContain('early.glb');
});

test('the bundled scenarios pass', () => {
  using folder = folderWith();
  const { status, out } = folder.chalkstep(['test', '--tags', '@maze-generator']);
  expect(out).toMatch(/(\d\d+) scenarios \(\1 passed\)/);
  expect(status).toBe(0);
});

test.each(lab.bugs)('a bundled scenario fails with the bug $id', ({ id }) => {
  const features = ['digging', 'mesh'].map((name) => [
    `${name}.feature`,
    readFileSync(`features/maze-generator/${name}.feature`, 'utf8').replace(
      /^ *Given (a solid grid|the built-in).*$/gm,
      `$&\nAnd the option "bug" is "${id}"`,
    ),
  ]);
  using folder = folderWith(Object.fromEntries(features));
  const { status, out } = folder.chalkstep(['test', '.']);
  expect(out).toMatch(/scenarios \(\d+ failed, \d+ passed\)/);
  expect(status).toBe(1);
});

test('a recorded run is a scenario that passes, and fails with another seed', async () => {
  const vocabulary = await lab.vocabulary();
  const runs = [
    generated({ loops: 2, seed: -8 }),
    generated({ bug: 'one-way-only' }),
    opened(lab, '', {}, { maxSteps: 60 }),
  ];
  const lines = runs.flatMap(({ run, timeline }) => [
    'Scenario: Recorded',
    ...vocabulary
      .record(run, timeline)
      .flatMap(({ keyword, text, docString }) => [
        `${keyword} ${text}`,
        ...(docString ? ['"""', docString, '"""'] : []),
      ]),
  ]);
  const feature = ['Feature: Recordings', ...lines].join('\n');
  using folder = folderWith({
    'same.feature': feature,
    'other.feature': feature.replace(/the seed is \S+/g, 'the seed is 99'),
  });
  expect(folder.chalkstep(['test', 'same.feature']).out).toContain('3 scenarios (3 passed)');
  expect(folder.chalkstep(['test', 'other.feature']).out).toContain('3 scenarios (3 failed)');
});
