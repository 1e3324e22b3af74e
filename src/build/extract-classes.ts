import ts from 'typescript';
import type {
  Attribute,
  ClassInfo,
  ClassModel,
  Operation,
  Relation,
  Visibility,
} from '../diagrams/class/model.ts';

type Declaration = ts.ClassDeclaration | ts.InterfaceDeclaration;
type Member = ts.ClassElement | ts.TypeElement;

/**
 * Reads the class model from TypeScript source, with types as they are written. An accessor is
 * an attribute, and a `declare`d function is an operation whose body is a machine. A member
 * tagged `@hidden` is left out; `@multiplicity 1..6` says what a type cannot.
 */
export function extractClasses(sources: readonly string[]): ClassModel {
  const all = sources
    .flatMap((source) => [
      ...ts.createSourceFile('class.ts', source, ts.ScriptTarget.Latest, true).statements,
    ])
    .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
    .filter((node) => !tagOf(node, 'hidden'));
  // An interface that no class implements is only the shape of some data.
  const implemented = all
    .filter(ts.isClassDeclaration)
    .flatMap(parentsOf)
    .map(({ to }) => to);
  const declarations = all.filter(
    (node) => ts.isClassDeclaration(node) || implemented.includes(nameOf(node)),
  );
  const names = new Set(declarations.map(nameOf));

  const structural = declarations
    .flatMap((node) => [...parentsOf(node), ...associationsOf(node)])
    .filter(({ to }) => names.has(to));
  // A class that nothing holds or inherits from would float alone, so show who makes it.
  const held = new Set(
    structural.flatMap(({ kind, from, to }) => (kind === 'association' ? [to] : [from, to])),
  );
  const dependencies = declarations.flatMap(dependenciesOf).filter(({ from, to }) => {
    const inherited = structural.some(
      (other) => other.from === from && other.kind !== 'association',
    );
    return names.has(to) && !held.has(to) && from !== to && !inherited;
  });
  return { classes: declarations.map(infoOf), relations: [...structural, ...dependencies] };
}

const nameOf = (node: Declaration | Member | ts.ParameterDeclaration): string =>
  node.name?.getText().replace(/^#/, '') ?? '';
const typeText = (type: ts.TypeNode | undefined): string =>
  type
    ?.getText()
    .replace(/\breadonly /g, '')
    .replace(/\s+/g, ' ') ?? '';
const has = (node: ts.Declaration, flag: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(node) & flag) !== 0;
const tagOf = (node: ts.Node, name: string): ts.JSDocTag | undefined =>
  ts.getJSDocTags(node).find((tag) => tag.tagName.text === name);

function membersOf(node: Declaration): Member[] {
  const isComputed = ({ name }: Member): boolean =>
    name !== undefined && ts.isComputedPropertyName(name);
  return [...node.members].filter((member) => !isComputed(member) && !tagOf(member, 'hidden'));
}

function visibilityOf(member: Member): Visibility {
  if (has(member, ts.ModifierFlags.Private) || (member.name && ts.isPrivateIdentifier(member.name)))
    return '-';
  return has(member, ts.ModifierFlags.Protected) ? '#' : '+';
}

function signatureOf(member: Member): ts.SignatureDeclarationBase | undefined {
  if (
    ts.isMethodDeclaration(member) ||
    ts.isMethodSignature(member) ||
    ts.isConstructorDeclaration(member)
  )
    return member;
  const isDeclared = ts.isPropertyDeclaration(member) && has(member, ts.ModifierFlags.Ambient);
  return isDeclared && member.type && ts.isFunctionTypeNode(member.type) ? member.type : undefined;
}

function attributesOf(
  node: Declaration,
): (ts.PropertyDeclaration | ts.PropertySignature | ts.GetAccessorDeclaration)[] {
  return membersOf(node)
    .filter(
      (member) =>
        ts.isPropertyDeclaration(member) ||
        ts.isPropertySignature(member) ||
        ts.isGetAccessor(member),
    )
    .filter((member) => !signatureOf(member));
}

function infoOf(node: Declaration): ClassInfo {
  const common = (member: Member, type: ts.TypeNode | undefined): Attribute => ({
    name: ts.isConstructorDeclaration(member) ? nameOf(node) : nameOf(member),
    type: typeText(type),
    visibility: visibilityOf(member),
    isStatic: has(member, ts.ModifierFlags.Static),
  });
  const operations = membersOf(node).flatMap((member): Operation[] => {
    const signature = signatureOf(member);
    if (!signature) return [];
    const parameters = signature.parameters.map((each) => ({
      name: nameOf(each),
      type: typeText(each.type),
    }));
    return [
      {
        ...common(member, signature.type),
        parameters,
        isAbstract: has(member, ts.ModifierFlags.Abstract),
      },
    ];
  });
  const kind = ts.isInterfaceDeclaration(node)
    ? 'interface'
    : has(node, ts.ModifierFlags.Abstract)
      ? 'abstract'
      : 'class';
  return {
    name: nameOf(node),
    kind,
    // UML has no `undefined`: the association's 0..1 says that a link may be missing.
    attributes: attributesOf(node)
      .map((each) => common(each, each.type))
      .map((each) => ({ ...each, type: each.type.replace(/ \| undefined$/, '') })),
    operations,
  };
}

function parentsOf(node: Declaration): Relation[] {
  return (node.heritageClauses ?? []).flatMap(({ token, types }) =>
    types.map((type): Relation => {
      const kind = token === ts.SyntaxKind.ExtendsKeyword ? 'extends' : 'implements';
      return { kind, from: nameOf(node), to: type.expression.getText() };
    }),
  );
}

function associationsOf(node: Declaration): Relation[] {
  return attributesOf(node).flatMap((member) => {
    const type = typeText(member.type);
    const isOptional = member.questionToken !== undefined || /\b(undefined|null)\b/.test(type);
    const stated = ts.getTextOfJSDocComment(tagOf(member, 'multiplicity')?.comment);
    const multiplicity = stated ?? (/[[<]/.test(type) ? '*' : isOptional ? '0..1' : '1');
    const targets = [...new Set(type.match(/\w+/g))];
    return targets.map((to): Relation => ({
      kind: 'association',
      from: nameOf(node),
      to,
      role: nameOf(member),
      multiplicity,
    }));
  });
}

function dependenciesOf(node: Declaration): Relation[] {
  const results = membersOf(node).flatMap(
    (member) => typeText(signatureOf(member)?.type).match(/\w+/g) ?? [],
  );
  const made = [...node.getText().matchAll(/\bnew (\w+)/g)].map((match) => match[1] ?? '');
  return [...new Set([...results, ...made])].map((to) => ({
    kind: 'dependency',
    from: nameOf(node),
    to,
  }));
}
