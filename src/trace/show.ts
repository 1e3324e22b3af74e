import { shortened } from '../../machines/kit/words.ts';
import { isReference } from './memory.ts';
import type { Datum, Memory, Reference, Thing } from './memory.ts';
import type { Spelling } from './trace.ts';

const MOST_PARTS = 8;
const MOST_LETTERS = 40;

/** What an object is called in every view: `node3` is the third Node, and `bstNode1` the first BSTNode. */
export function nameOf({ type: { name, kind }, serial }: Thing): string {
  if (kind === 'function') return name;
  const word = name.replace(/^(\p{Lu}+(?!\p{Ll})|.)/u, (start) => start.toLowerCase());
  return `${word}${/\d$/.test(word) ? '_' : ''}${serial}`;
}

/** Single quotes give way to double ones around a text that has only single ones. */
function quotedText(text: string, quote: Spelling['quote']): string {
  const json = JSON.stringify(text);
  if (quote === '"' || (text.includes("'") && !text.includes('"'))) return json;
  const swapped: Record<string, string> = { '\\"': '"', "'": "\\'" };
  return `'${json.slice(1, -1).replace(/\\.|'/g, (part) => swapped[part] ?? part)}'`;
}

export function primitiveText({ spelling }: Memory, value: Exclude<Datum, Reference>): string {
  if (typeof value === 'string') return quotedText(value, spelling.quote);
  if (typeof value === 'number') return String(value);
  return typeof value === 'object' && value !== null ? value.text : spelling[`${value}`];
}

function* partsOf(thing: Thing, inner: (value: Datum) => string): Generator<string> {
  for (const { value } of thing.items) yield inner(value);
  for (const { key, value } of thing.entries.values())
    yield thing.type.kind === 'map' ? `${inner(key)}: ${inner(value)}` : inner(key);
  for (const [name, { value }] of thing.fields) yield `${name}: ${inner(value)}`;
}

/**
 * A value in a few words. A collection or a nameless object shows what it holds, and an object
 * of a class its name, with its fields where there is `depth` to spare.
 */
export function show(memory: Memory, value: Datum, depth = 2, isInner = true): string {
  if (!isReference(value))
    return primitiveText(
      memory,
      typeof value === 'string' ? shortened(value, 1.5 * MOST_LETTERS) : value,
    );
  const thing = memory.things.get(value.ref);
  if (!thing) return '?';
  const { kind, name, brackets } = thing.type;
  const isNamed = kind === 'object' && name !== 'Object';
  if (kind === 'function' || (isNamed && isInner)) return nameOf(thing);
  const [open, close] = brackets ?? (kind === 'list' ? '[]' : '{}');
  const size = thing.items.size + thing.entries.size + thing.fields.size;
  let [text, shown] = ['', 0];
  if (depth > 0)
    for (const part of partsOf(thing, (one) => show(memory, one, depth - 1))) {
      text += `${shown > 0 ? ', ' : ''}${part}`;
      shown += 1;
      if (shown === MOST_PARTS || text.length > MOST_LETTERS) break;
    }
  const rest = shown === size ? '' : shown === 0 ? '…' : `, … ${size} in all`;
  // `(1)` would be no tuple.
  if (open === '(' && size === 1 && shown === 1) text += ',';
  return `${isNamed ? `${nameOf(thing)} ` : ''}${open}${text}${rest}${close}`;
}
