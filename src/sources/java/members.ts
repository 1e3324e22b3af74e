import type { Operation, Visibility } from '../class-model.ts';
import type { Field } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';

const FIELDS = ['field_declaration', 'constant_declaration', 'local_variable_declaration'];
const CONSTRUCTORS = ['constructor_declaration', 'compact_constructor_declaration'];
const METHODS = ['method_declaration', 'annotation_type_element_declaration'];

export const hasModifier = (node: Syntax, word: string): boolean =>
  !!node.child('modifiers')?.has(word);

/** On one line, without comments and annotations. */
export function typeText(type: Syntax | undefined): string {
  return (type?.text ?? '')
    .replace(/\/\*[^]*?\*\/|\/\/.*|@[\w.]+(\([^)]*\))?/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?([<[\].]) ?| (>)/g, '$1$2')
    .replace(/ ?, ?/g, ', ')
    .trim();
}

export function membersOf(type: Syntax): Syntax[] {
  const { children } = type.field('body') ?? type;
  return children.flatMap((node) => (node.is('enum_body_declarations') ? node.children : [node]));
}

const isInterface = (type: Syntax): boolean =>
  type.is('interface_declaration', 'annotation_type_declaration');

function visibilityOf(member: Syntax, type: Syntax): Visibility {
  const isOfEnum = type.is('enum_declaration') && member.is(...CONSTRUCTORS);
  if (hasModifier(member, 'private') || isOfEnum) return '-';
  if (hasModifier(member, 'public') || isInterface(type)) return '+';
  return hasModifier(member, 'protected') ? '#' : '~';
}

function parametersOf(node: Syntax): Operation['parameters'] {
  return (node.field('parameters')?.children ?? []).flatMap((one) => {
    if (one.is('formal_parameter'))
      return { name: one.field('name')?.text ?? '', type: declaredType(one, one) };
    if (!one.is('spread_parameter')) return [];
    const [type, declarator] = one.children.slice(-2);
    return { name: declarator?.text ?? '', type: `${typeText(type)}...` };
  });
}

/** Brackets may follow the name, as in `String args[]`. */
const declaredType = (declaration: Syntax, named: Syntax): string =>
  typeText(declaration.field('type')) + typeText(named.field('dimensions'));

export function fieldsOf(type: Syntax, className: string, members: readonly Syntax[]): Field[] {
  const constants = members
    .filter((member) => member.is('enum_constant'))
    .map((member) => member.field('name')?.text ?? '')
    .map((name): Field => ({ name, type: '', visibility: '+', isStatic: false }));
  // A chain of objects of one class has an end.
  const isOwnKind = (text: string): boolean => text.replace(/<.*/, '') === className;
  const components = parametersOf(type).map(({ name, type: text }): Field => ({
    name,
    type: text.replace(/\.\.\.$/, '[]'),
    visibility: '-',
    isStatic: false,
    isOptional: isOwnKind(text),
  }));
  const mayBeNull = nullabilityIn(type, members);
  const declared = members
    .filter((member) => member.is(...FIELDS))
    .flatMap((member) =>
      member.children
        .filter((one) => one.is('variable_declarator'))
        .map((declarator): Field => {
          const text = declaredType(member, declarator);
          const isStatic = hasModifier(member, 'static') || isInterface(type);
          return {
            name: declarator.field('name')?.text ?? '',
            type: text,
            visibility: visibilityOf(member, type),
            isStatic,
            isOptional: mayBeNull(declarator) || (isOwnKind(text) && !isStatic),
          };
        }),
    );
  return [...constants, ...components, ...declared];
}

/** A field holds exactly one object where each constructor leaves it set, and its class never sets it to null. */
function nullabilityIn(type: Syntax, members: readonly Syntax[]): (declarator: Syntax) => boolean {
  const storesIn = (node: Syntax): Syntax[] =>
    node.descendants().filter((one) => one.is('assignment_expression'));
  const targetOf = (store: Syntax): string | undefined =>
    store.field('left')?.text.replace(/^this\./, '');
  const cleared = storesIn(type)
    .filter((store) => store.field('right')?.is('null_literal'))
    .map(targetOf);
  const setByEach = members
    .filter((member) => member.is(...CONSTRUCTORS))
    .filter(
      (one) => !/^this\b/.test(one.field('body')?.children[0]?.field('constructor')?.text ?? ''),
    )
    .map((constructor) => storesIn(constructor).map(targetOf));
  return (declarator) => {
    const name = declarator.field('name')?.text;
    const isSet =
      declarator.field('value')?.is('null_literal') === false ||
      (setByEach.length > 0 && setByEach.every((names) => names.includes(name)));
    return !isSet || cleared.includes(name);
  };
}

export function operationsOf(
  type: Syntax,
  className: string,
  members: readonly Syntax[],
): Operation[] {
  return members
    .filter((member) => member.is(...CONSTRUCTORS, ...METHODS))
    .map((member) => ({
      name: member.is(...CONSTRUCTORS) ? className : (member.field('name')?.text ?? ''),
      type: declaredType(member, member),
      visibility: visibilityOf(member, type),
      isStatic: hasModifier(member, 'static'),
      parameters: parametersOf(member.is('compact_constructor_declaration') ? type : member),
      isAbstract: hasModifier(member, 'abstract') || (isInterface(type) && !member.field('body')),
    }));
}
