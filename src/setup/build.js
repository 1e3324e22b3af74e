// Builds the page and the command, unless dist/ was built from these very sources.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import './install.js';
import { fail, ROOT, toolSucceeds } from './shell.js';

const FOLDERS = ['machines', 'src', 'features', 'java/maze', 'java/battleship'];
const FILES = ['package.json', 'vite.config.ts'];

const sources = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
    join(folder, name),
  ),
);
const hash = createHash('sha256');
for (const name of [...FILES, ...sources.sort()]) {
  const path = join(ROOT, name);
  if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
}

const digest = hash.digest('hex');
const stamp = join(ROOT, 'dist/.sources');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest) {
  console.error('Building…');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const vite = 'vite/bin/vite.js';
  if (!toolSucceeds(vite, ['build']) || !toolSucceeds(vite, ['build', '--ssr'])) {
    fail('The build failed; see the messages above.');
  }
  if (!toolSucceeds('typescript/bin/tsc', ['-p', 'tsconfig.api.json']))
    fail('The types could not be built.');
  chmodSync(join(ROOT, 'dist/cli/chalkstep.js'), 0o755);
  writeFileSync(stamp, digest);
}
