import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { BIN, folderWith } from '../support/command.ts';

const FAILING = `Feature: Lamp
  Scenario: Nobody wrote this step
    Given a step that is not defined
`;
const STUCK = `import { writeFileSync } from 'node:fs';
import { createMachine } from 'xstate';
const spin = () => { writeFileSync('spinning', ''); for (;;); };
export default createMachine({ id: 'stuck', initial: 'a', states: { a: { on: { GO: { actions: spin } } } } });`;
const STUCK_FEATURE = `Feature: Stuck
  Scenario: It never returns
    Given the stuck machine
    When I send "GO"
`;

/** Starts the command with a temporary folder of its own, so that what it leaves there shows. */
function start(folder: { path: string }, words: string[]) {
  const temporary = join(folder.path, 'temporary');
  mkdirSync(temporary, { recursive: true });
  const child = spawn(process.execPath, [BIN, ...words], {
    cwd: folder.path,
    env: { ...process.env, TMPDIR: temporary },
  });
  const closed = once(child, 'close') as Promise<[number | null, string | null]>;
  return {
    child,
    closed,
    until: (isReady: (names: string[]) => boolean) =>
      vi.waitUntil(() => isReady(readdirSync(folder.path)), 60_000),
    async end(signal: NodeJS.Signals) {
      child.stdout.resume();
      child.stderr.resume();
      child.kill(signal);
      const [status] = await closed;
      expect(readdirSync(temporary)).toEqual([]);
      return status;
    },
  };
}

describe('a closed pipe', () => {
  test.each([
    ['test a.feature --format pretty --format junit:out.xml', 1, '</testsuite>'],
    ['test a.feature --format message --format html:out.html', 1, '</html>'],
    ['run dungeon -o out.run.json', 0, '"dungeon"'],
    ['mark class --tags @maze -o out.csv', 0, 'bob'],
  ])('changes neither the status nor the file of %s', async (line, status, text) => {
    const solver = 'function solveMaze() { return false; }';
    using folder = folderWith({
      'a.feature': FAILING,
      'class/ann.js': solver,
      'class/bob.js': solver,
    });
    const { child, closed } = start(folder, line.split(' '));
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await closed).toEqual([status, null]);
    expect(folder.read(/out\.\S+/.exec(line)![0])).toContain(text);
  });
});

describe.skipIf(process.platform === 'win32')('a signal', () => {
  test.each([
    ['SIGINT', 'run ./stuck.ts --send GO -o older'],
    ['SIGTERM', 'test --lab ./stuck.ts --format junit:older'],
    ['SIGHUP', 'test --lab ./stuck.ts --watch --format json:older'],
  ] as const)('%s ends the endless loop of %s, and the older file stays', async (signal, line) => {
    using folder = folderWith({ 'stuck.ts': STUCK, 'stuck.feature': STUCK_FEATURE, older: 'kept' });
    const command = start(folder, line.split(' '));
    await command.until((names) => names.includes('spinning'));
    expect(await command.end(signal)).not.toBe(0);
    expect(folder.read('older')).toBe('kept');
  });

  test.each(['0:', '900000:'])('leaves no part of a table of the steps %s', async (range) => {
    using folder = folderWith();
    folder.chalkstep('run maze-generator --rows 901 --cols 901 --max-steps 9 -o r.json'.split(' '));
    folder.write('r.json', JSON.stringify({ ...JSON.parse(folder.read('r.json')), maxSteps: 1e6 }));
    const command = start(
      folder,
      `export r.json --view steps --range ${range} -o t.csv`.split(' '),
    );
    await command.until((names) => names.some((name) => name.endsWith('.part')));
    expect(await command.end('SIGHUP')).toBe(129);
    expect(readdirSync(folder.path).sort()).toEqual(['r.json', 'temporary']);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('%s ends what a submission started', async (signal) => {
    // The grandchild is known to be gone when its connection closes.
    await using server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    using folder = folderWith({
      'class/ann.sh': `"${process.execPath}" -e "require('net').connect(${port}, '127.0.0.1')" & wait`,
    });
    const command = start(folder, [
      ...'mark class --tags @maze --timeout 600 -o marks.csv --command'.split(' '),
      'sh {file}',
    ]);
    const [socket] = (await once(server, 'connection')) as [Socket];
    const gone = once(socket.resume(), 'close');
    await command.end(signal);
    await gone;
    expect(existsSync(join(folder.path, 'marks.csv'))).toBe(false);
  });
});

test.skipIf(process.platform === 'win32')('a link is written through, and stays a link', () => {
  using folder = folderWith({ 'a.feature': FAILING, 'real.xml': '' });
  symlinkSync('real.xml', join(folder.path, 'link.xml'));
  folder.chalkstep(['test', 'a.feature', '--format', 'junit:link.xml']);
  expect(lstatSync(join(folder.path, 'link.xml')).isSymbolicLink()).toBe(true);
  expect(folder.read('real.xml')).toContain('</testsuite>');
});
