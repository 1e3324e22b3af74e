import type { AnyNode } from 'acorn';
import { RECORDER } from './rewriter.ts';
import type { Rewriter } from './rewriter.ts';
import { isClass, isFunction, nameOf } from './syntax.ts';
import type { ClassNode } from './syntax.ts';

/** Fields are defined with no assignment, and private ones can be read only from inside their class. */
export function rewriteClass(rewriter: Rewriter, { body }: ClassNode): void {
  const fields = body.body.filter((member) => member.type === 'PropertyDefinition');
  const readers = fields
    .filter(({ key }) => key.type === 'PrivateIdentifier')
    .map(({ key }) => nameOf(key))
    .map((name) => `["${name}",(object)=>${name} in object?[object.${name}]:[]]`);
  rewriter.line(
    body,
    [
      readers.length > 0 ? `static{${RECORDER}.privates(this,[${readers.join()}])}` : '',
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
