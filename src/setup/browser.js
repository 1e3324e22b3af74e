import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, succeeds, toolSucceeds } from './shell.js';

/** The headless shell is first, as the tests take a third less time in it. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @returns {string | undefined} the browser for the tests; `undefined` leaves it to Playwright */
export function findBrowser() {
  const chosen = process.env.CHALKSTEP_BROWSER;
  if (chosen && !existsSync(chosen)) {
    fail(
      `CHALKSTEP_BROWSER names ${chosen}, which does not exist; give the path of Chrome or Chromium.`,
    );
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

/**
 * Installs Debian's packages, where this is root on Debian.
 * @param {string[]} names
 * @returns {boolean} whether they are now installed
 */
export function installFromDebian(names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.error(`Installing from Debian: ${names.join(', ')}…`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...names];
  return succeeds('apt-get', ['update', '-qq']) && succeeds('apt-get', install);
}

export function ensureBrowser() {
  const found = findBrowser();
  if (found) return console.error(`Browser tests use ${found}.`);
  console.error('No Chrome or Chromium was found.');
  if (installFromDebian(['chromium-headless-shell', 'fonts-liberation'])) return;
  console.error("Installing Playwright's Chromium…");
  if (!toolSucceeds('@playwright/test/cli.js', ['install', 'chromium'])) {
    fail(
      'No browser could be installed; install Chrome or Chromium, or set CHALKSTEP_BROWSER to its path.',
    );
  }
}
