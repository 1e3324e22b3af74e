// The scripts in this folder run before anything is installed, so they import only from Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the project's folder.
 * @param {string} program
 * @param {string[]} values
 * @returns {boolean} whether it succeeded
 */
export function succeeds(program, values) {
  // On Windows, npm is a batch file. Node warns if a shell is given more than one line.
  const shell = process.platform === 'win32' && program === 'npm';
  const [first, rest] = shell ? [[program, ...values].join(' '), []] : [program, values];
  return spawnSync(first, rest, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
}

/**
 * Runs a script of an installed package.
 * @param {string} script its path under node_modules
 * @param {string[]} values
 * @returns {boolean} whether it succeeded
 */
export function toolSucceeds(script, values) {
  return succeeds(process.execPath, [join(ROOT, 'node_modules', script), ...values]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
