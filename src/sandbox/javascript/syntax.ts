import type { AnyNode, Identifier } from 'acorn';

export type FunctionNode = Extract<
  AnyNode,
  { type: 'FunctionDeclaration' | 'FunctionExpression' | 'ArrowFunctionExpression' }
>;
export type LoopNode = Extract<
  AnyNode,
  { type: `${'For' | 'ForOf' | 'ForIn' | 'While' | 'DoWhile'}Statement` }
>;
export type ClassNode = Extract<AnyNode, { type: 'ClassDeclaration' | 'ClassExpression' }>;

/** A node with all that encloses it, the outermost first and itself last. */
export type Path = readonly AnyNode[];

export const isFunction = (node: AnyNode): node is FunctionNode =>
  /Function(Declaration|Expression)$/.test(node.type);
export const isLoop = (node: AnyNode): node is LoopNode =>
  /^(For(Of|In)?|(Do)?While)Statement$/.test(node.type);
export const isClass = (node: AnyNode): node is ClassNode =>
  node.type === 'ClassDeclaration' || node.type === 'ClassExpression';

export const holds = (outer: AnyNode, inner: AnyNode): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export function unwrapped(node: AnyNode): AnyNode {
  if (node.type === 'ParenthesizedExpression' || node.type === 'ChainExpression')
    return unwrapped(node.expression);
  return node;
}

/** The variables and members that a pattern, or the left of an assignment, stores to. */
export function targetsOf(pattern: AnyNode | null): AnyNode[] {
  const node = pattern && unwrapped(pattern);
  switch (node?.type) {
    case undefined:
      return [];
    case 'ArrayPattern':
      return node.elements.flatMap(targetsOf);
    case 'ObjectPattern':
      return node.properties.flatMap(targetsOf);
    case 'Property':
      return targetsOf(node.value);
    case 'AssignmentPattern':
      return targetsOf(node.left);
    case 'RestElement':
      return targetsOf(node.argument);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => targetsOf(id));
    default:
      return node ? [node] : [];
  }
}

export function identifiersOf(pattern: AnyNode | null): Identifier[] {
  return targetsOf(pattern).filter((target) => target.type === 'Identifier');
}

export function nameOf(key: AnyNode | null | undefined): string | undefined {
  if (key?.type === 'Identifier') return key.name;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  if (key?.type === 'MemberExpression' && !key.computed) return nameOf(key.property);
  return key?.type === 'Literal' ? String(key.value) : undefined;
}

/** The name that a nameless function or class takes from what it is stored in. */
export function givenName(parent: AnyNode | undefined): string | undefined {
  if (parent?.type === 'VariableDeclarator') return nameOf(parent.id);
  if (parent?.type === 'AssignmentExpression' || parent?.type === 'AssignmentPattern')
    return nameOf(parent.left);
  return parent && 'computed' in parent && 'key' in parent && !parent.computed
    ? nameOf(parent.key)
    : undefined;
}

/** The part of a path that runs in its innermost function's own frame, beginning with that function or the file. */
export function ownPath(path: Path): Path {
  const node = path.at(-1) as AnyNode;
  // A parameter's default is worked out before its function has a frame.
  const start = path.findLastIndex((one) => isFunction(one) && holds(one.body, node));
  return path.slice(Math.max(0, start));
}
