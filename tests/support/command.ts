import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../dist/cli/chalkstep.js', import.meta.url));

/** A new folder with these files, in which to run the built command. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), 'chalkstep-'));
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    /** Saves as many editors do: to another file, which then takes this one's name. */
    replace(name: string, content: string) {
      write(`${name}.tmp`, content);
      renameSync(join(path, `${name}.tmp`), join(path, name));
    },
    read: (name: string) => readFileSync(join(path, name), 'utf8'),
    bytes: (name: string) => readFileSync(join(path, name)),
    chalkstep(words: string[], input = '', variables: NodeJS.ProcessEnv = {}) {
      // Node reads extra certificates at each start, and no command needs them.
      const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NO_COLOR: '1', ...variables };
      const done = spawnSync(process.execPath, [BIN, ...words], {
        cwd: path,
        input,
        env,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      });
      return {
        status: done.status,
        out: done.stdout,
        err: done.stderr,
        json: () => JSON.parse(done.stdout),
      };
    },
    [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }),
  };
}

/** Starts `chalkstep serve`, or what `npm start` runs, on a free loopback port. */
export async function startServer(words: string[] = [], bin = BIN, command = 'serve') {
  const child = spawn(process.execPath, [bin, command, ...words], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed] = await once(child.stdout, 'data');
  return {
    printed: String(printed),
    url: /http\S+/.exec(String(printed))![0],
    stop: (signal?: NodeJS.Signals) => void child.kill(signal),
    [Symbol.dispose]: () => void child.kill(),
  };
}

/** Starts `chalkstep open` in a folder, on a free port unless `variables` name one. */
export async function startOpen(
  cwd: string,
  words: string[],
  variables: NodeJS.ProcessEnv = {},
  input = '',
) {
  const child = spawn(process.execPath, [BIN, 'open', ...words], {
    cwd,
    env: { ...process.env, PORT: '0', ...variables },
  });
  child.stdin.end(input);
  let err = '';
  child.stderr.on('data', (chunk) => (err += chunk));
  const ended = once(child, 'close').then(() => [`It ended: ${err}`]);
  const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /(?<=is at )http\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(String(printed));
  const stop = () => void child.kill();
  return { url, err: () => err, stop, [Symbol.dispose]: stop };
}
