import type { AnyNode } from 'acorn';
import { givenName, isClass, nameOf } from './syntax.ts';
import type { ClassNode, FunctionNode, Path } from './syntax.ts';

export function className(path: Path): string {
  return (path.at(-1) as ClassNode).id?.name ?? givenName(path.at(-2)) ?? 'Unnamed';
}

/** A function's name, and the class or the file that the class diagram lists it in. */
export function namesOf(path: Path, file: string): { name: string; owner: string } {
  const [node, parent] = [path.at(-1) as FunctionNode, path.at(-2)];
  const name = node.id?.name ?? givenName(parent) ?? 'anonymous';
  if (parent?.type === 'MethodDefinition' || parent?.type === 'PropertyDefinition') {
    const owner = className(path.slice(0, path.findLastIndex(isClass) + 1));
    return { name: 'kind' in parent && parent.kind === 'constructor' ? owner : name, owner };
  }
  return { name, owner: file };
}

/** How an argument is shown: `{x: ${x}}` for the parameter `{x}`. */
export function templateOf(pattern: AnyNode | null): string {
  switch (pattern?.type) {
    case 'Identifier':
      return `\${${pattern.name}}`;
    case 'AssignmentPattern':
      return templateOf(pattern.left);
    case 'RestElement':
      return `...${templateOf(pattern.argument)}`;
    case 'ArrayPattern':
      return `[${pattern.elements.map(templateOf).join(', ')}]`;
    case 'ObjectPattern':
      return `{${pattern.properties.map(templateOf).join(', ')}}`;
    case 'Property':
      return `${nameOf(pattern.key) ?? '…'}: ${templateOf(pattern.value)}`;
    default:
      return '';
  }
}
