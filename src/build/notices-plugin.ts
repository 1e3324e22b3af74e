import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { FILES } from './copied-files-plugin.ts';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly repository?: string | { readonly url: string };
  readonly dependencies?: Readonly<Record<string, string>>;
}

const HEAD =
  'Chalkstep includes these libraries and fonts, or parts of them. Each has its own licence, and its source is at the address given.';
const packageOf = (path: string): string => /^(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '';

/** The packages that the shipped source imports, in the page, the command and their workers alike. */
function importedIn(root: string): string[] {
  const files = ['src', 'machines'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name) && !/^(build|setup)\b/.test(name))
      .map((name) => join(root, folder, name)),
  );
  const paths = files.flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(
        /(?:from |import\()'(?:[./]*node_modules\/)?([@\w][^':]*)'/g,
      ),
    ].map(([, path = '']) => path),
  );
  return [...paths, ...Object.values(FILES)].map(packageOf);
}

function noticesOf(root: string): string {
  const notices = new Map<string, string>();
  const add = (name: string, from: string): void => {
    const folder = join(from, 'node_modules', name);
    if (!existsSync(join(folder, 'package.json')))
      return from === root ? undefined : add(name, dirname(from));
    const {
      version,
      license = 'see below',
      repository = '',
      dependencies = {},
    } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const title = `${name} ${version}`;
    // npm installs cucumber-js beside Chalkstep, with its own notices.
    if (notices.has(title) || name === '@cucumber/cucumber' || name.startsWith('@types/')) return;
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice|ofl)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    notices.set(
      title,
      [
        `${title} (${license})\n${typeof repository === 'string' ? repository : repository.url}`,
        ...texts,
      ].join('\n\n'),
    );
    for (const needed of Object.keys(dependencies)) add(needed, folder);
  };
  for (const name of new Set(importedIn(root))) add(name, root);
  return `${[HEAD, ...[...notices.values()].sort()].join(`\n\n${'-'.repeat(80)}\n`)}\n`;
}

export function noticesPlugin(root: string): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'THIRD-PARTY-NOTICES.txt',
        source: noticesOf(root),
      });
    },
  };
}
