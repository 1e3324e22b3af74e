import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { classModelPlugin } from '../../src/build/class-model-plugin.ts';
import { BIN } from '../support/command.ts';
import { alternate, atMost } from './measure.ts';

const node =
  (...words: string[]) =>
  () =>
    execFileSync(process.execPath, words, { stdio: 'ignore' });

export default async function* () {
  yield atMost(
    '`run maze --json`, against `node -e 0`',
    await alternate(30, node(BIN, 'run', 'maze', '--json'), node('-e', '0')),
    4,
  );

  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [classModelPlugin(process.cwd())],
    ssr: { noExternal: true, external: ['@cucumber/cucumber'] },
    build: { ssr: 'tests/bench/bare-cucumber.ts', outDir: '.cache/bench', target: 'node20' },
  });
  writeFileSync('.cache/bench/support.js', "await (await import('./bare-cucumber.js')).ready;");
  const bare = node(
    'node_modules/@cucumber/cucumber/bin/cucumber.js',
    'features',
    '--import',
    '.cache/bench/support.js',
    '--format',
    'progress',
  );
  yield atMost(
    '`test` on the bundled features, against bare cucumber-js',
    await alternate(5, node(BIN, 'test', '--format', 'progress'), bare),
    1.2,
  );
}
