import { expect, test } from 'vitest';
import { folderWith, startServer } from '../support/command.ts';
import { corridorMaze } from '../support/mazes.ts';

const MAZE = '#####\n#S.E#\n#.###\n#####\n';

test('run --json prints one object, and guesses go to standard error', () => {
  using folder = folderWith();
  const { json, err, status } = folder.chalkstep(['run', 'maze', '-', '--json'], MAZE);
  expect(status).toBe(0);
  expect(json()).toEqual({
    lab: 'maze',
    status: 'done',
    steps: 38,
    result: {
      rows: 4,
      cols: 5,
      start: [1, 1],
      solved: true,
      path: [
        [1, 1],
        [1, 2],
        [1, 3],
      ],
      visited: 4,
      maxDepth: 2,
    },
  });
  expect(err).toContain('Read "#" as wall');
});

test('a corridor 45,000 deep runs, and --max-steps stops it', () => {
  using folder = folderWith({ 'deep.txt': corridorMaze(301) });
  expect(folder.chalkstep(['run', 'maze', 'deep.txt', '--json']).json().result.maxDepth).toBe(
    44_998,
  );
  expect(
    folder.chalkstep(['run', 'maze', 'deep.txt', '--json', '--max-steps', '99']).json(),
  ).toMatchObject({ status: 'limit', steps: 99 });
});

test.each([
  [['run', 'maze', 'two.txt'], /^two\.txt:2:4: .*; .*--start/],
  [['run', 'maze', 'none.txt'], /^none\.txt: there is no such file; /],
  [['run', 'maze', 'huge.txt'], /larger than 20 MB/],
  [['run', 'maze', '--order', 'NNEW'], /--order/],
  [['run', 'maze', '--algorithm', 'magic'], /choose recursive.* bfs/],
  [['run', 'labyrinth'], /there is no lab "labyrinth"; choose maze/],
  [['run', 'maze', '--colour'], /unknown option/],
  [['export', 'two.txt', '--view', 'board', '-o', 'x.svg'], /not a saved run/],
])('%j exits with 2 and one clear line', (words, message) => {
  using folder = folderWith({
    'two.txt': '#####\n#S.S#\n##E##',
    'huge.txt': Buffer.alloc(words.includes('huge.txt') ? 21 << 20 : 0, '#'),
  });
  const { status, out, err } = folder.chalkstep(words);
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(message);
  expect(err).not.toMatch(/\n\s+at /);
});

test('the server sends a content security policy, and nothing from outside its build', async () => {
  const server = await startServer();
  try {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect((await fetch(server.url)).headers.get('content-security-policy')).toContain(
      "default-src 'self'",
    );
    for (const path of ['..%2f..%2fpackage.json', '..%2fcli%2fchalkstep.js', '%00', '%E0%A4%A']) {
      expect((await fetch(server.url + path)).status).toBe(404);
    }
  } finally {
    server.stop();
  }
});
