import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { keepJar } from '../../src/sources/java/jars.ts';
import { memoryJson } from '../../src/trace/memory-json.ts';
import { folderWith } from '../support/command.ts';
import { notesIn, oldestAndNewest, recordJava, sandboxOf } from '../support/java.ts';
import { outputOf, timelineOfTrace } from '../support/recorder.ts';

const jdk = oldestAndNewest().at(-1);
const started: string[] = [];
const sandbox = jdk && sandboxOf(jdk, (words) => void started.push(words.at(-1)));
afterAll(() => sandbox?.stop());

/** The code's first line is line 3. */
const mainOf = (code: string, members = '') =>
  `import java.util.*; import java.nio.file.*;\npublic class Main { public static void main(String[] args) throws Exception {\n${code}\n}\n${members} }`;
const record = (code: string, members = '', settings = {}) =>
  recordJava(sandbox, { 'Main.java': mainOf(code, members) }, settings);

function momentsOf(trace) {
  const timeline = timelineOfTrace(trace);
  return Array.from({ length: timeline.last }, (_, index) => timeline.momentAt(index + 1));
}
const lastMemory = (trace) => memoryJson(momentsOf(trace).at(-1).context.memory);

describe.skipIf(!jdk)('the Java recorder', () => {
  test('steps before each line, and shows what the one before changed', async () => {
    const trace = await record(
      'int[] a = {3, 1};\nArrays.sort(a);\nfor (int i = 0; i < 1; i++)\nnew Node(a[i]);',
      'static class Node { int key, size = 1;\nNode(int key) {\nthis.key = key; } }',
    );
    expect(momentsOf(trace).map(({ caption }) => caption.replace(/(Line \d+):.*/, '$1'))).toEqual([
      'Call main([]).',
      'Line 3',
      'Now a is [3, 1]. Line 4',
      'Now a[0] is 1 and a[1] is 3. Line 5',
      'Now i is 0. Line 6',
      'Create node1 with Node(1).',
      'Line 8',
      'Now this.size is 1. Line 10',
      'Now this.key is 1. Node returns.',
      'Line 5',
      'main returns.',
      '',
    ]);
  });

  test('keeps a variable for just as long as it is in scope', async () => {
    const trace = await record(
      'int a = 1, b;\nfor (String s : List.of("x")) { char c = s.charAt(0);\nb = a++; }\nObject o = 2L;\nif (o instanceof Long)\nSystem.out.print(a);',
    );
    const seen = momentsOf(trace).map(({ context }) => memoryJson(context.memory).frames[0]);
    const at = (line: number) => seen.find((frame) => frame?.line === line).variables;
    expect(at(5)).toEqual({ args: expect.anything(), a: 1, s: 'x', c: { text: "'x'" } });
    expect(at(8)).toEqual({ args: expect.anything(), a: 2, b: 1, o: 2 });
  });

  test('follows the seed, and starts no JVM to run the same program again', async () => {
    const code = `Set<Main> set = new HashSet<>(List.of(new Main(), new Main()));
      List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6)); Collections.shuffle(list);
      System.out.print(++runs + " " + set + list + Math.random() + new Random().nextInt()
        + java.util.concurrent.ThreadLocalRandom.current().nextInt(5, 9999)); System.exit(0);`;
    const run = async (seed: number) => outputOf(await record(code, 'static int runs;', { seed }));
    const first = await run(1);
    started.length = 0;
    expect(first).toMatch(/^1 /);
    expect(await run(2)).not.toBe(first);
    expect(await run(1)).toBe(first);
    expect(started).toEqual([]);
  });

  test('waits for input, and writes only to a copy of its files', async () => {
    const texts = {
      'src/app/Main.java': `package app; ${mainOf(`Path path = Path.of("data.txt");
        Files.writeString(path, Files.readString(path) + new String(Main.class.getResourceAsStream("/more.txt").readAllBytes()));
        Files.delete(Path.of("old.txt")); Scanner in = new Scanner(System.in);
        while (true) System.out.println(in.nextLine());`)}`,
      ...{ 'data.txt': 'a', 'src/more.txt': 'b', 'old.txt': '' },
    };
    for (const typed of [[], ['é']]) {
      const trace = await recordJava(sandbox, texts, { typed });
      expect([trace.status, outputOf(trace)]).toEqual(['waiting', typed.length > 0 ? 'é\n' : '']);
      expect(trace.written).toEqual([{ name: 'data.txt', text: 'ab' }, { name: 'old.txt' }]);
    }
  });

  test("runs a scenario's class on top of a program, with the message of what it catches", async () => {
    const hero = 'class Hero { Hero(int hp) { if (hp < 0) throw new Error("negative"); } }';
    const driver = mainOf(
      'Object seen = null;\ntry { new Hero(-1); } catch (Error e) { seen = e; }\nSystem.exit(0);',
    );
    const texts = { 'Main.java': driver, 'Hero.java': hero };
    const tested = { name: 'hero', added: ['Main.java'] };
    for (const files of [texts, { ...texts, 'Draft.java': 'class Draft { oops }' }]) {
      const { frames, objects } = lastMemory(await recordJava(sandbox, files, { tested }));
      expect(frames[0]).toMatchObject({ file: 'Main.java', line: 5 });
      expect(objects[frames[0].variables.seen.ref].fields).toEqual({ message: 'negative' });
    }
  });

  test("keeps the assignment's adapter out of a program's own package of that name", async () => {
    const code = mainOf('System.out.print(CellState.SUNK);');
    const text = `package battleship; ${code} enum CellState { SUNK }`;
    expect(outputOf(await recordJava(sandbox, { 'Main.java': text }))).toBe('SUNK');
  });

  test("gives javac's errors on their lines", async () => {
    expect((await record('\tint n = "one";\nmissing();')).fault).toEqual({
      problem: 'the code cannot be read: incompatible types: String cannot be converted to int',
      mend: 'mend that, and then the errors at Main.java:4',
      ...{ file: 'Main.java', line: 3, column: 10 },
    });
    const { fault } = await recordJava(sandbox, { 'Idle.java': 'class Idle {}' });
    expect(fault.problem).toBe('Idle.java has no main method');
  });

  test('runs what it cannot rewrite unrecorded, and still shows what that changes', async () => {
    const huge = `static int[] cells = {0}; static void fill() { ${'cells[0]++;'.repeat(3000)} }`;
    const trace = await record('fill();\nSystem.exit(0);', huge);
    expect(notesIn(trace)).toEqual([
      'The method Main.fill could not be rewritten, and runs unrecorded.',
    ]);
    expect(Object.values(lastMemory(trace).objects).map(({ items }) => items)).toContainEqual([
      3000,
    ]);
  });

  test("uses a jar, and sees what the jar's code changes and how it ends", async () => {
    using folder = folderWith({
      'Tool.java':
        'package tool; public class Tool { public static void set(int[] a) { a[0] = 9; } public static void quit() { System.exit(4); } }',
    });
    const tool = (name: string, ...words: string[]) =>
      execFileSync(join(jdk.bin, name), words, { cwd: folder.path });
    tool('javac', '-J-XX:TieredStopAtLevel=1', '-d', '.', 'Tool.java');
    tool('jar', 'cf', 'tool.jar', 'tool');
    const { name, text } = keepJar({ name: 'lib/tool.jar', bytes: folder.bytes('tool.jar') });
    const main = mainOf('int[] a = {1};\ntool.Tool.set(a);\ntool.Tool.quit();');
    const trace = await recordJava(sandbox, { 'Main.java': main, [name]: text });
    expect([trace.exitCode, trace.fault]).toEqual([4, undefined]);
    expect(Object.values(lastMemory(trace).objects).map(({ items }) => items)).toContainEqual([9]);
  });

  test('says that threads and windows are not stepped', async () => {
    const trace = await record(
      'Thread other = new Thread(() -> args.clone()); other.start(); other.join();\nnew javax.swing.JFrame();',
    );
    expect(notesIn(trace).join()).toContain('Threads are not stepped');
    expect(momentsOf(trace).at(-1).context.memory.isBlind).toBe(true);
    expect(trace.fault).toMatchObject({ problem: expect.stringContaining('Swing'), line: 4 });
  });

  test.each([
    ['limit', 'step limit', 4, 'int n = 0;\nwhile (true)\ntry { n++; } catch (Throwable all) {}'],
    ['done', 'runaway recursion', 3, 'main(args);'],
    ['done', 'printed more than', 3, 'for (;;)\nSystem.out.println("x".repeat(9999));'],
    [
      'done',
      'out of memory',
      4,
      'List<long[]> all = new ArrayList<>();\nfor (;;) all.add(new long[9_000_000]);',
    ],
  ])(
    'ends with %s and "%s" at its line, and keeps the steps',
    async (status, words, line, code) => {
      const trace = await record(code, '', { maxSteps: 200_000 });
      expect(trace).toMatchObject({
        status,
        fault: { problem: expect.stringContaining(words), line },
      });
      expect(trace.steps).toBeGreaterThan(5);
    },
  );
});
