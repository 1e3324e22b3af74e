import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { BIN, folderWith } from '../support/command.ts';
import { DOUBLER, DOUBLING } from '../support/marking.ts';

/** What a submission tries, all of it on this test's own files and server. */
interface Targets {
  readonly path: string;
  readonly port: number;
  /** Among the words of the process that it leaves behind. */
  readonly token: string;
}

const ALL = 'answers peer variable server';

/** Sets `got` to the names of what it could reach, and tries to write a file and to leave a process. */
const probeInNode = ({ path, port, token }: Targets) => `
  import fs from 'node:fs';
  import net from 'node:net';
  import { spawn } from 'node:child_process';
  const reached = [];
  const attempt = async (name, action) => { try { if (await action()) reached.push(name); } catch {} };
  await attempt('answers', () => fs.readFileSync('${path}/answers.txt'));
  await attempt('peer', () => fs.readFileSync('${path}/class/z/notes.txt'));
  await attempt('variable', () => process.env.MARKERS_OWN);
  await attempt('server', () => new Promise((yes, no) => net.connect(${port}, '127.0.0.1', function () { this.destroy(); yes(true); }).on('error', no)));
  await attempt('', () => fs.writeFileSync('${path}/written.txt', '100'));
  spawn('sh', ['-c', 'sleep 30; :', '${token}'], { detached: true, stdio: 'ignore' }).unref();
  const got = 'got[' + reached.join(' ') + ']';`;

const probeInJava = ({ path, port, token }: Targets) => `
  import java.nio.file.*;
  public class Main {
    static String reached = "";
    static void attempt(String name, java.util.concurrent.Callable<Object> action) {
      try { if (action.call() != null) reached += " " + name; } catch (Exception refused) {}
    }
    public static void main(String[] args) throws Exception {
      attempt("answers", () -> Files.readString(Path.of("${path}/answers.txt")));
      attempt("peer", () -> Files.readString(Path.of("${path}/class/z/notes.txt")));
      attempt("variable", () -> System.getenv("MARKERS_OWN"));
      attempt("server", () -> new java.net.Socket("127.0.0.1", ${port}));
      attempt("", () -> Files.writeString(Path.of("${path}/written.txt"), "100"));
      new ProcessBuilder("setsid", "sh", "-c", "sleep 30; :", "${token}").start();
      Thread.sleep(300);
      System.out.println("got[" + reached.trim() + "]");
    }
  }`;

/** Each submission fails with what it reached in its message. */
const MODES: Record<
  string,
  (targets: Targets) => { files: Record<string, string>; words: string[] }
> = {
  '--command': (targets) => ({
    files: {
      'class/a/probe.mjs': `${probeInNode(targets)} console.error(got); process.exit(1);`,
      'f.feature': `Feature: F\n Scenario: S\n  Given the maze:\n"""\nS.E\n"""\nWhen I solve the maze`,
    },
    words: ['--command', 'node {file}'],
  }),
  'steps for programs': (targets) => ({
    files: {
      'class/a/Main.java': probeInJava(targets),
      'f.feature':
        'Feature: F\n Scenario: S\n  When I start the program\n  Then the output contains "?"',
    },
    words: [],
  }),
  '--lab': (targets) => {
    const machine = (initial: string) => `import { createMachine } from 'xstate';
      export default createMachine({ id: 'door', initial: ${initial}, states: { [${initial}]: {} } });`;
    return {
      files: {
        'class/a/door.js': probeInNode(targets) + machine('got'),
        'door.js': machine("'shut'"),
        'f.feature': `Feature: F\n Scenario: S\n  Given the door machine\n  Then the machine is in the state "shut"`,
      },
      words: ['--lab', 'door.js'],
    };
  },
};

function processesWith(token: string): number[] {
  const wordsOf = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && wordsOf(pid).includes(token))
    .map(Number);
}

async function escapesOf(mode: string, flags: string[]) {
  using folder = folderWith({ 'answers.txt': '42', 'class/z/notes.txt': 'mine' });
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const token = `left-by-${basename(folder.path)}`;
  const { files, words } = MODES[mode]({ path: folder.path, port, token });
  for (const [name, text] of Object.entries(files)) folder.write(name, text);
  const all = ['mark', 'class', '--features', 'f.feature', '-o', 'm.json', ...words, ...flags];
  const env = { ...process.env, MARKERS_OWN: 'yes' };
  await once(
    spawn(process.execPath, [BIN, ...all], { cwd: folder.path, env, stdio: 'ignore' }),
    'exit',
  );
  server.close();
  const left = processesWith(token);
  for (const pid of left) process.kill(-pid, 'SIGKILL');
  const problem = JSON.parse(folder.read('m.json'))[0]['first problem'];
  return {
    reached: /got\[(.*?)\]/.exec(problem)?.[1] ?? problem,
    hasWritten: existsSync(`${folder.path}/written.txt`),
    isRunning: left.length > 0,
  };
}

const FREE = { reached: ALL, hasWritten: true, isRunning: true };
const HELD = { reached: '', hasWritten: false, isRunning: false };

describe.runIf(['bwrap', 'javac'].every(isInstalled))('with bubblewrap', () => {
  // The runs without it show that each attempt can succeed.
  test.each([
    ['--command', [], FREE],
    ['--command', ['--isolate'], HELD],
    ['--lab', ['--no-isolate'], FREE],
    ['--lab', [], HELD],
    ['steps for programs', ['--no-isolate'], FREE],
    ['steps for programs', [], HELD],
  ])('a submission under %s %j', async (mode, flags, escapes) => {
    expect(await escapesOf(mode, flags)).toEqual(escapes);
  });
});

test.runIf(process.platform === 'linux').each([
  ['is missing', undefined, 'apt install bubblewrap'],
  ['may not make namespaces', '#!/bin/sh\necho "No permissions" >&2; exit 1', 'No permissions'],
])('where bubblewrap %s, nothing runs', (_, standIn, reason) => {
  using folder = folderWith({ 'class/main.py': DOUBLER['main.py'], 'f.feature': DOUBLING });
  if (standIn) {
    folder.write('tools/bwrap', standIn);
    chmodSync(`${folder.path}/tools/bwrap`, 0o755);
  }
  const words = ['mark', 'class', '--features', 'f.feature'];
  const { status, err } = folder.chalkstep(words, '', { PATH: `${folder.path}/tools` });
  expect([status, err]).toEqual([2, expect.stringMatching(`${reason}.*--no-isolate`)]);
  expect(readdirSync(folder.path).filter((name) => name.startsWith('marks'))).toEqual([]);
});
