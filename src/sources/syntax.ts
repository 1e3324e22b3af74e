import { Language, Parser } from 'web-tree-sitter';
import type { TreeCursor } from 'web-tree-sitter';
import { Column } from '../timeline/column.ts';
import { Syntax } from './syntax-node.ts';

/** Gives one of the build's WebAssembly modules. */
export type Load = (name: string) => Promise<Uint8Array>;

export interface Parsed {
  readonly root: Syntax;
  /** The offset of the first syntax error. */
  readonly faultAt: number | undefined;
}

interface Copy extends Parsed {
  /** For the brackets that are open at the end, the outermost first. */
  readonly closers: string[];
}

/** No declaration lies deeper, and so a reader may look upwards from every node. */
const MOST_NESTED = 100;
const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['${', '}'],
]);

const parsers = new Map<string, Promise<Parser>>();
let started: Promise<void> | undefined;

/** A parser for one of tree-sitter's grammars. It reads on past a syntax error. */
export async function parserFor(grammar: string, load: Load): Promise<(text: string) => Parsed> {
  const loading = parsers.get(grammar) ?? newParser(grammar, load);
  parsers.set(grammar, loading);
  const parser = await loading.catch((error: unknown) => {
    // The network may be back by the next time.
    parsers.delete(grammar);
    throw error;
  });
  const parse = (text: string): Copy => {
    const tree = parser.parse(text);
    if (!tree) throw new Error(`The grammar ${grammar} gave no tree.`);
    const cursor = tree.walk();
    try {
      return copied(cursor, text);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
  return (text) => {
    // Tree-sitter gives up a class that is still being typed, unless its brackets are closed.
    const { root, faultAt, closers } = parse(text);
    if (closers.length === 0 || faultAt === undefined) return { root, faultAt };
    const closed = parse(`${text}\n${closers.reverse().join('')}`);
    return { root: closed.root, faultAt: closed.faultAt ?? text.trimEnd().length };
  };
}

async function newParser(grammar: string, load: Load): Promise<Parser> {
  const [wasmBinary, rules] = await Promise.all([
    load('tree-sitter.wasm'),
    load(`tree-sitter-${grammar}.wasm`),
  ]);
  await (started ??= Parser.init({ wasmBinary }));
  return new Parser().setLanguage(await Language.load(rules));
}

/** Tree-sitter's own nodes must be freed, and each look at one is a call into WebAssembly. */
function copied(cursor: TreeCursor, text: string): Copy {
  const closers: string[] = [];
  const lineEnds = new Column();
  for (const { index } of text.matchAll(/\n/g)) lineEnds.push(index);
  const lineAt = (offset: number): number => lineEnds.countUpTo(offset - 1) + 1;
  let faultAt: number | undefined;
  const here = (parent?: Syntax): Syntax => {
    const { nodeType: type, nodeIsNamed: isNamed, startIndex: start, endIndex: end } = cursor;
    if (type === 'ERROR' || cursor.nodeIsMissing) faultAt ??= start;
    const closer = CLOSERS.get(type);
    if (closer) closers.push(closer);
    else if (type === closers.at(-1)) closers.pop();
    const role = cursor.currentFieldName ?? undefined;
    const lines = [lineAt(start), lineAt(end)] as const;
    return new Syntax({ type, isNamed, role, start, end, lines }, text, parent);
  };
  for (let [node, depth] = [here(), 0]; ;) {
    if (depth < MOST_NESTED && cursor.gotoFirstChild()) {
      [node, depth] = [here(node), depth + 1];
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return { root: node, faultAt, closers };
      cursor.gotoParent();
      [node, depth] = [node.parent, depth - 1];
    }
    node = here(node.parent);
  }
}
