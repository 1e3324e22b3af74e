import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { listed } from '../../machines/kit/words.ts';
import { packagePath } from '../node/package-files.ts';
import type { Code } from '../sandbox/trace.ts';
import type { Files } from './submissions.ts';

const NAME = String.raw`[A-Za-z_]\w*`;
const LAUNCHER = 'ChalkstepMain';

/** A lab's starter in Java, with any adapter. */
export async function javaFilesOf(lab: string): Promise<Code[]> {
  const root = packagePath(`java/${lab}`);
  const names = (await readdir(root, { recursive: true }))
    .filter((name) => name.endsWith('.java'))
    .sort();
  return Promise.all(
    names.map(async (name) => ({
      name: name.replaceAll('\\', '/'),
      text: await readFile(join(root, name), 'utf8'),
    })),
  );
}

/** A source under the name that Java wants for it, whatever a project or a course site called it. */
function sourceOf(text: string): { className: string; text: string; plain: string }[] {
  const plain = text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, ' ');
  const type = String.raw`(?:class|interface|enum|record)\s+(${NAME})`;
  const name = (new RegExp(String.raw`^public\s+(?:(?:final|abstract)\s+)?${type}`, 'm').exec(
    plain,
  ) ?? new RegExp(type).exec(plain))?.[1];
  const home = new RegExp(String.raw`\bpackage\s+(${NAME}(?:\.${NAME})*)\s*;`).exec(plain)?.[1];
  return name ? [{ className: home ? `${home}.${name}` : name, text, plain }] : [];
}

/** Lays a submission out for `javac`, and says how to build and start it. A bot gets the adapter and a `main`. */
export async function javaProject(
  submitted: Files,
): Promise<{ files: Files; build: string; start: string }> {
  const sources = [...submitted]
    .filter(([name]) => /\.java$/i.test(name))
    .flatMap(([, bytes]) => sourceOf(decodeText(bytes).text));
  const having = (pattern: RegExp): string[] => [
    ...new Set(
      sources.filter(({ plain }) => pattern.test(plain)).map(({ className }) => className),
    ),
  ];
  const bots = having(/\bimplements\s[\w\s,.]{0,200}BattleShipBot\b/);
  const own = bots.length > 1 ? bots.filter((name) => !name.endsWith('ExampleBot')) : bots;
  const [entry, ...others] = bots.length > 0 ? own : having(/\bstatic\s+void\s+main\b/);
  if (entry === undefined)
    throw new InputError(
      'no .java file has a main method or a BattleShipBot',
      'ask for the source',
    );
  if (others.length > 0)
    throw new InputError(
      `${listed([entry, ...others])} could each be the program`,
      'keep one of them',
    );
  const launcher = `public class ${LAUNCHER} { public static void main(String[] words) { new battleship.BattleShip2(new ${entry}()).run(); } }`;
  const adapter =
    bots.length === 0
      ? []
      : [
          launcher,
          ...(await javaFilesOf('battleship'))
            .filter(({ name }) => name.includes('/'))
            .map(({ text }) => text),
        ];
  const pathOf = (className: string): string => `${className.replaceAll('.', '/')}.java`;
  const files = new Map(
    [...sources, ...adapter.flatMap(sourceOf)].map(({ className, text }) => [
      pathOf(className),
      new TextEncoder().encode(text),
    ]),
  );
  const main = bots.length > 0 ? LAUNCHER : entry;
  // The large stack is for a recursion as deep as the maze.
  return {
    files,
    build: `javac -encoding UTF-8 ${pathOf(main)}`,
    start: `java -Xss256m -Djava.awt.headless=true ${main}`,
  };
}
