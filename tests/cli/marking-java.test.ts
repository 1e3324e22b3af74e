import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';
import { classOf, marked } from '../support/marking.ts';
import type { Row, Submissions } from '../support/marking.ts';
import { JAVA_SOLUTION } from '../support/students.ts';

type Cases = Record<string, [files: Submissions[string], row: Record<string, unknown>]>;

const problem = (text: string) => ({ 'first problem': expect.stringContaining(text) });
const doubt = (text: string) => ({ status: 'needs a look', passed: null, ...problem(text) });
const failure = (text: string) => ({ status: 'marked', passed: 0, ...problem(text) });

/** Marks all the cases as one class, on one scenario, since each scenario starts a JVM. */
function check(cases: Cases, steps: string): void {
  let rows: Record<string, Row>;
  beforeAll(() => {
    using own = folderWith({ 'one.feature': `Feature: F\n Scenario: S\n${steps}` });
    const files = Object.entries(cases).map(([name, [handedIn]]) => [name, handedIn]);
    const words = ['--java', '--games', '3', '--features', `${own.path}/one.feature`];
    rows = marked(Object.fromEntries(files), words);
  }, 600_000);
  test.each(Object.keys(cases))('%s', (name) => expect(rows[name]).toMatchObject(cases[name][1]));
}

const HELLO =
  'public class Main { public static void main(String[] args) { System.out.println("Hi"); } }';

