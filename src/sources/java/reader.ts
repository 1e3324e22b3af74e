import type { ClassInfo } from '../class-model.ts';
import type { Declaration, ParsedFile, Reader } from '../declarations.ts';
import { importsOf } from '../imports.ts';
import type { Syntax } from '../syntax-node.ts';
import { fieldsOf, hasModifier, membersOf, operationsOf, typeText } from './members.ts';
import { mentionsIn } from './mentions.ts';
import { outlineOf, qualified, stemOf } from './outline.ts';

const KINDS: Readonly<Record<string, ClassInfo['kind']>> = {
  class_declaration: 'class',
  record_declaration: 'class',
  interface_declaration: 'interface',
  annotation_type_declaration: 'interface',
  enum_declaration: 'enumeration',
};

/** An anonymous class has no box, and what it uses counts for the class around it. */
export const reader: Reader = {
  grammar: 'java',
  declarationsIn(files) {
    const known = new Set(
      files
        .map(outlineOf)
        .flatMap(({ home, types }) => types.flatMap((type) => [type, qualified(home, type)])),
    );
    return files.flatMap((file) => {
      const common = {
        file: file.name,
        imports: importsOf(file, files, mentionsIn),
        strangers: strangersIn(file, known),
      };
      return [...nodesByType(file)].map(([type, nodes]) => ({
        ...common,
        ...declarationOf(type, file),
        ...namesAmong(nodes),
      }));
    });
  },
};

/** A compact source file is itself a class. */
const isType = (node: Syntax): boolean =>
  node.parent ? node.is(...Object.keys(KINDS)) : !!node.child('method_declaration');

const nameOf = (type: Syntax, file: ParsedFile): string =>
  type.field('name')?.text ?? stemOf(file.name);

/** The last part of a type's name, without its arguments. */
const simpleName = (type: Syntax): string => typeText(type).replace(/<.*|.*?\./g, '');

function nodesByType({ root }: ParsedFile): Map<Syntax, Syntax[]> {
  const within = new Map<Syntax, Syntax[]>();
  for (const node of root.descendants()) {
    const type = isType(node) ? node : node.around(isType);
    if (type === node) within.set(node, []);
    else if (type) within.get(type)?.push(node);
  }
  return within;
}

function declarationOf(
  type: Syntax,
  file: ParsedFile,
): Omit<Declaration, 'file' | 'imports' | 'uses' | 'mentions'> {
  const name = nameOf(type, file);
  const kind = KINDS[type.type] ?? 'class';
  const outer = type.around(isType);
  const parameters = type.field('type_parameters');
  const parents = (part: string): string[] =>
    (type.child(part)?.child('type_list') ?? type.child(part))?.children.map(simpleName) ?? [];
  const extended = [...parents('superclass'), ...parents('extends_interfaces')];
  const members = membersOf(type);
  return {
    name,
    kind: kind === 'class' && hasModifier(type, 'abstract') ? 'abstract' : kind,
    typeParameters: parameters && typeText(parameters),
    stereotypes: [
      ...(hasModifier(type, 'sealed') ? ['sealed'] : []),
      ...(type.is('record_declaration') ? ['record'] : []),
      ...(type.is('annotation_type_declaration') ? ['annotation'] : []),
    ],
    outer: outer && nameOf(outer, file),
    parents: [
      ...extended.map((parent) => ({ kind: 'extends' as const, name: parent })),
      ...parents('super_interfaces').map((face) => ({ kind: 'implements' as const, name: face })),
    ],
    attributes: fieldsOf(type, name, members),
    operations: operationsOf(type, name, members),
  };
}

function namesAmong(nodes: readonly Syntax[]): Pick<Declaration, 'uses' | 'mentions'> {
  const made = nodes.flatMap((node) =>
    node.is('object_creation_expression') ? (node.field('type') ?? []) : [],
  );
  // `Sorter.sort(items)` and `Node::new` name a class as if it were a variable.
  const called = nodes.filter(
    (node) =>
      node.is('identifier') &&
      (node.role === 'object' ? node.parent?.is('method_invocation') : isReferredTo(node)),
  );
  const named = nodes.filter(
    (node) =>
      (node.is('type_identifier') && !node.around((one) => one.is('permits'))) ||
      (node.is('identifier') && node.role === 'object'),
  );
  return { uses: [...made, ...called].map(simpleName), mentions: named.map(({ text }) => text) };
}

const isReferredTo = (node: Syntax): boolean =>
  !!node.parent?.is('method_reference') && node.parent.children[0] === node;

/** `java.util.List` and `Map.Entry` are not the program's own `List` and `Entry`. */
function strangersIn(file: ParsedFile, known: ReadonlySet<string>): string[] {
  const { imports, names } = outlineOf(file);
  const lastOf = (name: string): string => name.replace(/.*\./, '');
  const onlyQualified = file.root
    .descendants()
    .filter((node) => node.is('scoped_type_identifier'))
    .map(typeText)
    .filter((name) => !names.includes(lastOf(name)));
  return [...imports, ...onlyQualified].filter((name) => !known.has(name)).map(lastOf);
}
