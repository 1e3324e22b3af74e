import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';

const APPLET = readFileSync('tests/fixtures/java-solvers/Maze.java', 'utf8');
const PROJECT = {
  'game/src/app/Main.java': `package app;
import app.model.Room;
public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNext()) System.out.println(args[0] + Room.named(in.next()));
    System.exit(3);
  }
}`,
  'game/src/app/model/Room.java': `package app.model;
public class Room {
  public static String named(String way) throws Exception {
    return way + java.nio.file.Files.readString(java.nio.file.Path.of("rooms.txt"));
  }
}`,
  'game/src/app/Draft.java': 'package app; class Draft { unfinished }',
  'game/rooms.txt': ' hall',
};

/** Sweeps the board, with a helper in a file of its own. */
const BOT = {
  'Sweeper.java': `import battleship.*;
public class Sweeper implements BattleShipBot {
  BattleShip2 game; int next;
  public void initialize(BattleShip2 game) { this.game = game; next = 0; }
  public String getAuthors() { return "A sweeper"; }
  public void fireShot() {
    game.shoot(Squares.at(next++));
  }
}`,
  'Squares.java':
    'class Squares { static java.awt.Point at(int n) { return new java.awt.Point(n % 15, n / 15); } }',
};

test('with no JDK, one message says what to install', () => {
  using folder = folderWith(PROJECT);
  const { status, err } = folder.chalkstep(['run', 'game'], '', { PATH: folder.path });
  expect(status).toBe(1);
  expect(err.match(/needs a JDK of version 11 or later.*install one/g)).toHaveLength(1);
});

describe.skipIf(!isInstalled('javac'))('Java', () => {
  test("runs a student's project as it is, and leaves no process", () => {
    using folder = folderWith(PROJECT);
    const words = ['run', 'game', '--arg', 'to ', '--stdin', '-', '--json'];
    const { result } = folder.chalkstep(words, 'north\n', { TMPDIR: folder.path }).json();
    expect(result).toEqual({ output: 'to north hall\n', exitCode: 3 });
    if (process.platform !== 'linux') return;
    const folders = execFileSync('sh', ['-c', 'readlink /proc/[0-9]*/cwd || true']);
    expect(String(folders)).not.toContain(folder.path);
  });

  test("takes the maze lab's applet, with lines, variables and its own classes alone", () => {
    using folder = folderWith({ 'Maze.java': APPLET });
    const ran = folder.chalkstep([
      'run',
      'maze',
      '--code',
      'Maze.java',
      '--json',
      '-o',
      'a.run.json',
    ]);
    expect([ran.err, ran.json().result.solved]).toEqual(['', true]);
    const view = (...words: string[]) =>
      folder.chalkstep(['export', 'a.run.json', '--view', ...words]);
    view('memory', '--step', '60', '-o', 'memory.json');
    expect(JSON.parse(folder.read('memory.json')).frames[1]).toMatchObject({
      ...{ function: 'solveMaze', file: 'Maze.java', variables: { depth: 0 } },
    });
    view('class', '-o', 'classes.mmd');
    expect(folder.read('classes.mmd')).toContain('solveMaze');
    expect(folder.read('classes.mmd')).not.toContain('OutputArea');
  });

  test('judges a solver that reads its maze in main', () => {
    const search = /if \(endSquare \|\|.*?\n {4}\}\n.*?\}\n/s
      .exec(APPLET)[0]
      .replace('repaint();', '');
    const starter = readFileSync('java/maze/Maze.java', 'utf8');
    const members = `${search.replace('private', 'static')} ${/static final.*/.exec(APPLET)[0]}`;
    using folder = folderWith({ 'Maze.java': starter.replace(/\/\/ What are.*?\}\n/s, members) });
    const { status, out } = folder.chalkstep(['test', '--code', 'Maze.java']);
    expect(status, out).toBe(0);
  });

  test('steps a bot on its board, as it plays in a tournament', () => {
    using folder = folderWith(BOT);
    const game = folder.chalkstep(['run', 'battleship', '--code', 'Sweeper.java', '--json']).json();
    expect(game.steps).toBeGreaterThan(5 * game.result.shots);
    const words = ['tournament', '--bot', 'Sweeper.java', '--games', '1', '--json'];
    expect(folder.chalkstep(words).json().bots[0].mean).toBe(game.result.shots);

    folder.write('Sweeper.java', BOT['Sweeper.java'].replace('next = 0', 'next = 223'));
    const { status, err } = folder.chalkstep(['run', 'battleship', '--code', 'Sweeper.java']);
    expect(status).toBe(1);
    expect(err).toMatch(/^Sweeper.java:7:1: the shot at .* is off the board/);
  });
});
