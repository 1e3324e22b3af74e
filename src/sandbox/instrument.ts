import type { AnyNode, CallExpression, Program } from 'acorn';
import { childrenOf, nameOf, namesIn } from './edits.ts';
import type { Edits } from './edits.ts';
import { functionName, isFunction } from './outline.ts';
import type { FunctionNode } from './outline.ts';

/** The guest's runtime (guest/runtime.ts), under a name that a student is unlikely to take. */
export const RUNTIME = '$chalk';

interface Scope {
  /** The variables declared so far, which the Variables panel shows. */
  readonly names: Set<string>;
  /** Whether this is the body of a generator, where a call can yield to the runtime. */
  readonly yields: boolean;
  readonly isFramed: boolean;
  readonly hasThis: boolean;
}

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;
const SILENT = [
  'BlockStatement',
  'EmptyStatement',
  'FunctionDeclaration',
  'WhileStatement',
  'TryStatement',
];

/**
 * Makes a program tell the runtime of each statement, call and return. A function's body becomes a
 * generator that yields its calls, so the runtime keeps the stack, and QuickJS's own stays shallow.
 */
export function instrument(program: Program, edits: Edits): void {
  let functions = 0;

  const mark = (node: AnyNode, { names, hasThis }: Scope): string =>
    `${RUNTIME}.at(${lineOf(node)},()=>({${[...names].join()}${hasThis ? `${names.size ? ',' : ''}this:this` : ''}}))`;
  const inner = (scope: Scope, names: string[] = []): Scope => ({
    ...scope,
    names: new Set([...scope.names, ...names]),
  });

  function statement(node: AnyNode, scope: Scope, needsBraces = false): void {
    const isBraced = needsBraces && node.type !== 'BlockStatement';
    if (isBraced) edits.insert(node.start, '{');
    if (!SILENT.includes(node.type) && !/^(Import|Export)/.test(node.type))
      edits.insert(node.start, `;${mark(node, scope)};`);
    visit(node, scope);
    if (isBraced) edits.insert(node.end, '}');
  }

  function visit(node: AnyNode, scope: Scope, parent?: AnyNode): void {
    if (isFunction(node)) return visitFunction(node, scope, parent);
    switch (node.type) {
      case 'BlockStatement':
      case 'StaticBlock': {
        const own = inner(node.type === 'StaticBlock' ? { ...scope, yields: false } : scope);
        return node.body.forEach((child) => statement(child, own));
      }
      case 'SwitchCase':
        if (node.test) visit(node.test, scope);
        return node.consequent.forEach((child) => statement(child, inner(scope)));
      case 'IfStatement':
        visit(node.test, scope);
        statement(node.consequent, scope, true);
        return void (node.alternate && statement(node.alternate, scope, true));
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForOfStatement':
      case 'ForInStatement':
        return visitLoop(node, inner(scope));
      case 'VariableDeclaration':
        childrenOf(node).forEach((child) => visit(child, scope));
        for (const { id, init } of node.declarations)
          if (!init || !isFunction(init)) namesIn(id).forEach((name) => scope.names.add(name));
        return;
      case 'ReturnStatement':
        if (!node.argument || !scope.isFramed) break;
        edits.insert(node.argument.start, ` ${RUNTIME}.gives((`);
        visit(node.argument, scope);
        return edits.insert(node.argument.end, `),${lineOf(node)})`);
      case 'CallExpression':
        // `(object.method)()` keeps its `this` only as it is written.
        if (scope.yields && node.callee.type !== 'ParenthesizedExpression')
          return visitCall(node, scope);
        break;
      case 'ArrayPattern':
      case 'ObjectPattern':
      case 'ChainExpression':
      case 'PropertyDefinition':
        return childrenOf(node).forEach((child) => visit(child, { ...scope, yields: false }, node));
    }
    childrenOf(node).forEach((child) => visit(child, scope, node));
  }

  function visitLoop(
    node: Extract<AnyNode, { type: `${'For' | 'ForOf' | 'ForIn' | 'While' | 'DoWhile'}Statement` }>,
    scope: Scope,
  ): void {
    const test = 'test' in node ? node.test : undefined;
    for (const child of childrenOf(node)) {
      if (child === test) edits.insert(child.start, `${mark(child, scope)},`);
      // QuickJS cannot compile a `yield` in the head of a `for…of`.
      if (child !== node.body)
        visit(child, node.type === 'ForOfStatement' ? { ...scope, yields: false } : scope);
      else {
        // A loop with no test must still be seen to go round.
        edits.insert(child.start, test ? '{' : `{${mark(node, scope)};`);
        statement(child, scope);
        edits.insert(child.end, '}');
      }
    }
  }

  function visitCall(node: CallExpression, scope: Scope): void {
    const { callee } = node;
    const isMethod = callee.type === 'MemberExpression';
    edits.insert(node.start, `(yield ${RUNTIME}.call(${isMethod ? '$self=' : 'void 0,'}`);
    if (callee.type === 'MemberExpression') {
      visit(callee.object, scope);
      edits.insert(callee.object.end, ',$self');
      visit(callee.property, scope);
    } else visit(callee, scope);
    edits.insert(
      callee.end,
      `,${JSON.stringify(nameOf(callee) ?? 'this')},${callee.loc?.end.line})`,
    );
    node.arguments.forEach((child) => visit(child, scope));
    edits.insert(node.end, ')');
  }

  function visitFunction(node: FunctionNode, outer: Scope, parent: AnyNode | undefined): void {
    const { body } = node;
    const method = parent?.type === 'MethodDefinition' ? parent : undefined;
    const isConstructor = method?.kind === 'constructor';
    const isArrow = node.type === 'ArrowFunctionExpression';
    const parameters = node.params.flatMap(namesIn);
    const isFramed = !node.async && !node.generator;
    const yields =
      isFramed &&
      !isConstructor &&
      !uses(
        body,
        (one) =>
          one.type === 'Super' ||
          one.type === 'MetaProperty' ||
          (one.type === 'Identifier' && one.name === 'arguments'),
      );
    const hasThis = isArrow ? outer.hasThis : !!method && !method.static;
    const scope = { ...inner(outer, parameters), yields, isFramed, hasThis };
    node.params.forEach((child) => visit(child, { ...outer, yields: false }));

    const id = (functions += 1);
    const owner = isConstructor ? 'new.target' : method ? 'this' : 'void 0';
    const enter = `${RUNTIME}.enter(${lineOf(node)},${owner},${JSON.stringify(functionName(node, parent))},[${parameters.join()}]);try{`;
    const leave = `${RUNTIME}.gives(void 0,${node.loc?.end.line})}catch($error){throw ${RUNTIME}.threw($error)}finally{${RUNTIME}.leave()}`;
    const self =
      !isArrow || uses(body, (one) => one.type === 'ThisExpression') || (hasThis && outer.yields)
        ? 'this'
        : 'void 0';
    const open = yields
      ? `return ${RUNTIME}.run(${id},function*(${parameters.join()}){var $self;${enter}`
      : isFramed
        ? enter
        : '';
    const close = yields
      ? `;${leave}}.call(${[self, ...parameters].join()}))/*@${id}*/`
      : isFramed
        ? `;${leave}`
        : '';
    const own = { ...scope, hasThis: hasThis && (!yields || self === 'this') };
    if (body.type === 'BlockStatement') {
      edits.insert(body.start + 1, open);
      visit(body, own);
      edits.insert(body.end - 1, close);
    } else {
      edits.insert(
        body.start,
        `{${open}${mark(body, own)};return ${isFramed ? `${RUNTIME}.gives` : ''}((`,
      );
      visit(body, own);
      edits.insert(body.end, `)${isFramed ? `,${lineOf(body)}` : ''})${close}}`);
    }
  }

  // Steps are recorded only once the whole file has loaded, so every function may show these.
  const changeable = program.body.flatMap((node) =>
    node.type === 'VariableDeclaration' && node.kind !== 'const' ? namesIn(node) : [],
  );
  for (const node of program.body)
    statement(node, { names: new Set(changeable), yields: false, isFramed: false, hasThis: false });
}

/** Whether a function's body has such a node of its own: an arrow shares them, and other functions do not. */
function uses(node: AnyNode, test: (node: AnyNode) => boolean): boolean {
  return (
    test(node) ||
    childrenOf(node).some(
      (child) =>
        (!isFunction(child) || child.type === 'ArrowFunctionExpression') && uses(child, test),
    )
  );
}
