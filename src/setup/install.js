// Installs the packages, unless each one is there in the version that package.json pins.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, succeeds } from './shell.js';

/** @param {string} folder */
const manifestIn = (folder) => {
  const file = join(ROOT, folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
};

const { dependencies, devDependencies } = manifestIn('.');
const complete = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => manifestIn(`node_modules/${name}`).version === version,
);

if (!complete) {
  console.error('Installing packages…');
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!succeeds('npm', ['ci', ...flags])) {
    fail('The packages could not be installed; check the network and try again.');
  }
}
