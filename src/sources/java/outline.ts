import { basename } from 'pathe';
import type { SourceFile } from '../../trace/trace.ts';

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:(?<!\\)"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'/g;
const DOTTED = new RegExp(`${NAME}(?:\\.${NAME})*`, 'gu');
const TYPE = String.raw`(?<![.\w])(?:class|interface|enum|record(?=\s+\S+\s*[(<]))\s+(${NAME})`;
const MAIN = String.raw`\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b[^,)]*[.[][^,)]*\))`;
const LANDMARK = new RegExp(`[{}]|${TYPE}|${MAIN}`, 'gu');

/** What a source says of itself. It is read from its words, so a file with a syntax error still tells it. */
export interface Outline {
  /** Its package, or `''`. */
  readonly home: string;
  /** As they are written: `java.util.List`, `game.*`. */
  readonly imports: readonly string[];
  /** Without the package. A nested one is `Outer.Inner`. */
  readonly types: readonly string[];
  /** The types that have a `main`. A compact source file's is named after the file. */
  readonly mains: readonly string[];
  /** Each name in the code, with what follows its dots. */
  readonly names: readonly string[];
  readonly strings: readonly string[];
}

const outlines = new WeakMap<SourceFile, Outline>();

export function outlineOf(file: SourceFile): Outline {
  const outline = outlines.get(file) ?? read(file);
  outlines.set(file, outline);
  return outline;
}

export const qualified = (home: string, type: string): string => (home ? `${home}.${type}` : type);

export const stemOf = (name: string): string => basename(name).replace(/\.java$/i, '');

function read({ name, text }: SourceFile): Outline {
  const strings = new Set<string>();
  const code = text
    .replace(NOT_CODE, (found) => {
      if (found.startsWith('"')) strings.add(found.slice(1, -1).replaceAll('\\\\', '/'));
      return ' ';
    })
    .replace(/\s+/g, ' ')
    .replace(/ ?\. ?/g, '.');
  const imports = [...code.matchAll(/\bimport (?:static )?([^ ;]+) ?;/g)];
  return {
    home: /\bpackage ([^ ;]+) ?;/.exec(code)?.[1] ?? '',
    imports: imports.map(([, imported = '']) => imported),
    ...typesIn(code, stemOf(name)),
    names: [...new Set(code.match(DOTTED))],
    strings: [...strings],
  };
}

function typesIn(code: string, stem: string): Pick<Outline, 'types' | 'mains'> {
  const [types, mains] = [new Set<string>(), new Set<string>()];
  /** For each open brace, the type whose body it begins. */
  const open: (string | undefined)[] = [];
  let named: string | undefined;
  for (const [found, type] of code.matchAll(LANDMARK)) {
    if (type) types.add((named = qualified(open.findLast(Boolean) ?? '', type)));
    else if (found === '}') open.pop();
    else if (found === '{') {
      open.push(named);
      named = undefined;
    } else {
      const owner = open.length === 0 ? stem : open.at(-1);
      if (owner) mains.add(owner);
    }
  }
  return { types: [...new Set([...types, ...mains])], mains: [...mains] };
}
