import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

const words = (line: string) => line.split(' ');

test('a tournament gives the same games on any number of workers, and run replays any of them', () => {
  using folder = folderWith();
  const [one, three] = [1, 3].map((workers) => {
    const line = `tournament --bot hunt --bot best --games 600 --seed 9 --json --workers ${workers}`;
    return folder.chalkstep(words(`${line} -o ${workers}.csv`)).json().bots;
  });
  expect(Object.keys(one[0])).toEqual(words('name games mean standardError min max milliseconds'));
  expect(three).toEqual(one.map((bot: object) => ({ ...bot, milliseconds: expect.any(Number) })));
  expect(folder.read('3.csv')).toBe(folder.read('1.csv'));

  const rows = folder.read('1.csv').trim().split('\r\n');
  expect([rows[0], rows.length]).toEqual(['game,hunt,best', 601]);
  const replayed = ['hunt', 'best'].map(
    (bot) =>
      folder.chalkstep(words(`run battleship --bot ${bot} --seed 9 --game 555 --json`)).json()
        .result.shots,
  );
  expect(rows[555]).toBe(`555,${replayed.join(',')}`);
});

test.each([
  ['random', 1000, 216, 218],
  ['hunt', 1000, 144, 151],
  ['parity', 1000, 91, 96],
  ['fast', 100_000, 78, 78.7],
  ['best', 20_000, 77, 77.8],
])('the %s bot, over %i games, has a mean from %d to %d', (name, games, least, most) => {
  using folder = folderWith();
  const line = `tournament --bot ${name} --games ${games} --seed 5 --json`;
  const [{ mean }] = folder.chalkstep(words(line)).json().bots;
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});

test("the banner marks a bot on the course's boards, and the chart shows the mark to beat", () => {
  using folder = folderWith();
  const { out, status } = folder.chalkstep(
    words(
      'tournament --bot FAST --boards classic -o chart.svg -o chart.png -o chart.pdf --chart cumulative',
    ),
  );
  expect(status).toBe(0);
  expect(out).toMatch(/Author +: Chalkstep\nMean +: 7[89]\.\d\d ± 0\.1\d shots over 10,000 games/);
  expect(out).toMatch(/Marks for shots : 9.*\nMarks for time +: \d of 2/);
  expect(folder.read('chart.svg')).toMatch(/Cumulative chart[^]*9 marks[^]*>80\.19 to beat</);
  expect(folder.bytes('chart.png').readUInt32BE(16)).toBe(1520);
  expect(folder.read('chart.pdf')).toMatch(/^%PDF[^]*Cumulative chart/);
});

test.each([
  ['tournament --bot clever', 'there is no bot "clever"; choose random'],
  ['tournament --games 0', '--games cannot be "0"'],
  ['tournament --boards modern', 'choose seeded or classic'],
  ['tournament -o results.doc', 'end the name in .csv'],
  ['run battleship --game 0', '--game cannot be "0"'],
  ['run battleship --player hand --send 15,2', '(x 15, y 2) is off the board'],
  ['run battleship short.txt', 'short.txt:1:1: this row has 4 squares'],
])('%s is refused', (line, message) => {
  using folder = folderWith({ 'short.txt': '##..\n' });
  const { status, out, err } = folder.chalkstep(words(line));
  expect([status, out]).toEqual([2, '']);
  expect(err).toContain(message);
});

test('a person can play on a terminal', () => {
  using folder = folderWith();
  const { out, err } = folder.chalkstep(
    words('run battleship --example corners --player hand --play'),
    '13,14\nD5\n14 14\nboard\nauto\n',
  );
  expect(out).toMatch(
    /Shot 1 at \(x 13, y 14\) is a hit[^]*The 2-ship sinks[^]*~ {2}X {2}X\n[^]*All six ships are sunk/,
  );
  expect(err).toContain('"D5" is not a shot');
});

test('the package exports the API, with types', () => {
  using folder = folderWith({
    'bot.mts': `
      import { BattleShip2, CellState, createBot } from 'chalkstep/battleship';
      import type { BattleShipBot } from 'chalkstep/battleship';
      class Sweeper implements BattleShipBot {
        game!: BattleShip2;
        map: CellState[] = [];
        initialize(game: BattleShip2) { this.game = game; }
        getAuthors() { return 'Ada'; }
        fireShot() {
          const shot = { x: this.map.length % 15, y: Math.floor(this.map.length / 15) };
          this.map.push(this.game.shoot(shot) ? CellState.Hit : CellState.Miss);
        }
      }
      // @ts-expect-error A shot is a point.
      export const wrong = (game: BattleShip2) => game.shoot(3);
      console.log(new BattleShip2(new Sweeper(), { boards: 'classic' }).play(), createBot('best').getAuthors());`,
  });
  mkdirSync(join(folder.path, 'node_modules'));
  symlinkSync(resolve('.'), join(folder.path, 'node_modules/chalkstep'), 'junction');
  const node = (...line: string[]) =>
    spawnSync(process.execPath, line, { cwd: folder.path, encoding: 'utf8' }).stdout;
  expect(
    node(
      resolve('node_modules/typescript/bin/tsc'),
      ...words('--strict --module nodenext bot.mts'),
    ),
  ).toBe('');
  expect(node('bot.mjs')).toBe('224 Chalkstep\n');
});
