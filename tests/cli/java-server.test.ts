import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inputOf } from '../../src/labs/program/input.ts';
import { writeJavaRequest } from '../../src/sandbox/java-request.ts';
import { isInstalled } from '../../src/setup/readers.js';
import { BIN, folderWith, startOpen, startServer } from '../support/command.ts';

const hasJdk = isInstalled('javac');
const NO_SECRET = '0'.repeat(32);

/** A program that writes its process's id into a file, and so shows whether it ran. */
function leavingMark(path: string, then = '', name = 'Main.java') {
  const code = {
    name,
    text: `import java.nio.file.*;
      public class Main { public static void main(String[] args) throws Exception {
        Files.writeString(Path.of(${JSON.stringify(path)}), "" + ProcessHandle.current().pid()); ${then}
      } }`,
  };
  const data = { input: inputOf([code], name), seed: 1, maxSteps: 1000 };
  return writeJavaRequest({ lab: 'program', task: 'trace', code, data });
}

/** Asks as the page at `address` does, but for what is changed. */
function post(address: string, body: string, changed: Record<string, string> = {}) {
  const { origin, searchParams } = new URL(address);
  const { secret = [...searchParams.values()][0] ?? NO_SECRET, ...headers } = changed;
  const all = Object.entries({ Origin: origin, ...headers }).filter(([, value]) => value !== '');
  const sent = request(`${origin}/java/${secret}`, {
    method: 'POST',
    headers: Object.fromEntries(all),
  });
  const answer = new Promise<{ status?: number; body: string }>((answered) => {
    sent.on('error', () => answered({ body: '' }));
    sent.on('response', async (got) => answered({ status: got.statusCode, body: await text(got) }));
  });
  return { answer, hangUp: sent.end(body).destroy.bind(sent) };
}

async function started(command: string, ...words: string[]) {
  const server = await startServer(words, BIN, command);
  onTestFinished(() => server.stop());
  return server.url;
}

test.runIf(hasJdk).each(['open', 'start'])(
  '%s runs Java for its own page alone',
  async (command) => {
    using folder = folderWith();
    const url = await started(command, ...(command === 'open' ? ['--no-open'] : []));
    const { hostname, port } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    const mark = join(folder.path, 'ran');
    const body = leavingMark(mark);
    for (const changed of [
      { secret: NO_SECRET },
      { secret: '' },
      { Host: `other.test:${port}`, Origin: `http://other.test:${port}` },
      { Host: `other.test:${port}` },
      { Origin: 'http://other.test' },
      { Origin: 'http://127.0.0.1:1' },
      { Origin: 'null' },
      { Origin: '' },
    ] as Record<string, string>[])
      expect((await post(url, body, changed).answer).status, JSON.stringify(changed)).toBe(405);
    for (const bad of ['{', '{}', leavingMark(mark, '', 'main.py')])
      expect(JSON.parse((await post(url, bad).answer).body).fault.mend).toBe('reload the page');
    expect(existsSync(mark)).toBe(false);

    expect(JSON.parse((await post(url, body).answer).body).value.status).toBe('done');
    expect(existsSync(mark)).toBe(true);
  },
);

test.each([
  ['serve'],
  ['start', '--host', 'localhost'],
  ['start', '--origin', 'https://example.edu'],
])('%s %s has no secret, and runs nothing', async (command, ...words) => {
  using folder = folderWith();
  const url = await started(command, ...words);
  expect(new URL(url).search).toBe('');
  expect((await fetch(url)).status).toBe(200);
  for (const secret of [NO_SECRET, '', 'undefined']) {
    const { answer } = post(url, leavingMark(join(folder.path, 'ran')), { secret });
    expect((await answer).status).toBe(405);
  }
});

test.runIf(hasJdk)('hanging up ends the JVM', async () => {
  using folder = folderWith({ 'main.js': '' });
  using opened = await startOpen(folder.path, ['main.js', '--no-open']);
  const { hangUp } = post(
    opened.url,
    leavingMark(join(folder.path, 'id'), 'Thread.sleep(100000);'),
  );
  await vi.waitFor(() => expect(folder.read('id')).toMatch(/\d/), 60_000);
  const isAlive = () => process.kill(Number(folder.read('id')), 0);
  expect(isAlive()).toBe(true);
  hangUp();
  await vi.waitFor(() => expect(isAlive).toThrow('ESRCH'), 10_000);
});
