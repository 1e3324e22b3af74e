import type { AnyNode, CallExpression, ForOfStatement, YieldExpression } from 'acorn';
import { recursive } from 'acorn-walk';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { holds, isFunction, nameOf, ownPath } from './syntax.ts';
import type { FunctionNode, Path } from './syntax.ts';

const uses = new WeakMap<FunctionNode, ReadonlySet<string>>();

/** Which of `this`, `super`, `arguments` and `new.target` a function uses. An arrow inside it shares them. */
export function usedBy(node: FunctionNode): ReadonlySet<string> {
  const known = uses.get(node);
  if (known) return known;
  const used = new Set<string>();
  recursive(node.body, undefined, {
    Function(inner) {
      if ((inner as AnyNode).type === 'ArrowFunctionExpression')
        for (const word of usedBy(inner as FunctionNode)) used.add(word);
    },
    ThisExpression: () => void used.add('this'),
    Super: () => void used.add('super'),
    MetaProperty: ({ meta }) => void used.add(meta.name),
    Identifier: ({ name }) => void (name === 'arguments' && used.add(name)),
  });
  uses.set(node, used);
  return used;
}

/**
 * Whether a function's body becomes a generator that yields its calls. The recorder then keeps the
 * stack, and QuickJS's own, which overflows near 1,300 frames, stays shallow.
 */
export function yieldsCalls(node: FunctionNode, parent: AnyNode | undefined): boolean {
  const isConstructor = parent?.type === 'MethodDefinition' && parent.kind === 'constructor';
  const isBound = ['super', 'new', 'arguments'].some((word) => usedBy(node).has(word));
  return !node.async && !node.generator && !isConstructor && !isBound;
}

/** Whether the call that a `for…of` goes through is made before the loop, where it may yield. */
export function isHoisted({ right, await: waits }: ForOfStatement, parent?: AnyNode): boolean {
  return right.type === 'CallExpression' && !waits && parent?.type !== 'LabeledStatement';
}

function mayYield(path: Path): boolean {
  const [owner, ...rest] = ownPath(path);
  const node = path.at(-1) as AnyNode;
  const isBarred = (one: AnyNode): boolean =>
    // QuickJS cannot compile a `yield` in a pattern or in the head of a `for…of`.
    /^(Array|Object)Pattern$|^(PropertyDefinition|StaticBlock)$/.test(one.type) ||
    isFunction(one) ||
    (one.type === 'ForOfStatement' &&
      !holds(one.body, node) &&
      !(holds(one.right, node) && isHoisted(one, path[path.indexOf(one) - 1])));
  return (
    !!owner &&
    isFunction(owner) &&
    yieldsCalls(owner, path[path.indexOf(owner) - 1]) &&
    !rest.some(isBarred)
  );
}

/** Whether a `?.` in an expression may cut short whatever follows it. */
function mayStopShort(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || mayStopShort(node.object);
  return node.type === 'CallExpression' && (node.optional || mayStopShort(node.callee));
}

export function rewriteCall(rewriter: Rewriter, node: CallExpression, path: Path): void {
  const { callee, arguments: values } = node;
  const last = values.at(-1);
  if (callee.type === 'Super') {
    const frame = rewriter.frameAt(path);
    rewriter.text.appendLeft(last?.end ?? node.end - 1, `${last ? ',' : ''}...${frame}.toSuper()`);
    return rewriter.wrap(node, ` ${frame}.made(`, ')');
  }
  // `(object.method)()` keeps its `this`, and `eval` its scope, only as they are written.
  const isAsWritten = callee.type === 'ParenthesizedExpression' || nameOf(callee) === 'eval';
  const isMethod = callee.type === 'MemberExpression';
  // Of the calls in an optional chain, `next?.size()` is the one that recursion goes through.
  const isOptional =
    isMethod &&
    callee.optional &&
    !node.optional &&
    !mayStopShort(callee.object) &&
    path.at(-2)?.type === 'ChainExpression';
  if (isAsWritten || !mayYield(path) || (mayStopShort(node) && !isOptional)) return;
  const call = `($self=${RECORDER}.calls.call(`;
  if (isMethod)
    rewriter.text.appendLeft(
      callee.object.end,
      isOptional ? `)==null?void 0:${call}$self,$self` : ',$self',
    );
  const name = JSON.stringify(nameOf(callee) ?? 'this');
  if (last) {
    rewriter.replace(callee.end, values[0]?.start ?? 0, `,${name},[`);
    rewriter.replace(last.end, node.end, '])');
  } else rewriter.replace(callee.end, node.end, `,${name},[])`);
  rewriter.wrap(
    node,
    isOptional ? '(($self=' : `(${call}${isMethod ? '$self=' : 'void 0,'}`,
    `)===${RECORDER}?yield 0:$self)`,
  );
}

/** A frame leaves the stack at a `yield`, and comes back after it. */
export function rewriteYield(rewriter: Rewriter, node: YieldExpression, path: Path): void {
  const frame = rewriter.frameAt(path);
  const [owner] = ownPath(path);
  const isAsync = !!owner && isFunction(owner) && owner.async;
  const how = !node.delegate ? 'yields' : isAsync ? 'awaits' : 'through';
  if (node.argument) rewriter.wrap(node.argument, ` ${frame}.${how}(`, ')');
  rewriter.wrap(node, ` ${frame}.resume(`, node.argument ? ')' : ` ${frame}.yields())`);
}
