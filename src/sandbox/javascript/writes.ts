import type { AnyNode, MemberExpression, VariableDeclaration } from 'acorn';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { identifiersOf, isFunction, isLoop, nameOf, targetsOf } from './syntax.ts';
import type { Path } from './syntax.ts';

/** Has the recorder look at a member again, once its statement has stored to it. */
function touch(rewriter: Rewriter, { object, property, computed }: MemberExpression): void {
  if (object.type === 'Super') return;
  if (computed) {
    rewriter.wrap(object, ` ${RECORDER}.hold(`, ')');
    rewriter.wrap(property, `${RECORDER}.key((`, '))');
  } else rewriter.wrap(object, ` ${RECORDER}.touch(`, `,${JSON.stringify(nameOf(property))})`);
}

/**
 * Rewrites the members that a pattern stores to. Returns, for each of its variables, the end of a
 * call that notes it.
 */
export function noteStores(rewriter: Rewriter, pattern: AnyNode): [keeper: string, rest: string][] {
  return targetsOf(pattern).flatMap((target): [string, string][] => {
    if (target.type === 'MemberExpression') touch(rewriter, target);
    const meaning = target.type === 'Identifier' && rewriter.variables.meaningOf(target);
    if (!meaning) return [];
    if (meaning === 'global')
      return [[`${RECORDER}.global`, `${JSON.stringify(target.name)},${target.name}`]];
    return [[`${rewriter.keeperOf(meaning)}.put`, `${meaning.slot},${meaning.name}`]];
  });
}

/** An assignment, `++` or `delete`: `x += 1` becomes `$frame.put(x += 1, SLOT, x)`. */
export function rewriteStore(rewriter: Rewriter, node: AnyNode, pattern: AnyNode): void {
  for (const [keeper, rest] of noteStores(rewriter, pattern))
    rewriter.wrap(node, ` ${keeper}(`, `,${rest})`);
}

/** Expressions that note the variables which a pattern has just declared. */
export function declarations(rewriter: Rewriter, pattern: AnyNode, block?: AnyNode): string[] {
  return identifiersOf(pattern).flatMap((identifier) => {
    const variable = block
      ? rewriter.variables.declaredIn(block).find(({ name }) => name === identifier.name)
      : rewriter.variables.meaningOf(identifier);
    return typeof variable === 'object'
      ? `${rewriter.keeperOf(variable)}.declare(${variable.slot},${variable.name})`
      : [];
  });
}

/** After each declarator comes one that binds nothing, and notes it: `let x = 1, {} = $frame.declare(SLOT, x)`. */
export function rewriteDeclaration(
  rewriter: Rewriter,
  node: VariableDeclaration,
  path: Path,
): void {
  const parent = path.at(-2);
  if (parent && isLoop(parent) && 'left' in parent && parent.left === node) return;
  for (const { id, init, end } of node.declarations) {
    if (!init && node.kind === 'var') continue;
    for (const note of declarations(rewriter, id)) rewriter.text.appendLeft(end, `,{}=${note}`);
    noteHalfWay(rewriter, id, []);
  }
}

/** A default or a computed key may make steps when only the `earlier` variables of its pattern have values. */
function noteHalfWay(rewriter: Rewriter, pattern: AnyNode | null, earlier: string[]): void {
  const before = (part: AnyNode): void => {
    if (earlier.length > 0 && !isFunction(part)) rewriter.wrap(part, `(${earlier.join()},`, ')');
  };
  if (pattern?.type === 'Identifier') earlier.push(...declarations(rewriter, pattern));
  else if (pattern?.type === 'ArrayPattern' || pattern?.type === 'ObjectPattern')
    for (const part of 'elements' in pattern ? pattern.elements : pattern.properties)
      noteHalfWay(rewriter, part, earlier);
  else if (pattern?.type === 'Property') {
    if (pattern.computed) before(pattern.key);
    noteHalfWay(rewriter, pattern.value, earlier);
  } else if (pattern?.type === 'AssignmentPattern') {
    before(pattern.right);
    noteHalfWay(rewriter, pattern.left, earlier);
  }
}
