import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { BIN, folderWith } from '../support/command.ts';

const FILE_FORMATS = ['pretty', 'progress', 'summary', 'junit', 'html', 'json', 'message', 'rerun'];
const BLINK = '\x1b[5m';
const STEERING = `Feature: A ${BLINK} feature
  Told ${BLINK} here.
  Scenario: A ${BLINK} \x9b2J scenario
    Given the text "${BLINK}"
      | ${BLINK} |
    And an undefined ${BLINK} step
`;
const STEPS = String.raw`import { Given } from '@cucumber/cucumber';
Given('the text {string}', (text, _table) => { throw new Error('code ' + text.charCodeAt(0) + '\x1b]0;title\x07\x1bc'); });`;

test("no formatter passes a feature's control characters on, and its own colours stay", () => {
  using folder = folderWith({ 'a.feature': STEERING, 'steps.mjs': STEPS });
  const formats = FILE_FORMATS.flatMap((name) => ['--format', `${name}:${name}.out`]);
  const words = [BIN, 'test', 'a.feature', '--steps', 'steps.mjs', ...formats];
  const env = { ...process.env, FORCE_COLOR: '1' };
  const done = spawnSync(process.execPath, words, { cwd: folder.path, env, encoding: 'utf8' });
  const texts = [
    done.stdout,
    done.stderr,
    ...FILE_FORMATS.map((name) => folder.read(`${name}.out`)),
  ];
  // eslint-disable-next-line no-control-regex -- these are what it looks for
  const strays = /\x1b(?!\[[39]\dm)|[\x07\x9b]/;
  expect(texts.filter((text) => strays.test(text))).toEqual([]);
  expect(done.stdout).toContain('\x1b[31m');
  expect(done.stdout).toContain('A ␛[5m');
  // The step itself got the character as it was written.
  expect(done.stdout).toContain('code 27');
});

test('a Markdown report shows control characters as pictures', () => {
  using folder = folderWith({ 'a.feature': STEERING });
  folder.chalkstep(['report', 'a.feature', '-o', 'r.md']);
  expect(folder.read('r.md')).toContain('A ␛');
  expect(folder.read('r.md')).not.toContain('\x1b');
});

test('features are reported by the paths that they were given by', () => {
  const feature = 'Feature: F\n  Scenario: S\n    Given nothing defined\n';
  using folder = folderWith({ 'lab (1).feature': feature, '@[b]+/.c!.feature': feature });
  const paths = ['lab (1).feature', join(folder.path, '@[b]+/.c!.feature')];
  const formats = ['json:j', 'rerun:r'].flatMap((format) => ['--format', format]);
  const { out } = folder.chalkstep(['test', ...paths, ...formats]);
  expect(JSON.parse(folder.read('j')).map(({ uri }) => uri)).toEqual(paths);
  expect(folder.read('r').split('\n')).toEqual(paths.map((path) => `${path}:2`));
  for (const path of paths) expect(out).toContain(`# ${path}:2`);
});

test.each(['svg', 'png'])(
  'a shorter export removes its own stale .%s pages, and no others',
  (type) => {
    using folder = folderWith();
    folder.chalkstep(['run', 'maze', '-o', 'r.json']);
    const name = (page: number) => `s-${page}.${type}`;
    const save = (range: string) =>
      folder.chalkstep(
        `export r.json --view sequence --page-rows 4 --scale 1 --range ${range} -o s.${type}`.split(
          ' ',
        ),
      );
    save('0:20');
    expect(existsSync(join(folder.path, name(4)))).toBe(true);
    if (type === 'png') expect(PNG.sync.read(folder.bytes(name(4))).width).toBeGreaterThan(100);
    folder.write(name(2), Buffer.concat([Buffer.from('edited'), folder.bytes(name(2))]));
    copyFileSync(join(folder.path, name(3)), join(folder.path, name(90)));
    folder.write(name(91), '');

    expect(save('0:1').err).toContain(`${name(2)} is no page of this export`);
    const kept = ['r.json', name(2), name(90), name(91), `s.${type}`];
    expect(readdirSync(folder.path).sort()).toEqual(kept);
  },
);

test('only a long .puml says how to keep PlantUML from cropping it', () => {
  using folder = folderWith();
  folder.chalkstep(['run', 'maze', '-o', 'r.json']);
  folder.chalkstep('export r.json --view sequence -o long.puml'.split(' '));
  folder.chalkstep('export r.json --view sequence --range 0:9 -o short.puml'.split(' '));
  expect(folder.read('long.puml')).toMatch(/^@startuml\n' .*-DPLANTUML_LIMIT_SIZE=\d{5}\n/);
  expect(folder.read('short.puml')).not.toContain('LIMIT');
});
