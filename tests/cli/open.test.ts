import { chmodSync, existsSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, startOpen, startServer } from '../support/command.ts';

const soon = (check: () => void) => vi.waitFor(check, 30_000);
const streamOf = (url: string) =>
  new URL(`/opened/${new URL(url).searchParams.get('opened')}`, url);

/** Listens as the page does. */
function listen(url: URL, headers = {}) {
  const news = [];
  return new Promise<{ status?: number; news: typeof news }>((answered, reject) => {
    const request = get(url, { headers }, (response) => {
      createInterface(response)
        .on('line', (line) => line.startsWith('data:') && news.push(JSON.parse(line.slice(5))))
        .on('error', () => undefined);
      answered({ status: response.statusCode, news });
    }).on('error', reject);
    onTestFinished(() => void request.destroy());
  });
}

test('the flags reach the run, and piped input lasts through a save', async () => {
  using folder = folderWith({ 'work/a.js': 'let a = 1;', 'work/b.js': 'let b = 1;' });
  const words = 'work --no-open --main b --arg x --send one --stdin - --seed 7'.split(' ');
  using opened = await startOpen(folder.path, words, {}, 'two\n');
  const { news } = await listen(streamOf(opened.url));
  folder.replace('work/b.js', 'let b = 2;');
  await soon(() => expect(news).toHaveLength(2));
  const input = { main: 'b.js', args: ['x'], typed: ['one', 'two'], isInputEnded: true };
  for (const { latest } of news) expect(latest.run).toMatchObject({ seed: 7, input });
});

test('one source is followed into a new import, and through its own removal', async () => {
  using folder = folderWith({ 'main.js': 'let a = 1;', 'other.js': '' });
  using opened = await startOpen(folder.path, ['main.js', '--no-open']);
  const { news } = await listen(streamOf(opened.url));
  const texts = () => news.at(-1)?.latest.run.input.files.map(({ text }) => text);
  const main = "import './lib/late.js';";
  folder.replace('main.js', main);
  await soon(() => expect(texts()).toEqual([main]));
  folder.write('lib/late.js', 'let b;');
  await soon(() => expect(texts()).toEqual(['let b;', main]));
  folder.replace('lib/late.js', 'let b = ;');
  await soon(() =>
    expect(news.at(-1).fault).toMatch(/^lib\/late\.js:1:\d+: the code cannot be read/),
  );
  expect(texts()).toEqual(['let b;', main]);
  rmSync(join(folder.path, 'main.js'));
  await soon(() => expect(news.at(-1).fault).toContain('main.js: there is no such file'));
  folder.write('main.js', 'let c;');
  await soon(() => expect(texts()).toEqual(['let c;']));
  expect(news.at(-1).fault).toBeUndefined();
});

test('the files go only to the printed address', async () => {
  using folder = folderWith({ 'main.js': 'let a = 1;' });
  using opened = await startOpen(folder.path, ['main.js', '--no-open']);
  const stream = streamOf(opened.url);
  expect(stream.hostname).toBe('127.0.0.1');
  const answers = await Promise.all([
    listen(stream),
    listen(new URL(`/opened/${'0'.repeat(32)}`, stream)),
    listen(new URL('/main.js', stream)),
    listen(stream, { Host: `other.test:${stream.port}` }),
    listen(stream, { Origin: 'http://other.test' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404, 404]);
});

test('a busy usual port gives way to a free one, and a busy --port is refused', async () => {
  using folder = folderWith();
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  using opened = await startOpen(folder.path, ['--no-open'], { PORT: port });
  expect(opened.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?java=\w{32}#\/program$/);
  expect(new URL(opened.url).port).not.toBe(port);
  expect(folder.chalkstep(['open', '--no-open', '--port', port]).err).toContain('is in use');
});

test.runIf(process.platform === 'linux')(
  "the system's opener gets the address, and its absence is no fault",
  async () => {
    using folder = folderWith({
      'main.js': '',
      'bin/xdg-open': '#!/bin/sh\nprintf %s "$1" > address',
    });
    chmodSync(join(folder.path, 'bin/xdg-open'), 0o755);
    using opened = await startOpen(folder.path, ['main.js'], { PATH: join(folder.path, 'bin') });
    await soon(() =>
      expect(existsSync(join(folder.path, 'address')) && folder.read('address')).toBe(opened.url),
    );
    using without = await startOpen(folder.path, ['main.js'], { PATH: folder.path });
    await soon(() => expect(without.err()).toContain('No browser could be started'));
    expect((await listen(streamOf(without.url))).status).toBe(200);
  },
);

test.each([
  ['nowhere.js', 'nowhere.js: there is no such file'],
  ['two', 'could start at a.js or b.js'],
  ['notes.txt', 'there is no source'],
  ['--seed 3', 'no PATH is given'],
  ['two/a.js --seed x', 'seed'],
])('open %s is refused', (line, problem) => {
  using folder = folderWith({ 'two/a.js': '', 'two/b.js': '', 'notes.txt': 'a' });
  expect(folder.chalkstep(['open', '--no-open', '--port', '0', ...line.split(' ')])).toMatchObject({
    status: 2,
    err: expect.stringContaining(problem),
  });
});
