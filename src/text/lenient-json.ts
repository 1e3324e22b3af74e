import { parseExpressionAt } from 'acorn';
import type { AnyNode, Token } from 'acorn';
import { InputError, placeOf } from '../../machines/kit/input-error.ts';
import type { Place } from '../../machines/kit/input-error.ts';
import { MAX_NESTING } from '../../machines/kit/limits.ts';
import { withCommas } from '../../machines/kit/words.ts';

const MOST_TOKENS = 800_000;
const NESTS: Partial<Record<string, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/** A value with the place at which it starts, which `JSON.parse` cannot tell. */
export interface Json {
  readonly place: Place;
  readonly value: string | number | boolean | null | Json[] | { readonly members: Member[] };
}

export interface Member {
  readonly name: string;
  readonly place: Place;
  readonly json: Json;
}

const startOf = ({ loc }: AnyNode | Token): Place => ({
  line: loc?.start.line ?? 1,
  column: (loc?.start.column ?? 0) + 1,
});

/** Reads JSON as people type it: with comments, single quotes, bare words and last commas. Nothing is evaluated. */
export function parseLenientJson(text: string): Json {
  if (text.trim() === '')
    throw new InputError('the file is empty', 'write one object in { }', { line: 1, column: 1 });
  let [nesting, count] = [0, 0];
  const onToken = (token: Token): void => {
    if ((nesting += NESTS[token.type.label] ?? 0) > MAX_NESTING + 1)
      throw new InputError(`this is nested over ${MAX_NESTING} deep`, 'flatten it', startOf(token));
    if ((count += 1) > MOST_TOKENS)
      throw new InputError(
        `it has over ${withCommas(MOST_TOKENS)} signs and values`,
        'make it smaller',
      );
  };
  let root: AnyNode;
  try {
    root = parseExpressionAt(text, 0, { ecmaVersion: 2020, locations: true, onToken });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'the JSON is damaged or cut short',
      'look for a missing comma, bracket or straight quote, or get a whole copy of the file',
      placeOf(text, (error as { pos?: number }).pos ?? 0),
    );
  }
  const extra = text
    .slice(root.end)
    .replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, (comment) => ' '.repeat(comment.length))
    .search(/[^\s;]/);
  if (extra < 0) return jsonOf(root);
  throw new InputError(
    'there is more after the JSON',
    'delete it',
    placeOf(text, root.end + extra),
  );
}

export function membersIn({ value }: Json): Member[] | undefined {
  return typeof value === 'object' && value && 'members' in value ? value.members : undefined;
}

function jsonOf(node: AnyNode): Json {
  const place = startOf(node);
  if (node.type === 'ObjectExpression')
    return { place, value: { members: node.properties.map(memberOf) } };
  if (node.type === 'ArrayExpression')
    return {
      place,
      value: node.elements.map((one) => (one ? jsonOf(one) : { place, value: null })),
    };
  if (node.type === 'Identifier') return { place, value: node.name };
  if (node.type === 'Literal' && !node.regex && !node.bigint)
    return { place, value: node.value as Json['value'] };
  const { value } = node.type === 'UnaryExpression' ? jsonOf(node.argument) : {};
  if (typeof value === 'number' && 'operator' in node && ['+', '-'].includes(node.operator))
    return { place, value: node.operator === '-' ? -value : value };
  throw new InputError(
    'this is not a plain value',
    'give a number, true, false or text in quotes',
    place,
  );
}

function memberOf(node: AnyNode): Member {
  const place = startOf(node);
  if (node.type === 'Property' && !node.shorthand) {
    const { value: name } = jsonOf(node.key);
    if (typeof name !== 'object') return { name: String(name), place, json: jsonOf(node.value) };
  }
  throw new InputError('this is not a key with a value', 'write it as "key": value', place);
}
