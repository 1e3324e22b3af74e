import type { Syntax } from '../syntax-node.ts';
import { patternOf } from './shapes.ts';

/** A comment about one of these stands before the statement that holds it. */
const STATEMENTS = [
  'export_statement',
  'lexical_declaration',
  'variable_declaration',
  'variable_declarator',
  'expression_statement',
  'assignment_expression',
  'public_field_definition',
  'pair',
];

/** A tag of a node's JSDoc, with its type in braces, and the rest of its line. */
export function tagsOf(node: Syntax, name: string): { type: string; rest: string }[] {
  let holder = node;
  while (!holder.comment && holder.parent?.is(...STATEMENTS)) holder = holder.parent;
  const doc = holder.comment.slice(Math.max(0, holder.comment.lastIndexOf('/**')));
  if (!doc.startsWith('/**')) return [];
  const tag = new RegExp(
    `@(?:${name})\\b[ \\t]*(?:\\{((?:[^{}]|\\{[^{}]*\\})*)\\})?([^@\\n]*)`,
    'g',
  );
  return [...doc.matchAll(tag)].map(([, type = '', rest = '']) => ({
    type: tidy(
      type
        .replace(/^\(([^()]*)\)$/, '$1')
        .replace(/\.</g, '<')
        .replace(/^!|=$|import\(.*?\)\./g, '')
        .replace(/^\?(.*)/, '$1|null')
        .replace(/\s*\|\s*/g, ' | '),
    ),
    rest: rest.replace(/\*\/.*/, '').trim(),
  }));
}

export const hasTag = (node: Syntax, name: string): boolean => tagsOf(node, name).length > 0;

const tidy = (type: string): string =>
  type
    .replace(/\breadonly /g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[:|]? ?\|? ?/, '')
    .trim();

/** The type of a field or a variable as TypeScript or JSDoc has it, or `''`. */
export function writtenType(node: Syntax): string {
  return tidy(node.field('type')?.text ?? tagsOf(node, 'type')[0]?.type ?? '');
}

export function writtenResult(node: Syntax): string {
  return tidy(node.field('return_type')?.text ?? tagsOf(node, 'returns?|type')[0]?.type ?? '');
}

export function writtenParameter(parameter: Syntax, owner: Syntax): string {
  const name = patternOf(parameter).text.replace('...', '');
  const tag = tagsOf(owner, 'param').find(({ rest }) => /^\[?([^\s=\]]+)/.exec(rest)?.[1] === name);
  return writtenType(parameter) || (tag?.type.replace(/^\.\.\.(.*)/, '$1[]') ?? '');
}
