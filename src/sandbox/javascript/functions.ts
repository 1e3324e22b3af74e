import type { AnyNode, ObjectExpression } from 'acorn';
import type { Marker } from '../../trace/trace.ts';
import { usedBy, yieldsCalls } from './calls.ts';
import { namesOf, templateOf } from './naming.ts';
import type { FramePlan } from './plan.ts';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { givenName, identifiersOf, isClass, isFunction, nameOf } from './syntax.ts';
import type { FunctionNode, Path } from './syntax.ts';
import type { Owner } from './variables.ts';

export function slotsOf(
  { variables }: Rewriter,
  owner: Owner,
): Pick<FramePlan, 'names' | 'namesakes' | 'firstInBlock'> {
  const names = ['this', ...variables.ownedBy(owner).map(({ name }) => name)];
  const slots = new Map<string, number[]>();
  for (const [slot, name] of names.entries()) slots.set(name, [...(slots.get(name) ?? []), slot]);
  return {
    names,
    namesakes: names.map((name) =>
      slots.get(name)?.length === 1 ? null : (slots.get(name) ?? null),
    ),
    firstInBlock: variables.declaredIn(owner).length + 1,
  };
}

const isMethod = (parent: AnyNode | undefined): boolean =>
  parent?.type === 'MethodDefinition' ||
  (parent?.type === 'Property' && (parent.method || parent.kind !== 'init'));

function kindOf(path: Path): FramePlan['kind'] {
  const [node, parent] = [path.at(-1) as FunctionNode, path.at(-2)];
  if (parent?.type === 'MethodDefinition' && parent.kind === 'constructor')
    return path.findLast(isClass)?.superClass ? 'derived' : 'constructor';
  return parent?.type === 'MethodDefinition' || usedBy(node).has('this') ? 'method' : 'plain';
}

/** Where a body's directives end: what goes before "use strict" would switch it off. */
export function afterDirectives(body: readonly AnyNode[]): number | undefined {
  return body.findLast((one) => one.type === 'ExpressionStatement' && one.directive)?.end;
}

/** An async function becomes a plain one around an async arrow, so that the recorder sees its promise. */
function dropAsync(rewriter: Rewriter, path: Path): void {
  const { start } = path.at(isMethod(path.at(-2)) ? -2 : -1) as AnyNode;
  const at = rewriter.text.original.indexOf('async', start);
  rewriter.replace(at, at + 'async'.length, ' ');
}

/** Gives a function a frame, which notes its call and how it ends. */
export function rewriteFunction(rewriter: Rewriter, path: Path, markers: Marker[]): void {
  const [node, parent] = [path.at(-1) as FunctionNode, path.at(-2)];
  const { body } = node;
  const { plan, text, spy } = rewriter;
  const kind = kindOf(path);
  const { name, owner } = namesOf(path, plan.files.at(-1)?.name ?? '');
  const id = plan.addRoutine(
    { name, owner, parameters: node.params.map(templateOf), markers },
    { name, kind, place: rewriter.placeOf(node, []), ...slotsOf(rewriter, node) },
  );
  const frame = rewriter.frameOf(node);
  const inside = [...path, body];
  const parameters = [...new Set(node.params.flatMap(identifiersOf).map((one) => one.name))];
  const followed = rewriter.variables
    .declaredIn(node)
    .filter((one) => parameters.includes(one.name))
    .map((one) => one.name);
  const isArrow = node.type === 'ArrowFunctionExpression';
  const self = kind === 'plain' || kind === 'derived' ? 'void 0' : 'this';
  const yields = yieldsCalls(node, parent);
  const target = isArrow || node.async ? 'void 0' : 'new.target';
  const enter = [
    spy ? `${spy(undefined, followed)};` : '',
    `const ${frame}=${RECORDER}.enter(${id},${yields ? '$new' : target},[${[self, ...followed].join()}]);`,
    `try{${rewriter.opening(node)}`,
  ].join('');
  const leave = `}catch($error){throw ${frame}.threw($error)}finally{${frame}.leave()}`;
  const passed = parameters.join();
  const isPromised = node.async && !node.generator;
  if (isPromised) dropAsync(rewriter, path);
  const [open, close] = yields
    ? [
        `return ${RECORDER}.calls.run(${id},function*($new,${passed}){var $self;${enter}`,
        // The recorder knows such a function by the comment at its end.
        `${leave}}.call(${self},${target},${passed}))/*@${id}*/`,
      ]
    : isPromised
      ? [`return ${RECORDER}.promised((async(${passed})=>{${enter}`, `${leave}})(${passed}))`]
      : [enter, leave];
  if (body.type === 'BlockStatement') {
    const ends = `;${frame}.ends(${rewriter.placeOf(node, inside, true)})`;
    text.prependLeft(afterDirectives(body.body) ?? body.start + 1, `;${open}`);
    text.appendRight(body.end - 1, `${ends}${close}`);
  } else {
    const step = rewriter.step(rewriter.placeOf(body, inside), inside);
    rewriter.wrap(body, `{${open}${step};return ${frame}.gives((`, `))${close}}`);
  }
  if (!isMethod(parent) && node.type !== 'FunctionDeclaration') noteClosure(rewriter, node, parent);
}

function scopesOf(rewriter: Rewriter, node: AnyNode): string {
  const blocks = isFunction(node) ? rewriter.variables.capturedBy(node) : [];
  return blocks.map((block) => rewriter.scopeOf(block)).join();
}

function noteClosure(rewriter: Rewriter, node: FunctionNode, parent: AnyNode | undefined): void {
  const scopes = scopesOf(rewriter, node);
  if (!scopes) return;
  // Inside a call, it would lose the name that it takes from what it is stored in.
  const isNamed = !(parent?.type === 'AssignmentExpression' && parent.left.type !== 'Identifier');
  const name = JSON.stringify((isNamed && givenName(parent)) || '');
  rewriter.wrap(node, `(${RECORDER}.closes(`, `,[${scopes}],${name}))`);
}

/** Statements that note what the functions declared among some statements keep. */
export function declaredClosures(rewriter: Rewriter, statements: readonly AnyNode[]): string {
  return statements
    .flatMap((node) => {
      const scopes = node.type === 'FunctionDeclaration' && scopesOf(rewriter, node);
      return scopes ? `${RECORDER}.closes(${node.id?.name},[${scopes}]);` : [];
    })
    .join('');
}

export function noteMethods(rewriter: Rewriter, node: ObjectExpression): void {
  for (const one of node.properties) {
    const scopes =
      one.type === 'Property' && one.method && !one.computed && scopesOf(rewriter, one.value);
    if (scopes)
      rewriter.wrap(
        node,
        `(${RECORDER}.closesMethod(`,
        `,${JSON.stringify(nameOf(one.key))},[${scopes}]))`,
      );
  }
}