describe.runIf(isInstalled('javac'))('a bot', () => {
  /** It sweeps the board, and takes 210.67 shots over the course's first three. */
  const bot = (name: string, more = '') => `import battleship.*;
    import java.awt.Point;
    public class ${name} implements BattleShipBot {
      BattleShip2 game;
      int next;
      public void initialize(BattleShip2 g) { game = g; next = 0; }
      public String getAuthors() { return "${name}"; }
      public void fireShot() {
        if (next < 225) game.shoot(new Point(next % game.BOARD_SIZE, next++ / BattleShip2.BOARD_SIZE));
        ${more}
      }
    }`;
  const STARTER = readFileSync('java/battleship/MyBot.java', 'utf8');
  const EXAMPLE = STARTER.replaceAll('MyBot', 'ExampleBot').replace(
    /public static void main[^}]*}/,
    '',
  );
  const main = (body: string) => `import battleship.*;
    public class A6 { static public void main(String... args) throws Exception { ${body} } }`;
  const playing = (made: string) =>
    main(`System.out.print(BattleShip2.getVersion() + BattleShip2.SHIP_SIZES.length);
      BattleShip2 series = new BattleShip2(1, ${made});
      int[] scores = series.run();
      series.reportResults();`);
  const MINE = { 'Mine.java': bot('Mine') };
  const TWO = { ...MINE, 'First.java': bot('First', 'game.shoot(new Point(0, 0));') };
  const mine = (file = 'Mine.java') => ({
    status: 'marked',
    passed: 1,
    'mean shots': 210.67,
    file,
  });

  check(
    {
      'in a whole project': [
        {
          'report.pdf': '%PDF',
          'A6/src/A6.java': playing('/* new First() */ new Mine()'),
          'A6/src/Mine.java': Buffer.from(
            `// Zoë\r\n${bot('Mine', 'new java.io.File("map.txt").list(); Data.read();')}`,
            'latin1',
          ),
          'A6/src/Data.java':
            'class Data { static void read() { if (!new java.io.File("map.txt").exists()) throw new Error(); } }',
          'A6/src/Mine - Copy.java': bot('Mine', 'throw new Error();'),
          'A6/src/First.java': bot('First', 'never finished'),
          'A6/src/ExampleBot.java': EXAMPLE,
          'A6/src/Main.java': HELLO,
          'A6/src/battleship/BattleShip2.java':
            'package battleship; public class BattleShip2 { /* compiled code */ }',
          'A6/backup/A6.java': playing('new First()'),
          'A6/lib/BattleShip2API.jar': zipSync({
            'battleship/BattleShip2.class': strToU8('other'),
          }),
          'A6/out/production/A6/Mine.class': 'stale',
          'A6/map.txt': '',
        },
        { ...mine('A6/src/Mine.java'), author: 'Mine' },
      ],
      'that shoots after the last sinking': [
        { 'Mine.java': bot('Mine', 'if (game.allSunk()) game.shoot(new Point(0, 0));') },
        { 'mean shots': 211.67 },
      ],
      "that relies on the library's order and signs, and prints": [
        {
          'Mine.java': bot(
            'Mine',
            `System.out.println("shoot 0 0");
            String seen = java.util.Arrays.toString(game.getShipSizes()) + CellState.Empty + CellState.Hit + CellState.Miss;
            if (!seen.equals("[6, 5, 4, 4, 3, 2].Xo")) throw new Error(seen);`,
          ),
          'ExampleBot.java': EXAMPLE,
        },
        mine(),
      ],
      'named through a variable': [
        {
          ...TWO,
          'A6.java': main(
            'BattleShipBot one = new First(); one = new Mine(); new BattleShip2(9, one).run();',
          ),
        },
        mine(),
      ],
      'named in a string': [
        {
          ...TWO,
          'A6.java': playing(
            '(BattleShipBot) Class.forName("Mine").getConstructor().newInstance()',
          ),
        },
        mine(),
      ],
      'that inherits, in a package, with a name outside ASCII': [
        {
          'src/A6.java': playing('new bots.Größe(2)'),
          'src/bots/Base.java': `package bots; ${bot('Base')}`,
          'src/bots/Größe.java':
            'package bots; public class Größe extends Base { public Größe(int level) {} }',
        },
        mine('bots/Größe.java'),
      ],
      'compared with the example': [
        {
          ...MINE,
          'ExampleBot.java': EXAMPLE,
          'A6.java': main(
            'new BattleShip2(5, new ExampleBot()).run(); new BattleShip2(5, new Mine()).run();',
          ),
        },
        mine(),
      ],
      'written into the example': [
        { ...TWO, 'ExampleBot.java': bot('ExampleBot'), 'A6.java': playing('new ExampleBot()') },
        mine('ExampleBot.java'),
      ],
      'whose main asks a question': [
        {
          ...MINE,
          'A6.java': main(
            'new BattleShip2(new java.util.Scanner(System.in).nextInt(), new Mine()).run();',
          ),
        },
        mine(),
      ],
      'beside our untouched starter and a damaged jar': [
        { ...MINE, 'MyBot.java': STARTER, 'BattleShip2API.jar': 'PK' },
        mine(),
      ],
      'whose first line is mistyped': [
        { 'Mine.java': bot('Mine').replace('implements', 'implement'), 'ExampleBot.java': EXAMPLE },
        failure('Mine.java:3: error'),
      ],
      'that main forgets to name': [
        { ...MINE, 'ExampleBot.java': EXAMPLE, 'A6.java': playing('new ExampleBot()') },
        { ...doubt('and not Mine'), 'shot marks': null },
      ],
      'that is one of two, with no main': [TWO, doubt('First in First.java and Mine')],
      'that is one of two that main plays': [
        {
          ...TWO,
          'A6.java': main(
            'new BattleShip2(5, new First()).run(); new BattleShip2(5, new Mine()).run();',
          ),
        },
        doubt('could each be the bot'),
      ],
      "for another year's library": [
        { 'Mine.java': bot('Mine').replaceAll('BattleShip2', 'BattleShip3') },
        doubt('another version'),
      ],
      'that does not compile': [
        { ...TWO, 'Mine.java': bot('Mine', 'int x = ;'), 'A6.java': playing('new Mine()') },
        { ...failure('Mine.java:10: error'), file: 'Mine.java', 'shot marks': 0 },
      ],
      'that crashes': [
        { 'Mine.java': bot('Mine', 'System.err.println("error rate 0"); next /= 0;') },
        failure('ArithmeticException'),
      ],
      'whose main crashes': [
        { ...MINE, 'A6.java': main('new BattleShip2(1 / 0, new Mine()).run();') },
        failure('ArithmeticException'),
      ],
    },
    'Given the built-in battleship example "classic"\nWhen the bot plays to the end\nThen the fleet is sunk in at most 225 shots',
  );
});

