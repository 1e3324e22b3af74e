import { parseExpressionAt } from 'acorn';
import type { AnyNode } from 'acorn';
import { InputError, placeOf } from '../../kit/input-error.ts';
import type { Place } from '../../kit/input-error.ts';
import { quoted } from '../../kit/words.ts';
import { EQUIPMENT, fieldNamed, keyOf, noteIgnored } from './entry.ts';
import type { Entry, Notes } from './entry.ts';

const SHAPE = 'write { "party1": [{ "name", "hp", "strength", "dexterity" }], "party2": [...] }';

/**
 * Reads JSON with Acorn, which gives every value its line and column and forgives what people
 * type: comments, single quotes, bare keys and trailing commas. Nothing is evaluated.
 */
export function jsonEntries(text: string, notes: Notes): Entry[] {
  const root = parse(text);
  const parties = new Map<1 | 2, AnyNode>();
  for (const [key, value] of membersOf(root, 'the file')) {
    const party = ([1, 2] as const).find((number) => keyOf(key) === `party${number}`);
    if (party && parties.has(party)) throw fault(value, `${quoted(key)} comes twice`, 'keep one');
    if (party) parties.set(party, value);
    else if (/^party\d+$/.test(keyOf(key)))
      throw fault(value, `there is a ${quoted(key)}`, 'keep only party1 and party2');
    else noteIgnored(notes, 'key', key);
  }
  return ([1, 2] as const).flatMap((party) => {
    const list = parties.get(party);
    if (!list) throw fault(root, `there is no party${party}`, SHAPE);
    if (list.type !== 'ArrayExpression') throw fault(list, `party${party} is not a list`, SHAPE);
    return list.elements.map((node, index) => {
      const entry: Entry = { party, place: placeOfNode(node ?? list), cells: {} };
      fill(entry, node ?? list, `fighter ${index + 1} of party ${party}`, notes);
      return entry;
    });
  });
}

function fill(entry: Entry, node: AnyNode, who: string, notes: Notes, nested = false): void {
  for (const [key, value] of membersOf(node, nested ? `the equipment of ${who}` : who)) {
    const field = fieldNamed(key);
    if (field && entry.cells[field]) throw fault(value, `${who} has ${field} twice`, 'keep one');
    if (field) {
      const text = textOf(value);
      if (text === undefined)
        throw fault(
          value,
          `the ${field} of ${who} is not a plain value`,
          'give a number, true, false or text in quotes',
        );
      entry.cells[field] = { text, place: placeOfNode(value) };
    } else if (nested || keyOf(key).replace(EQUIPMENT, '') !== '') noteIgnored(notes, 'key', key);
    else if (textOf(value) !== '') fill(entry, value, who, notes, true);
  }
}

function parse(text: string): AnyNode {
  const mend = 'look for a missing comma, quote or bracket, or get a whole copy of the file';
  let root: AnyNode;
  try {
    root = parseExpressionAt(text, 0, { ecmaVersion: 2020, locations: true });
  } catch (error) {
    const { pos = 0 } = error as { pos?: number };
    throw new InputError('the JSON is damaged or cut short', mend, placeOf(text, pos));
  }
  const extra = text
    .slice(root.end)
    .replace(/\/\/.*/g, (comment) => ' '.repeat(comment.length))
    .search(/[^\s;]/);
  if (extra < 0) return root;
  throw new InputError(
    'there is more after the JSON',
    'delete it',
    placeOf(text, root.end + extra),
  );
}

function membersOf(node: AnyNode, what: string): [key: string, value: AnyNode][] {
  if (node.type !== 'ObjectExpression') throw fault(node, `${what} is not an object in { }`, SHAPE);
  return node.properties.map((member) => {
    const key = member.type === 'Property' && !member.shorthand ? textOf(member.key) : undefined;
    if (member.type === 'Property' && key !== undefined) return [key, member.value];
    throw fault(member, 'this is not a key with a value', 'write it as "key": value');
  });
}

function textOf(node: AnyNode): string | undefined {
  if (node.type === 'Literal') return String(node.value ?? '');
  if (node.type === 'Identifier') return node.name;
  const isSigned = node.type === 'UnaryExpression' && ['+', '-'].includes(node.operator);
  return isSigned && node.argument.type === 'Literal'
    ? `${node.operator}${node.argument.raw}`
    : undefined;
}

function placeOfNode({ loc }: AnyNode): Place {
  return { line: loc?.start.line ?? 1, column: (loc?.start.column ?? 0) + 1 };
}

function fault(node: AnyNode, problem: string, mend: string): InputError {
  return new InputError(problem, mend, placeOfNode(node));
}
