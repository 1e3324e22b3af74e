import type { AnyNode, Program } from 'acorn';
import { childrenOf, nameOf, namesIn } from './edits.ts';
import type { ClassOutline } from './trace.ts';

/** The class that holds every function which is no method. guest/runtime.ts names it too. */
const PROGRAM = 'Program';

export type FunctionNode = Extract<
  AnyNode,
  { type: 'FunctionDeclaration' | 'FunctionExpression' | 'ArrowFunctionExpression' }
>;

export const isFunction = (node: AnyNode): node is FunctionNode =>
  /Function(Declaration|Expression)$/.test(node.type);

export function functionName(node: FunctionNode, parent: AnyNode | undefined): string {
  const holder =
    parent &&
    ('key' in parent
      ? parent.key
      : parent.type === 'VariableDeclarator'
        ? parent.id
        : parent.type === 'AssignmentExpression'
          ? parent.left
          : undefined);
  return node.id?.name ?? nameOf(holder) ?? `anonymous${node.loc?.start.line}`;
}

/** A program's classes, for its class diagram. */
export function outlineOf(program: Program): ClassOutline[] {
  const loose: ClassOutline = { name: PROGRAM, fields: [], methods: [] };
  const classes = [loose];
  const visit = (
    node: AnyNode,
    parent: AnyNode | undefined,
    around: ClassOutline | undefined,
  ): void => {
    let owner = around;
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') {
      const name =
        node.id?.name ??
        (parent?.type === 'VariableDeclarator' ? nameOf(parent.id) : undefined) ??
        'Unnamed';
      classes.push((owner = { name, parent: nameOf(node.superClass), fields: [], methods: [] }));
    }
    if (isFunction(node))
      (parent?.type === 'MethodDefinition' && owner ? owner : loose).methods.push({
        name: functionName(node, parent),
        parameters: node.params.flatMap(namesIn),
      });
    const isOwnField =
      node.type === 'AssignmentExpression' &&
      node.left.type === 'MemberExpression' &&
      node.left.object.type === 'ThisExpression';
    const field =
      node.type === 'PropertyDefinition'
        ? nameOf(node.key)
        : isOwnField
          ? nameOf(node.left)
          : undefined;
    if (field && owner && !owner.fields.includes(field)) owner.fields.push(field);
    for (const child of childrenOf(node)) visit(child, node, owner);
  };
  visit(program, undefined, undefined);
  return classes.filter((one) => one !== loose || one.methods.length > 0);
}
