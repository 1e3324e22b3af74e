import type { AnyNode, CatchClause, ContinueStatement } from 'acorn';
import { isHoisted } from './calls.ts';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { isFunction, isLoop, ownPath } from './syntax.ts';
import type { LoopNode, Path } from './syntax.ts';
import { declarations, noteStores } from './writes.ts';

/** These do nothing of their own to stop before. */
const SILENT =
  /^(Block|Empty|Try)Statement$|^(Function|Class|Import|ExportAll)Declaration$|^(Do)?WhileStatement$/;
const LISTS = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;

/** The statement under any labels or `export`, with the path to it. */
function coreOf(path: Path): Path {
  const node = path.at(-1);
  if (node?.type === 'LabeledStatement') return coreOf([...path, node.body]);
  const isExport = node && 'declaration' in node;
  return isExport && node.declaration ? [...path, node.declaration] : path;
}

function isSilent(node: AnyNode): boolean {
  if (node.type === 'VariableDeclaration' && node.kind === 'const')
    return node.declarations.every(({ init }) => !!init && isFunction(init));
  if (node.type === 'ExpressionStatement') return node.directive !== undefined;
  return SILENT.test(node.type) || node.type === 'ExportNamedDeclaration';
}

/** Puts a step before a statement, and braces around one that stands alone under an `if` or a loop. */
export function rewriteStatement(rewriter: Rewriter, path: Path): void {
  const [node, parent] = [path.at(-1) as AnyNode, path.at(-2) as AnyNode];
  const isPart =
    /^(Labeled|Export)/.test(parent.type) || ('init' in parent && parent.init === node);
  if (isPart || isFunction(parent)) return;
  const around = path.slice(0, -1);
  const corePath = coreOf(path);
  const core = corePath.at(-1) as AnyNode;
  const place = (): number =>
    isLoop(core) ? rewriter.headOf(corePath) : rewriter.placeOf(core, around);
  const before = [
    ...(isLoop(core) ? [`${rewriter.frameAt(path)}.loop(${place()})`] : []),
    ...(isSilent(core) ? [] : [rewriter.step(place(), around)]),
  ];
  if (before.length === 0) return;
  if (LISTS.test(parent.type)) rewriter.wrap(node, `;${before.join()};`, '');
  else rewriter.wrap(node, `{${before.join()};`, '}');
}

/** The step with which a `for…of` or a `for…in` goes round. */
function comingRound(rewriter: Rewriter, path: Path): string {
  const loop = path.at(-1);
  const step = rewriter.step(rewriter.headOf(path), path.slice(0, -1));
  const waits = loop?.type === 'ForOfStatement' && loop.await;
  return `;${step};${waits ? `${rewriter.frameAt(path)}.awaits();` : ''}`;
}

/** A loop has one step at its head for each turn. */
export function rewriteLoop(rewriter: Rewriter, node: LoopNode, path: Path): void {
  const { text } = rewriter;
  if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement')
    return rewriter.wrap(
      node.test,
      `${rewriter.step(rewriter.placeOf(node.test, path), path)},`,
      '',
    );
  if (node.type === 'ForStatement') {
    const scope = rewriter.scopeOf(node);
    const opened = rewriter.openScope(node);
    const head = node.init?.type === 'VariableDeclaration' ? node.init : undefined;
    if (opened && head) text.prependRight(head.declarations[0]?.start ?? 0, `${scope}=${opened},`);
    // Each turn has variables of its own, which the closures made in it keep.
    const again =
      opened && head?.kind === 'let' ? `${scope}=${rewriter.openScope(node, scope)},` : '';
    const step = `${again}${rewriter.step(rewriter.placeOf(node.update ?? node, path), path)}`;
    if (node.update) return rewriter.wrap(node.update, `${step},`, '');
    return void text.appendLeft(text.original.lastIndexOf(')', node.body.start - 1), step);
  }
  const { left, right, body } = node;
  const frame = rewriter.frameAt(path);
  const waits = node.type === 'ForOfStatement' && node.await;
  if (waits) rewriter.wrap(right, ` ${frame}.awaits(`, ')');
  const notes =
    left.type === 'VariableDeclaration'
      ? declarations(rewriter, left)
      : noteStores(rewriter, left).map(([keeper, rest]) => `${keeper}(0,${rest})`);
  const first = `${waits ? `${frame}.resume();` : ''}${rewriter.opening(node)}${notes.join()};`;
  rewriter.wrap(body, `{${first}`, `${comingRound(rewriter, path)}}`);
  if (node.type !== 'ForOfStatement' || !isHoisted(node, path.at(-2))) return;
  const head = text.slice(node.start, right.start);
  text.overwrite(node.start, right.start, '{const $each=');
  text.appendLeft(right.end, `;${head}$each`).appendLeft(node.end, '}');
}

export function rewriteContinue(rewriter: Rewriter, node: ContinueStatement, path: Path): void {
  const own = ownPath(path);
  const labelled = own.findLastIndex(
    (one) => one.type === 'LabeledStatement' && one.label.name === node.label?.name,
  );
  const loop = node.label ? own.slice(labelled).find(isLoop) : own.findLast(isLoop);
  if (loop && 'left' in loop)
    rewriter.wrap(node, `{${comingRound(rewriter, path.slice(0, path.indexOf(loop) + 1))}`, '}');
}

export function rewriteCatch(rewriter: Rewriter, node: CatchClause, path: Path): void {
  const notes = node.param ? declarations(rewriter, node.param, node) : [];
  const step = rewriter.step(rewriter.placeOf(node, path), path);
  rewriter.line(
    node.body,
    `${RECORDER}.caught();${rewriter.opening(node)}${[...notes, step].join()};`,
  );
}
