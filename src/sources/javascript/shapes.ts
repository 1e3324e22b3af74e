import type { Syntax } from '../syntax-node.ts';

export const CLASSES = ['class_declaration', 'abstract_class_declaration', 'class'];

export const isFunction = (node: Syntax): boolean =>
  node.is(
    'function_declaration',
    'generator_function_declaration',
    'function_expression',
    'generator_function',
    'arrow_function',
    'method_definition',
  );

/** The function or class whose `this` a node sees. */
export const thisScopeOf = (node: Syntax): Syntax | undefined =>
  node.around((one) => (isFunction(one) && !one.is('arrow_function')) || one.is(...CLASSES));

export function keyOf(node: Syntax | undefined): string | undefined {
  if (node?.is('member_expression')) return node.field('property')?.text;
  if (node?.is('string')) return node.text.slice(1, -1);
  return node?.is('number') || node?.type.endsWith('identifier') ? node.text : undefined;
}

/** What a value is declared as, assigned to or listed under. */
export function holderOf({ parent, role }: Syntax): Syntax | undefined {
  if (role === 'right' && parent?.is('assignment_expression')) return parent.field('left');
  return role === 'value' ? (parent?.field('name') ?? parent?.field('key')) : undefined;
}

/** A function's or a class's own name, or else that of what holds it, as the recorder names them. */
export function nameOf(node: Syntax): string | undefined {
  const unnamed = isFunction(node) ? 'anonymous' : 'Unnamed';
  const isDefault = node.parent?.is('export_statement');
  return keyOf(node.field('name')) ?? keyOf(holderOf(node)) ?? (isDefault ? unnamed : undefined);
}

export function parametersOf(node: Syntax): Syntax[] {
  const only = node.field('parameter');
  return (only ? [only] : (node.field('parameters')?.children ?? [])).filter(
    (one) => !one.is('ERROR') && !one.field('pattern')?.is('this'),
  );
}

export const patternOf = (parameter: Syntax): Syntax => parameter.field('pattern') ?? parameter;

/** `x`, `...rest` or `{x, y}`, without defaults. */
export function patternText(node: Syntax): string {
  const inner = (): string => node.children.map(patternText).join(', ');
  if (node.is('object_pattern')) return `{${inner()}}`;
  if (node.is('array_pattern')) return `[${inner()}]`;
  const part = node.field('left') ?? (node.is('pair_pattern') ? node.field('value') : undefined);
  return part ? patternText(part) : node.text;
}

/** `Node` for `Node`, `trees.Node` and `Node<T>`. */
export const classNameIn = (node: Syntax | undefined): string =>
  /([^.<]*)(<|$)/.exec(node?.text ?? '')?.[1]?.trim() ?? '';
