import { InputError, placeOf } from '../../kit/input-error.ts';
import { MAX_NESTING } from '../../kit/limits.ts';
import { quoted, withCommas } from '../../kit/words.ts';

const MAX_VALUES = 200_000;
const LITERALS = new Map<string, boolean | null>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** A JSON value with the offset at which it starts, which `JSON.parse` cannot tell. */
export interface Json {
  readonly offset: number;
  readonly value: string | number | boolean | null | Json[] | { readonly members: Member[] };
}

export interface Member {
  readonly name: string;
  readonly offset: number;
  readonly json: Json;
}

/** Reads JSON as people type it: with comments, last commas or a Markdown fence. */
export function parseLocatedJson(text: string): Json {
  return new Scanner(text).whole();
}

class Scanner {
  private readonly text: string;
  private at = 0;
  private count = 0;

  constructor(text: string) {
    this.text = text;
  }

  whole(): Json {
    if (this.next() !== '{') this.expected('{', 'a world is one JSON object, so start with {');
    const json = this.value(0);
    if (this.next() !== '')
      this.fail('text follows the last }', 'remove it, or look for a stray }');
    return json;
  }

  private value(nesting: number): Json {
    const first = this.next();
    const offset = this.at;
    if (nesting > MAX_NESTING) this.fail(`this is nested over ${MAX_NESTING} deep`, 'flatten it');
    if ((this.count += 1) > MAX_VALUES)
      this.fail(`the file has over ${withCommas(MAX_VALUES)} values`, 'make the world smaller');
    if (first === '"') return { offset, value: this.string() };
    if (first === '[') return { offset, value: this.entries(']', () => this.value(nesting + 1)) };
    if (first === '{')
      return { offset, value: { members: this.entries('}', () => this.member(nesting)) } };
    const word = /^[\w.+-]*/.exec(this.text.slice(offset, offset + 400))?.[0] ?? '';
    const value = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(word) ? Number(word) : LITERALS.get(word);
    if (value === undefined)
      this.expected('a value', 'write a number, or text in straight double quotes');
    this.at += word.length;
    return { offset, value };
  }

  private entries<Entry>(close: string, read: () => Entry): Entry[] {
    const entries: Entry[] = [];
    this.at += 1;
    while (this.next() !== close) {
      entries.push(read());
      if (this.next() === ',') this.at += 1;
      else if (this.next() !== close)
        this.expected(`a comma or ${close}`, 'add the one that is missing before it');
    }
    this.at += 1;
    return entries;
  }

  private member(nesting: number): Member {
    const offset = this.at;
    if (this.next() !== '"') this.expected("a field's name", 'put it in straight double quotes');
    const name = this.string();
    if (this.next() !== ':') this.expected('a colon', `add one after ${quoted(name)}`);
    this.at += 1;
    return { name, offset, json: this.value(nesting + 1) };
  }

  private string(): string {
    const { text } = this;
    let end = this.at + 1;
    for (; text[end] !== '"'; end += text[end] === '\\' ? 2 : 1) {
      if (end >= text.length || text[end] === '\n')
        this.fail('this text has no closing quote', 'end it with " on the same line');
    }
    try {
      const value = JSON.parse(text.slice(this.at, end + 1).replaceAll('\t', ' ')) as string;
      this.at = end + 1;
      return value;
    } catch {
      this.fail('this text has a bad escape or a control character', 'write a backslash as \\\\');
    }
  }

  /** Skips spaces and comments, and returns the character after them: `''` at the end. */
  private next(): string {
    const { text } = this;
    for (;;) {
      while (/\s/.test(text.charAt(this.at))) this.at += 1;
      const opener = text.slice(this.at, this.at + 2);
      if (opener !== '//' && opener !== '/*' && opener !== '``') return text.charAt(this.at);
      const closer = opener === '/*' ? '*/' : '\n';
      const end = text.indexOf(closer, this.at + 2);
      this.at = end < 0 ? text.length : end + closer.length;
    }
  }

  private expected(what: string, mend: string): never {
    const found = this.text.slice(this.at, this.at + 12).split('\n')[0];
    if (found) this.fail(`expected ${what}, but found ${quoted(found)}`, mend);
    if (this.count === 0) this.fail('the file is empty', mend);
    this.fail(`the file ends where ${what} should be`, 'close each { and [, or get a whole copy');
  }

  private fail(problem: string, mend: string): never {
    throw new InputError(problem, mend, placeOf(this.text, this.at));
  }
}
