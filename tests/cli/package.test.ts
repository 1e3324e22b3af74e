import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith, startServer } from '../support/command.ts';
import { GUIDE_COMMANDS, GUIDE_FILES, RELEASED_FILES } from '../support/guide.ts';

const folder = folderWith({
  ...GUIDE_FILES,
  ...RELEASED_FILES,
  'package.json': '{ "type": "module" }',
});
const bin = join(folder.path, 'node_modules/.bin/chalkstep');
const env = { ...process.env, NO_COLOR: '1' };

function run(program: string, ...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words], {
    cwd: folder.path,
    env,
    encoding: 'utf8',
  });
  return { status, text: stdout + stderr };
}

beforeAll(() => {
  // npm runs `prepare` even with --ignore-scripts, and a new build would pull dist/ from under
  // the other tests. So it packs a copy of what the manifest lists, with no scripts.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  using copy = folderWith({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of manifest.files) cpSync(name, join(copy.path, name), { recursive: true });
  const [{ filename }] = JSON.parse(
    execSync('npm pack --json', { cwd: copy.path, encoding: 'utf8' }),
  );
  execSync(`npm install --prefer-offline --no-audit --no-fund "${join(copy.path, filename)}"`, {
    cwd: folder.path,
    stdio: 'pipe',
  });
}, 600_000);
afterAll(() => folder[Symbol.dispose]());

test("the guide's lab is under 150 lines", () => {
  expect(GUIDE_FILES['atm.ts']!.split('\n').length).toBeLessThan(150);
});

test("each of the guide's commands works from the installed package", () => {
  const printed = GUIDE_COMMANDS.filter(([name]) => name !== 'serve').map((words) => {
    const { status, text } = run(bin, ...words);
    expect(status, `${words.join(' ')}\n${text}`).toBe(0);
    return text;
  });
  for (const part of [
    'door goes from open to closed',
    '1 scenario (1 passed)',
    'Take your card and £60.',
    '2 scenarios (2 passed)',
  ])
    expect(printed.join('\n')).toContain(part);
  expect(folder.read('door.svg')).toContain('>locked<');
  expect(folder.read('door.html')).toContain('It closes by itself');
  expect(folder.bytes('atm.png').subarray(1, 4).toString()).toBe('PNG');
});

test('a built-in lab runs, passes its features and exports', () => {
  expect(
    JSON.parse(run(bin, 'run', 'maze', '--json', '-o', 'maze.run.json').text).result.solved,
  ).toBe(true);
  expect(run(bin, 'test', '--tags', '@maze').text).toMatch(/(\d+) scenarios \(\1 passed\)/);
  expect(run(bin, 'export', 'maze.run.json', '--view', 'class', '-o', 'classes.pdf').status).toBe(
    0,
  );
  expect(folder.read('classes.pdf')).toMatch(/^%PDF/);
});

test("it serves the page, and the guide's lab with the installed XState", async ({
  onTestFinished,
}) => {
  const server = await startServer(['--lab', join(folder.path, 'atm.ts')], bin);
  onTestFinished(() => server.stop());
  const get = async (path: string) => (await fetch(new URL(path, server.url))).text();
  expect(server.printed).toContain(`Cash machine is at ${server.url}#/atm`);
  const html = await get('');
  expect(await get(/<script[^>]* src="(.*?)"/.exec(html)![1]!)).toContain('chalkstep-labs');
  const [{ url }] = JSON.parse(
    decodeURIComponent(/"chalkstep-labs" content="(.*?)"/.exec(html)![1]!),
  );
  const xstate = /"\.\.\/(\d+\/xstate[^"]*)"/.exec(await get(url))![1];
  expect(await get(`own-labs/${xstate}`)).toContain('createMachine');
});

test('the imports work in plain Node, and are only those that are documented', () => {
  folder.write(
    'main.js',
    `console.log(Object.keys(await import('chalkstep')).join(), typeof (await import('chalkstep/battleship')).createBot);`,
  );
  expect(run('main.js').text).toBe('defineLab function\n');
});

test.each(['nodenext', 'preserve'])('the types hold with --module %s', (module) => {
  folder.write(
    'mistakes.ts',
    `import { defineLab } from 'chalkstep';
import { createBot } from 'chalkstep/battleship';
import door from './door.js';
// @ts-expect-error The context has no such field.
defineLab({ machine: door, caption: ({ context }) => String(context.closings) });
// @ts-expect-error There is no such shape.
defineLab({ machine: door, board: () => ({ width: 1, height: 1, shapes: [{ kind: 'star' }] }) });
// @ts-expect-error A bot has no such method.
createBot('hunt').surrender();
`,
  );
  const flags = ['--strict', '--noEmit', '--target', 'es2023', '--module', module];
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run(tsc, ...flags, 'atm.ts', 'hanoi.ts', 'mistakes.ts')).toEqual({ status: 0, text: '' });
});

test('Python runs, with nothing else installed', () => {
  writeFileSync(join(folder.path, 'twice.py'), 'print(2 * int(input()))');
  expect(run(bin, 'run', 'twice.py', '--send', '21').text).toContain('42');
});
