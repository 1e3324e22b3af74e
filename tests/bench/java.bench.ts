import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { newSandbox } from '../../src/node/sandbox.ts';
import { findBrowser } from '../../src/setup/browser.js';
import { folderWith, startOpen } from '../support/command.ts';
import { recordJava } from '../support/java.ts';
import { alternate, atMost } from './measure.ts';

/** Fills a search tree with so many keys, so many times. `fill` loads no class and calls no library, which would slow JDI. */
const TREE = `public class Main {
  static class Node { int key; Node left, right; Node(int key) { this.key = key; } }
  static Node insert(Node node, int key) {
    if (node == null) return new Node(key);
    if (key < node.key) node.left = insert(node.left, key);
    else node.right = insert(node.right, key);
    return node;
  }
  static void fill(int keys, int rounds, int seed) {
    for (int round = 0; round < rounds; round++) {
      Node root = null;
      for (int n = 0; n < keys; n++) root = insert(root, seed = seed * 1103515245 + 12345);
    }
  }
  public static void main(String[] args) {
    new Node(0); // save 0
    fill(Integer.parseInt(args[0]), Integer.parseInt(args[1]), 1);
  }
}`;

/** The same work, beside so many objects that stay alive. */
const CHURN = `import java.util.*;
public class Main {
  static class Node { int key; Node next; }
  public static void main(String[] args) {
    int live = Integer.parseInt(args[0]);
    List<Node> nodes = new ArrayList<>();
    Map<Integer, Node> byKey = new HashMap<>();
    for (int n = 0; n < live; n++) { nodes.add(new Node()); byKey.put(n, nodes.get(n)); }
    for (int turn = 0; turn < 50000; turn++) {
      Node node = nodes.get(turn * 7919 % live);
      node.next = new Node();
      byKey.put(turn % live, node);
      nodes.add(nodes.remove(live - 1));
    }
  }
}`;

const sandbox = newSandbox();

/** It has been compiled by then, and its time is that of running and recording. */
async function timed(text: string, ...args: number[]) {
  const record = () => recordJava(sandbox, { 'Main.java': text }, { args: args.map(String) });
  const { steps, status, fault } = await record();
  if (status !== 'done' || fault) throw new Error(JSON.stringify(fault));
  const [milliseconds] = await alternate(3, record);
  return { steps, milliseconds, rate: (1000 * steps) / milliseconds };
}

const whole = (number: number) => Math.round(number).toLocaleString('en');

export default async function* () {
  const stepper = readFileSync('tests/fixtures/java-bench/Stepper.java', 'utf8');
  using folder = folderWith({ 'Main.java': TREE, 'Stepper.java': stepper });
  const run = (program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd: folder.path, encoding: 'utf8' });
  run('javac', '-g', 'Main.java', 'Stepper.java');
  const [steps, milliseconds] = run('java', 'Stepper', '40', '2').split(' ').map(Number);
  const [theirs, { rate }] = [(1000 * steps) / milliseconds, await timed(TREE, 40, 400)];
  yield {
    what: 'Java steps a second on trees of 40 nodes, against a JDI stepper that reads the heap',
    measured: `${whole(rate / theirs)} × (${whole(rate)} against ${whole(theirs)})`,
    target: 'at least 100 ×',
    holds: rate >= 100 * theirs,
  };
  const long = await timed(TREE, 14_000, 1);
  yield {
    what: 'Recording a long Java run',
    measured: `${whole(long.steps)} steps in ${(long.milliseconds / 1000).toFixed(1)} s`,
    target: 'a million steps',
    holds: long.steps >= 1e6,
  };
  const costs = [await timed(CHURN, 10_000), await timed(CHURN, 1000)].map((one) => 1e9 / one.rate);
  yield atMost("A Java step's cost with 10,000 objects, against 1,000", costs, 2, 'ns');

  const [again, plainJava] = await alternate(
    9,
    () => recordJava(sandbox, { 'Main.java': TREE }, { args: ['10', '1'] }),
    () => run('java', 'Main', '10', '1'),
  );
  yield atMost('Recording a Java program again, against plain java', [again, plainJava], 1);
  sandbox.stop();

  const saved = (save: number) => TREE.replace('save 0', `save ${save}`);
  using project = folderWith({ 'Main.java': saved(0) });
  const server = await startOpen(project.path, ['Main.java', '--arg', '40', '--arg', '1']);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.getByText('// save 0').waitFor();
  let save = 0;
  const times = await alternate(
    5,
    async () => {
      project.write('Main.java', saved((save += 1)));
      await page.waitForFunction(
        (text) => document.body.textContent.includes(text),
        `// save ${save}`,
      );
    },
    () => (run('javac', 'Main.java'), run('java', 'Main', '40', '1')),
  );
  yield atMost('From a save to the new Java run on screen, against javac and java', times, 2);
  await browser.close();
  server.stop();
}
