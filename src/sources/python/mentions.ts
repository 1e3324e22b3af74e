import { basename, dirname, join } from 'pathe';
import type { SourceFile } from '../../trace/trace.ts';
import type { Around, Mentions } from '../language.ts';

const NOT_CODE =
  /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/g;
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*|[^;\n]*)/gm;

/** A source without its comments, and with each string emptied. */
export function codeOf(text: string, strings?: Set<string>): string {
  return text
    .replace(NOT_CODE, (found) => {
      if (found.startsWith('#')) return '';
      // What follows a brace may be computed, as in f"levels/{number}.txt".
      strings?.add(
        found
          .slice(1, -1)
          .replace(/\\+/g, '/')
          .replace(/\{[^]*/, ''),
      );
      return '""';
    })
    .replaceAll('\\\n', ' ');
}

/** Each module that the code may import, as it is written: `os.path`, `..shapes.circle`. */
export function modulesIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].flatMap(([, from, list = '']) => {
    const names = list.split(',').flatMap((part) => /[\p{L}\p{M}\p{N}_.]+/u.exec(part) ?? []);
    if (from === undefined) return names;
    return [from, ...names.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))];
  });
}

/** Read from its words, so that a file with a syntax error still tells them. */
export function mentionsIn({ name, text }: SourceFile, around: Around): Mentions {
  const strings = new Set<string>();
  const folder = dirname(name);
  const homes: string[] = [];
  const imports = [...new Set(modulesIn(codeOf(text, strings)))].flatMap((module) => {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const parts = module.slice(dots).split('.').filter(Boolean);
    if (dots > 0) {
      const base = join(folder, '../'.repeat(dots - 1), '.');
      homes.push(join(base, '..'));
      return [[join(base, '__init__.py')], ...filesOf(parts, [base])];
    }
    const home = homeOf(parts, folder, around);
    if (home !== undefined) homes.push(home);
    const starts = around.start === undefined ? foldersAbove(folder) : [around.start];
    return filesOf(parts, [folder, ...starts, home ?? folder]);
  });
  const [home] = homes.sort((one, other) => one.length - other.length);
  return { imports, strings: [...strings], home };
}

function foldersAbove(folder: string): string[] {
  const outer = dirname(folder);
  return outer === folder ? [] : [outer, ...foldersAbove(outer)];
}

/** `game/ui/menu.py` may say `import game.rules`, and then `game` is a package, unless there is a `game.py`. */
function homeOf(
  [first, second]: readonly string[],
  folder: string,
  { sourcesIn }: Around,
): string | undefined {
  const outermost = [folder, ...foldersAbove(folder)].find((one) => basename(one) === first);
  if (outermost === undefined || second === undefined) return undefined;
  const has = (module = ''): boolean =>
    sourcesIn(outermost).some(({ name }) => basename(name) === `${module}.py`);
  const isThere = has(second) || sourcesIn(join(outermost, second)).length > 0;
  return isThere && (!has(first) || has('__init__')) ? dirname(outermost) : undefined;
}

/** Importing `a.b` runs `a` and then `b`. Each is a package or a file, in one of `bases`. */
function filesOf(parts: readonly string[], bases: readonly string[]): string[][] {
  return parts.map((_, index) =>
    bases
      .map((base) => join(base, ...parts.slice(0, index + 1)))
      .flatMap((path) => [`${path}/__init__.py`, `${path}.py`]),
  );
}