describe.runIf(isInstalled('javac'))('a solver', () => {
  const STARTER = readFileSync('java/maze/Maze.java', 'utf8');
  const solver = (name = 'Maze', body = JAVA_SOLUTION) =>
    STARTER.replace('// What are your base cases?', body).replace('class Maze', `class ${name}`);
  const APPLET = readFileSync('tests/fixtures/java-solvers/Maze.java', 'utf8');
  const WRONG = 'if (depth > 0) return;';
  const right = (file: string) => ({ status: 'marked', passed: 1, file });

  check(
    {
      'beside a starter, a greeting and backups': [
        {
          'Maze.java': `// By me\n${STARTER}`.replaceAll('\n', '\r\n'),
          'Main.java': HELLO,
          'Größe.java': solver('Größe').replace(
            'public static void main',
            'static public void main',
          ),
          'old/Größe.java': solver('Größe', WRONG),
          'GrößeBackup.java': solver('GrößeBackup', 'never finished'),
        },
        right('Größe.java'),
      ],
      'that a main of its own class starts': [
        {
          'Main.java': 'class Main { public static void main(String a[]) { Maze.main(a); } }',
          'Maze.java': solver(),
          'Second.java': solver('Second', WRONG),
        },
        right('Maze.java'),
      ],
      'beside its own test': [
        {
          'Maze.java': solver(),
          'Try.java':
            'class Try { public static void main(String[] a) { Maze.solveMaze(1, 1, 0); } }',
        },
        right('Maze.java'),
      ],
      'handed in twice': [
        { 'a/Maze.java': solver(), 'b/Maze.java': solver() },
        right('a/Maze.java'),
      ],
      'beside a zipped backup': [
        {
          'Maze.java': solver(),
          'z backup.zip': zipSync({ 'Maze.java': strToU8(solver('Maze', WRONG)) }),
        },
        right('Maze.java'),
      ],
      'that reads a data file': [
        {
          'Maze.java': solver(
            'Maze',
            `if (!new java.io.File("notes.txt").exists()) return; ${JAVA_SOLUTION}`,
          ),
          'notes.txt': 'hello',
        },
        right('Maze.java'),
      ],
      'in two versions': [
        { 'Maze.java': solver('Maze', WRONG), 'Maze-1.java': solver() },
        doubt('could each be the program'),
      ],
      'that no main starts': [
        { 'Main.java': HELLO, 'Maze.java': solver().replace('void main', 'void go') },
        doubt('does not use it'),
      ],
      'as its lab gives it, in an applet': [{ 'Maze.java': APPLET }, right('Maze.java')],
      'that leans on its applet': [
        { 'Maze.java': APPLET.replace('repaint()', 'getGraphics()') },
        doubt('getGraphics'),
      ],
      'that needs a library': [
        { 'Maze.java': `import org.jetbrains.annotations.NotNull;\n${solver()}` },
        doubt('needs a library'),
      ],
      'with no source': [{ 'Maze.class': 'compiled' }, doubt('no .java file')],
      'that is not begun': [
        { 'Main.java': HELLO, 'Maze.java': STARTER },
        { ...failure('expected solved'), file: 'Maze.java' },
      ],
      'that does not compile, beside a backup that does': [
        { 'Maze.java': solver('Maze', '}}'), 'backup/Maze.java': solver(), 'Main.java': HELLO },
        failure('does not compile: Maze.java:'),
      ],
    },
    'Given the built-in maze example\nWhen I solve the maze\nThen the maze is solved',
  );
});

test.runIf(isInstalled('javac'))("a failing solver's run has its lines and variables", () => {
  using folder = folderWith(
    classOf({ a: { 'Maze.java': readFileSync('java/maze/Maze.java', 'utf8') } }),
  );
  folder.write(
    'f.feature',
    'Feature: F\nScenario: S\nGiven the built-in maze example\nWhen I solve the maze\nThen the maze is solved',
  );
  folder.chalkstep(['mark', 'class', '--java', '--features', 'f.feature', '-o', 'marks.csv']);
  const run = readdirSync(folder.path, { recursive: true }).find((name) =>
    /\.run\.json$/.test(String(name)),
  );
  folder.chalkstep([
    'export',
    String(run),
    '--view',
    'memory',
    '--step',
    '20',
    '-o',
    'memory.json',
  ]);
  expect(JSON.parse(folder.read('memory.json')).frames.at(-1)).toMatchObject({
    function: 'main',
    variables: { startRow: 0 },
  });
});

test('without a JDK nobody is marked', () => {
  using folder = folderWith(classOf({ a: { 'Main.java': HELLO } }));
  const words = ['mark', 'class', '--java', '--tags', '@maze', '-o', 'marks.csv'];
  expect(folder.chalkstep(words, '', { PATH: folder.path })).toMatchObject({
    status: 2,
    err: expect.stringMatching(/needs a JDK.*install one/),
  });
});
