import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { installFromDebian } from './browser.js';
import { isInstalled } from './readers.js';
import { fail, ROOT, succeeds } from './shell.js';

/** The oldest Java that the recorder takes, and the newest whose syntax the tests use. */
const [OLDEST, NEWEST] = [11, 25];
const OURS = join(ROOT, 'node_modules/.cache/jdks');
const JAVAC = process.platform === 'win32' ? 'javac.exe' : 'javac';

/** @param {string} javac */
function versionOf(javac) {
  const { stdout } = spawnSync(javac, ['-version'], { encoding: 'utf8' });
  return Number(/javac (\d+)/.exec(stdout ?? '')?.[1] ?? 0);
}

/** Of those on the PATH, in Linux's folder, in ours, and in the homes that CHALKSTEP_JDKS lists. */
export function oldestAndNewest() {
  const homes = ['/usr/lib/jvm', OURS]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .concat(process.env.CHALKSTEP_JDKS?.split(delimiter) ?? []);
  const javacs = (process.env.PATH?.split(delimiter) ?? [])
    .concat(homes.map((home) => join(home, 'bin')))
    .map((bin) => join(bin, JAVAC))
    .filter((path) => existsSync(path));
  const all = [...new Set(javacs.map((path) => realpathSync(path)))]
    .map((path) => ({ version: versionOf(path), bin: dirname(path) }))
    .filter(({ version }) => version >= OLDEST)
    .sort((one, other) => one.version - other.version);
  return all.filter((_, index) => index === 0 || index === all.length - 1);
}

/** The tests need one JDK on the PATH. Where micromamba is at hand, CI gets the oldest and the newest too. */
export function ensureJdks() {
  if (versionOf('javac') < OLDEST) installFromDebian(['default-jdk-headless']);
  if (versionOf('javac') < OLDEST) {
    const missing = `Missing: a JDK of version ${OLDEST} or later on the PATH.`;
    if (process.env.CHALKSTEP_NO_SKIPS) fail(`${missing} Install one.`);
    return console.error(`${missing} The tests that need it are SKIPPED.`);
  }
  const versions = () => oldestAndNewest().map(({ version }) => version);
  if (process.env.CHALKSTEP_NO_SKIPS && isInstalled('micromamba')) {
    const found = versions();
    const wanted = [Math.min(...found) > OLDEST && OLDEST, Math.max(...found) < NEWEST && NEWEST];
    for (const version of wanted.filter(Boolean)) {
      const words = ['create', '-y', '-q', '-p', join(OURS, String(version)), '-c', 'conda-forge'];
      succeeds('micromamba', [...words, `openjdk=${version}`]);
    }
  }
  console.error(`Java's traps are tested on JDK ${versions().join(' and ')}.`);
}
