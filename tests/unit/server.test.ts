import { rmSync } from 'node:fs';
import { request } from 'node:http';
import type { IncomingMessage, RequestOptions } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/server/serve.ts';
import { folderWith } from '../support/command.ts';

const folder = folderWith({
  'page/index.html': 'page',
  'page/old.js': '',
  'page/.env': '',
  'beside.txt': '',
});
const serving = await serve(`${folder.path}/page`, '127.0.0.1', 0, { kinds: [] });
afterAll(() => serving.stop().then(folder[Symbol.dispose]));

const ask = (path: string, more: RequestOptions = {}) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    const options = { host: '127.0.0.1', port: serving.address.port, path, ...more };
    request(options, (response) => resolve(response.resume()))
      .on('error', reject)
      .end();
  });

test('the page comes with a content security policy', async () => {
  const { statusCode, headers } = await ask('/');
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
});

test.each([
  '/../beside.txt',
  '/%2e%2e/beside.txt',
  '/..%2fbeside.txt',
  '/..\\beside.txt',
  '/.env',
  '/%',
  '/%00',
  '//',
])('%s is not served', async (path) => expect((await ask(path)).statusCode).toBe(404));

test('a file that a new build has removed, an odd range and a POST leave the server running', async () => {
  rmSync(`${folder.path}/page/old.js`);
  expect((await ask('/old.js')).statusCode).toBe(404);
  expect((await ask('/', { method: 'POST' })).statusCode).toBe(405);
  expect((await ask('/', { headers: { range: 'bytes=3-1' } })).statusCode).toBe(200);
});
