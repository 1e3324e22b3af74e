import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readProgram } from '../../src/node/read-program.ts';
import { jarsOf } from '../../src/sources/java/jars.ts';
import { folderWith } from '../support/command.ts';
import { gather, namesOf, PICTURE, zipOf } from '../support/program-files.ts';

const MAIN = 'public static void main(String[] args) {}';
const APP = `package app; public class Game { ${MAIN} }`;
const JUNIT = 'import org.junit.jupiter.api.Test; class GameTest {}';

test.each([
  ['IntelliJ', 'src', ['.idea/misc.xml', 'lab.iml', 'out/production/lab/app/Game.class']],
  ['Eclipse', 'src', ['.classpath', 'bin/app/Game.class', 'bin/copy.txt', 'src/module-info.java']],
  ['NetBeans', 'src', ['build.xml', 'nbproject/build-impl.xml', 'dist/lab.jar', 'dist/README.TXT']],
  [
    'BlueJ',
    '',
    ['package.bluej', 'app/Game.ctxt', 'app/Game.class', 'doc/element-list', 'doc/a.js'],
  ],
  [
    'Maven',
    'src/main/java',
    ['mvnw', 'target/classes/app/Game.class', 'target/maven-status/a.lst'],
  ],
  ['Gradle', 'app/src/main/java', ['gradlew.bat', 'gradle/wrapper/a.jar', 'app/build/A.class']],
])("%s's folders give the program alone", (_, folder, others) => {
  const main = join(folder, 'app/Game.java');
  const files = {
    [main]: APP,
    'words.txt': 'a',
    ...Object.fromEntries(others.map((one) => [one, ''])),
  };
  const zipped = Object.entries(files).map(([name, text]) => [`lab 3/${name}`, text]);
  for (const program of [gather(files), gather({ 'a.zip': zipOf(Object.fromEntries(zipped)) })])
    expect([program.main, namesOf(program)]).toEqual([main, [main, 'words.txt']]);
});

test('JUnit sources are left out, with a note, and a package may be called build', () => {
  const program = gather({ 'build/Game.java': APP, 'build/Game.class': PICTURE, 'T.java': JUNIT });
  expect(namesOf(program)).toEqual(['build/Game.java']);
  expect(program.guesses).toEqual(['Left out, as tests: T.java.']);
});

test('a run names a jar, whose bytes stay where they were read', () => {
  const jar = zipOf({ 'A.class': PICTURE });
  const { files } = gather({ 'Game.java': APP, 'lib/a.jar': jar });
  expect(files[1]?.text).toContain(`${jar.length} bytes`);
  expect(jarsOf(files)).toEqual([{ name: 'lib/a.jar', bytes: jar }]);
  expect(() => jarsOf([{ name: 'lib/b.jar', text: 'from elsewhere' }])).toThrow('needs lib/b.jar');
});

describe('where it starts', () => {
  test.each([
    'class A { static public void main(final String... words) {} }',
    'class A { public static void main(String args []) throws Exception {} }',
    'class A { static class B { public static void\nmain (java.lang.String[] a) {} } }',
    'void main() { IO.println("}"); }',
  ])('%s', (text) => {
    const decoy = `class Aa { /* ${MAIN} */ String s = "${MAIN}"; void main(int n) {} }`;
    expect(gather({ 'Z.java': text, 'Aa.java': decoy })).toMatchObject({
      main: 'Z.java',
      guesses: [],
    });
  });

  const two = {
    'app/Game.java': APP,
    'Tools.java': `class Tools {} class Demo { ${MAIN} }`,
  };

  test.each([
    ['app.Game', 'app/Game.java'],
    ['Game', 'app/Game.java'],
    ['Game.java', 'app/Game.java'],
    ['Demo', 'Tools.java'],
  ])('--main %s', (asked, main) => {
    expect(gather(two, asked).main).toBe(main);
  });

  test("a doubt names the sources, unless the project's settings end it", () => {
    expect(() => gather(two)).toThrow('could start at Tools.java or app/Game.java');
    expect(gather({ ...two, 'pom.xml': '<mainClass>app.Game</mainClass>' }).main).toContain('Game');
    expect(gather({ ...two, 'build.gradle': "mainClass = 'Demo'" }).main).toContain('Tools');
  });

  test('a class that another start uses gives way, and so does a doubt with no main', () => {
    const files = { 'Play.java': `class Play { B b; ${MAIN} }`, 'B.java': 'class B { A a; }' };
    expect(gather({ ...files, 'A.java': `class A { ${MAIN} }` }).main).toBe('Play.java');
    expect(gather({ 'A.java': 'class A {}', 'B.java': 'class B {}' }).main).toBe('A.java');
  });
});

describe('on disk', () => {
  const project = {
    'src/app/Main.java': `package app; import model.*; import static util.Text.pad;
      class Main { Helper helper; Hero hero; far.Away away; String file = "data/map.txt"; ${MAIN} }`,
    'src/app/Helpers.java': 'package app; class Helper {}',
    'src/app/Unused.java': 'package app; class Unused {}',
    'src/model/Hero.java': 'package model; public class Hero {}',
    'src/util/Text.java': 'package util; public class Text {}',
    'src/far/Away.java': 'package far; public class Away {}',
    'data/map.txt': '#',
    'data/diary.txt': 'no',
    'lib/a.jar': PICTURE,
  };
  const needed = ['data/map.txt', 'lib/a.jar', ...Object.keys(project).slice(0, 6)].sort();

  test('src/ brings the data files that it names, and the jars beside it', async () => {
    using folder = folderWith(project);
    expect(namesOf(await readProgram([join(folder.path, 'src')]))).toEqual(needed);
  });

  test('one source brings the classes that it needs', async () => {
    using folder = folderWith(project);
    const program = await readProgram([join(folder.path, 'src/app/Main.java')]);
    expect(namesOf(program)).toEqual(needed.filter((name) => !name.includes('Unused')));
  });

  test('a folder that the code names is kept', async () => {
    using folder = folderWith({
      'src/A.java': 'class A { String f = "src/a.txt"; }',
      'src/a.txt': '',
    });
    for (const path of ['.', 'src', 'src/A.java'])
      expect(namesOf(await readProgram([join(folder.path, path)]))).toEqual([
        'src/A.java',
        'src/a.txt',
      ]);
  });
});
