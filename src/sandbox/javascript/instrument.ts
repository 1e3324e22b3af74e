import type { AnyNode, Program } from 'acorn';
import { ancestor, base } from 'acorn-walk';
import type { AncestorVisitors, RecursiveVisitors } from 'acorn-walk';
import { rewriteCall, rewriteYield } from './calls.ts';
import { rewriteClass, staticHoldersIn } from './classes.ts';
import {
  afterDirectives,
  declaredClosures,
  noteMethods,
  rewriteFunction,
  slotsOf,
} from './functions.ts';
import { markersIn } from './markers.ts';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { rewriteCatch, rewriteContinue, rewriteLoop, rewriteStatement } from './statements.ts';
import { isFunction, nameOf, unwrapped } from './syntax.ts';
import type { FunctionNode, LoopNode, Path } from './syntax.ts';
import { rewriteDeclaration, rewriteStore } from './writes.ts';

/** The function that Sucrase writes for an enum, `(function (Way) { … })(Way || (Way = {}))`, is not the user's. */
function enumArgument(node: AnyNode): AnyNode | undefined {
  if (node.type !== 'CallExpression') return undefined;
  const [callee, [argument]] = [unwrapped(node.callee), node.arguments];
  const name = callee.type === 'FunctionExpression' && nameOf(callee.params[0]);
  return argument?.type === 'LogicalExpression' && nameOf(argument.left) === name
    ? argument
    : undefined;
}

const WALK: RecursiveVisitors<undefined> = {
  ...base,
  CallExpression(node, state, visit) {
    const argument = enumArgument(node);
    if (argument) visit(argument, state);
    else base.CallExpression?.(node, state, visit);
  },
};

/** Makes a file tell the recorder of each statement, call and write. Returns the routine of its top-level code. */
export function instrument(program: Program, rewriter: Rewriter): number {
  const { plan, text } = rewriter;
  const name = plan.files.at(-1)?.name ?? '';
  const markersOf = markersIn(program);
  const routine = plan.addRoutine(
    { name, owner: name, parameters: [], markers: markersOf(program) },
    { name, kind: 'plain', place: 0, ...slotsOf(rewriter, program) },
  );
  const on =
    <Node>(visit: (node: Node, path: Path) => unknown) =>
    (node: Node, _: undefined, path: unknown[]): void =>
      void visit(node, path as Path);
  const loop = on((node: LoopNode, path) => rewriteLoop(rewriter, node, path));
  const visitors: AncestorVisitors<undefined> = {
    Statement: on((_, path) => rewriteStatement(rewriter, path)),
    BlockStatement: on((node, path) => {
      const parent = path.at(-2) as AnyNode;
      const first = `${rewriter.opening(node)}${declaredClosures(rewriter, node.body)}`;
      const at = isFunction(parent) ? afterDirectives(node.body) : undefined;
      text.prependLeft(at ?? node.start + 1, first);
    }),
    StaticBlock: on((node) =>
      text.prependLeft(text.original.indexOf('{', node.start) + 1, rewriter.opening(node)),
    ),
    SwitchStatement: on((node) => rewriter.wrap(node, `{${rewriter.opening(node)}`, '}')),
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    ContinueStatement: on((node, path) => rewriteContinue(rewriter, node, path)),
    CatchClause: on((node, path) => rewriteCatch(rewriter, node, path)),
    ReturnStatement: on(
      ({ argument }, path) =>
        argument && rewriter.wrap(argument, ` ${rewriter.frameAt(path)}.gives((`, '))'),
    ),
    VariableDeclaration: on((node, path) => rewriteDeclaration(rewriter, node, path)),
    AssignmentExpression: on((node) => rewriteStore(rewriter, node, node.left)),
    UpdateExpression: on((node) => rewriteStore(rewriter, node, node.argument)),
    UnaryExpression: on(
      (node) =>
        node.operator === 'delete' &&
        node.argument.type === 'MemberExpression' &&
        rewriteStore(rewriter, node, node.argument),
    ),
    CallExpression: on((node, path) => {
      const argument = enumArgument(node);
      if (argument) rewriter.wrap(argument, `${RECORDER}.touch(`, ')');
      else rewriteCall(rewriter, node, path);
    }),
    NewExpression: on(
      (node) =>
        nameOf(node.callee) === 'Promise' && rewriter.wrap(node, ` ${RECORDER}.promised(`, ')'),
    ),
    SpreadElement: on(({ argument }) => rewriter.wrap(argument, `${RECORDER}.counted(`, ')')),
    AwaitExpression: on((node, path) => {
      rewriter.wrap(node.argument, ` ${rewriter.frameAt(path)}.awaits(`, ')');
      rewriter.wrap(node, ` ${rewriter.frameAt(path)}.resume(`, ')');
    }),
    YieldExpression: on((node, path) => rewriteYield(rewriter, node, path)),
    Function: on((node, path) => rewriteFunction(rewriter, path, markersOf(node as FunctionNode))),
    ObjectExpression: on((node) => noteMethods(rewriter, node)),
    ClassDeclaration: on((node, path) => rewriteClass(rewriter, node, path)),
    ClassExpression: on((node, path) => rewriteClass(rewriter, node, path)),
  };
  ancestor(program, visitors, WALK, undefined);
  for (const statement of program.body)
    for (const holder of staticHoldersIn(statement))
      text.appendLeft(statement.end, `;${RECORDER}.root(${holder});`);
  const start = afterDirectives(program.body);
  if (start === undefined) text.prepend(rewriter.opening(program));
  else text.prependLeft(start, `;${rewriter.opening(program)}`);
  return routine;
}
