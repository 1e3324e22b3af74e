import { spawnSync } from 'node:child_process';
import { installFromDebian } from './browser.js';
import { fail } from './shell.js';

/** Other people's programs that the tests need, and Debian's packages for them. */
const PROGRAMS = {
  plantuml: 'plantuml',
  pdftotext: 'poppler-utils',
  python3: 'python3',
  bwrap: 'bubblewrap',
  'firefox-esr': 'firefox-esr',
};

/** @param {string} program */
export function isInstalled(program) {
  return spawnSync(process.platform === 'win32' ? 'where' : 'which', [program]).status === 0;
}

export function ensureReaders() {
  const missing = Object.entries(PROGRAMS).filter(([program]) => !isInstalled(program));
  if (missing.length === 0 || installFromDebian(missing.map(([, name]) => name))) return;
  const names = missing.map(([program]) => program).join(', ');
  if (process.env.CHALKSTEP_NO_SKIPS) fail(`These programs are missing: ${names}. Install them.`);
  console.error(`Missing: ${names}. The tests that need them are SKIPPED.`);
}
