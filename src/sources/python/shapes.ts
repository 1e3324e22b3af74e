import type { Syntax } from '../syntax-node.ts';

export const isClass = (node: Syntax): boolean => node.is('class_definition');

export const isFunction = (node: Syntax): boolean => node.is('function_definition');

export const isScope = (node: Syntax): boolean => isClass(node) || isFunction(node) || !node.parent;

/** The function, class or module that a node is directly in. */
export const scopeOf = (node: Syntax): Syntax => node.around(isScope) ?? node;

export const nameOf = (node: Syntax): string => node.field('name')?.text ?? '';

/** `ABC` of `abc.ABC`, `Generic` of `Generic[T]` and `dataclass` of `dataclass(frozen=True)`. */
export const headOf = (node: Syntax | undefined): string =>
  (node?.text ?? '').replace(/[[(][^]*/, '').replace(/.*[.@]/, '');

export function decoratorsOf({ parent }: Syntax): string[] {
  if (!parent?.is('decorated_definition')) return [];
  return parent.children.filter((node) => node.is('decorator')).map(headOf);
}

export interface Parameter {
  readonly node: Syntax;
  /** With its stars. */
  readonly name: string;
}

/** Without a method's `self` or `cls`. */
export function parametersOf(routine: Syntax): Parameter[] {
  const all = (routine.field('parameters')?.children ?? [])
    .filter((node) => !node.is('positional_separator', 'keyword_separator'))
    .map((node) => ({ node, name: /^[^\s:=]*/.exec(node.text)?.[0] ?? '' }));
  return selfOf(routine) === undefined ? all : all.slice(1);
}

/** What a method calls its object, or its class. */
export function selfOf(routine: Syntax): string | undefined {
  if (!isFunction(routine) || !isClass(scopeOf(routine))) return undefined;
  if (decoratorsOf(routine).includes('staticmethod')) return undefined;
  return /^[^\s:=*]+/.exec(routine.field('parameters')?.children[0]?.text ?? '')?.[0];
}

/** An annotation on one line, without the quotes of a forward reference. */
export function annotationText(annotation: Syntax | undefined): string | undefined {
  return annotation?.text
    .replace(/Literal\[[^\]]*\]|["']|#.*/g, (found) => (found.startsWith('L') ? found : ''))
    .replace(/\s+/g, ' ')
    .replace(/(?<=\[) |,? (?=\])/g, '')
    .replace(/^(?:\w+\.)?(?:ClassVar|Final)(?:\[(.*)\])?$/, '$1');
}

/** Each place that an assignment or a loop stores into: `a` and `self.b` of `a, self.b = …`. */
export function targetsIn(pattern: Syntax | undefined): Syntax[] {
  if (!pattern) return [];
  return isTuple(pattern) ? pattern.children.flatMap(targetsIn) : [pattern];
}

export const isTuple = (node: Syntax): boolean =>
  node.is('pattern_list', 'tuple_pattern', 'list_pattern', 'expression_list', 'tuple');

export const basesOf = (type: Syntax): string[] =>
  (type.field('superclasses')?.children ?? [])
    .filter((base) => !base.is('keyword_argument'))
    .map(headOf);

export const isEnum = (type: Syntax): boolean =>
  basesOf(type).some((base) => /^(Int|Str)?(Enum|Flag)$/.test(base));

export const isProperty = (node: Syntax): boolean =>
  decoratorsOf(node).some((name) => name.endsWith('property'));
