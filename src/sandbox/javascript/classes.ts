import type { AnyNode } from 'acorn';
import { className } from './naming.ts';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { isClass, isFunction, nameOf } from './syntax.ts';
import type { ClassNode, Path } from './syntax.ts';

/** The constructor that a class has without saying so, written out so that its objects are seen to be made. */
function impliedConstructor(rewriter: Rewriter, node: ClassNode, name: string): string {
  const kind = node.superClass ? 'derived' : 'constructor';
  const id = rewriter.plan.addRoutine(
    { name, owner: name, parameters: [], markers: [] },
    {
      name,
      kind,
      place: rewriter.placeOf(node, []),
      names: ['this'],
      namesakes: [],
      firstInBlock: 1,
    },
  );
  const spy = rewriter.spy?.(undefined, []) ?? '';
  const enter = `${spy};const $frame=${RECORDER}.enter(${id},new.target,[${node.superClass ? 'void 0' : 'this'}]);`;
  const body = node.superClass ? '$frame.made(super(...$values,...$frame.toSuper()))' : '';
  return `constructor(...$values){${enter}try{${body}}catch($error){throw $frame.threw($error)}finally{$frame.leave()}}`;
}

/** Fields are defined with no assignment, and private ones can be read only from inside their class. */
export function rewriteClass(rewriter: Rewriter, node: ClassNode, path: Path): void {
  const { body } = node;
  const hasConstructor = body.body.some((one) => 'kind' in one && one.kind === 'constructor');
  const fields = body.body.filter((member) => member.type === 'PropertyDefinition');
  const readers = fields
    .filter(({ key }) => key.type === 'PrivateIdentifier')
    .map(({ key }) => nameOf(key))
    .map((name) => `["${name}",(object)=>${name} in object?[object.${name}]:[]]`);
  rewriter.line(
    body,
    [
      readers.length > 0 ? `static{${RECORDER}.privates(this,[${readers.join()}])}` : '',
      hasConstructor ? '' : impliedConstructor(rewriter, node, className(path)),
      fields.some((field) => !field.static) ? `#$chalk=${RECORDER}.touch(this);` : '',
    ].join(''),
  );
}

/** The names of the classes and functions that a top-level statement declares. Their own fields are statics. */
export function staticHoldersIn(statement: AnyNode): string[] {
  const node = ('declaration' in statement && statement.declaration) || statement;
  if (node.type === 'ClassDeclaration' || node.type === 'FunctionDeclaration')
    return node.id ? [node.id.name] : [];
  if (node.type !== 'VariableDeclaration' || node.kind !== 'const') return [];
  return node.declarations.flatMap(({ id, init }) =>
    id.type === 'Identifier' && init && (isClass(init) || isFunction(init)) ? id.name : [],
  );
}
