import { distinct } from '../choosing.ts';
import type { Operation, Visibility } from '../class-model.ts';
import type { Declaration, Field, ParsedFile, Reader } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import { isAccessor } from './boxes.ts';
import type { Box, Member } from './boxes.ts';
import { Flow } from './flow.ts';
import { Names } from './names.ts';
import {
  classNameIn,
  isFunction,
  keyOf,
  nameOf,
  parametersOf,
  patternOf,
  patternText,
  thisScopeOf,
} from './shapes.ts';
import { hasTag, tagsOf } from './written-types.ts';

/**
 * TypeScript's grammar reads JavaScript too. An accessor is an attribute. What is tagged `@hidden`
 * is left out, and `@multiplicity 1..6` says what a type cannot.
 */
export const reader: Reader = {
  grammar: 'typescript',
  declarationsIn(files) {
    const names = new Names(files);
    const flow = new Flow(files, names);
    return files.flatMap((file) => declarationsOf(file, names, flow));
  },
};

function declarationsOf(file: ParsedFile, names: Names, flow: Flow): Declaration[] {
  const within = new Map<Box | undefined, Syntax[]>();
  for (const node of file.root.descendants()) {
    const box =
      names.ownerOf(node) ?? names.ownerOf(node.around((one) => !!names.ownerOf(one)) ?? node);
    within
      .set(box, within.get(box) ?? [])
      .get(box)
      ?.push(node);
  }
  const common = (box?: Box): Pick<Declaration, 'file' | 'imports' | 'uses' | 'mentions'> => ({
    file: file.name,
    imports: names.importsOf(file).map(({ name }) => name),
    uses: (within.get(box) ?? [])
      .flatMap((node) => usedBy(node, names))
      .filter((name) => box ?? name !== file.name),
    mentions: (within.get(box) ?? [])
      .filter(
        (node) => node.is('type_identifier') || (node.is('identifier') && node.role === 'object'),
      )
      .map(({ text }) => names.ownName(text, file)),
  });
  const boxes = names.boxes
    .filter((box) => box.file === file.name && !hasTag(box.node, 'hidden'))
    .map((box): Declaration => {
      const members = box.members.filter(
        (member) => !hasTag(member.node, 'hidden') && !isInherited(member, box, names),
      );
      const isOperation = (member: Member): boolean => !!member.signature && !isAccessor(member);
      const fields = members.filter((member) => !isOperation(member) && !hasGetter(member, box));
      // The last of a name has the body, and those before it are overloads.
      const methods = distinct(
        members.filter(isOperation).reverse(),
        ({ name, isStatic }) => `${name} ${isStatic}`,
      ).reverse();
      return {
        ...common(box),
        name: box.name,
        kind: box.kind,
        parents: box.parents.map(({ kind, name }) => ({ kind, name: names.ownName(name, file) })),
        attributes: fields.map((member) => fieldOf(member, box, flow)),
        operations: methods.map((member) => operationOf(member, flow, member.name === box.name)),
      };
    });
  const functions = functionsOf(file, names, flow);
  return [
    ...boxes,
    {
      ...common(),
      name: file.name,
      kind: 'module',
      parents: [],
      attributes: [],
      operations: functions,
    },
  ];
}

/** An heir that assigns to its parent's field declares nothing. */
const isInherited = (member: Member, box: Box, names: Names): boolean =>
  member.node.type.endsWith('assignment_expression') &&
  !member.signature &&
  names.memberOf(box, member.name) !== member;

const hasGetter = ({ name, node }: Member, { members }: Box): boolean =>
  node.has('set') && members.some((other) => other.name === name && other.node.has('get'));

function usedBy(node: Syntax, names: Names): string[] {
  if (node.is('new_expression'))
    return [names.boxCalled(classNameIn(node.field('constructor')), node)?.name ?? []].flat();
  const called = node.is('call_expression') ? node.field('function') : undefined;
  const object = called?.field('object');
  // `util.sort()`, where `util` is a whole module.
  const isOfModule = object?.is('identifier') && !names.declarationOf(object.text, node);
  const find = isOfModule ? 'imported' : called?.is('identifier') ? 'declarationOf' : undefined;
  const declared = find && names[find](keyOf(called) ?? '', node);
  const isLoose =
    declared && isFunction(declared.field('value') ?? declared) && !names.ownerOf(declared);
  return isLoose ? [names.fileOf(declared).name] : [];
}

function visibilityOf({ name, node }: Member): Visibility {
  const is = (word: string): boolean =>
    node.child('accessibility_modifier')?.text === word || hasTag(node, word);
  if (name.startsWith('#') || is('private')) return '-';
  return is('protected') ? '#' : '+';
}

function fieldOf(member: Member, box: Box, flow: Flow): Field {
  const { name, node, isStatic } = member;
  const typed = node.has('set') ? (parametersOf(node)[0] ?? node) : node;
  const scope = node.type.endsWith('assignment_expression') ? thisScopeOf(node) : undefined;
  const isSetLater = !!scope && !['constructor', box.name].includes(nameOf(scope) ?? '');
  return {
    name,
    type: box.kind === 'enumeration' ? '' : flow.typeOf(typed),
    visibility: visibilityOf(member),
    isStatic,
    isOptional: node.has('?') || isSetLater,
    multiplicity: tagsOf(node, 'multiplicity')[0]?.rest,
    isDerived:
      isAccessor(member) &&
      box.members.some((other) => [`#${name}`, `_${name}`].includes(other.name)),
  };
}

function operationOf(member: Member, flow: Flow, isConstructor = false): Operation {
  const { name, node, isStatic, signature = node } = member;
  return {
    name,
    type: isConstructor ? '' : flow.typeOf(signature),
    visibility: visibilityOf(member),
    isStatic,
    parameters: parametersOf(signature).map((one) => ({
      name: patternText(patternOf(one)),
      type: flow.typeOf(one),
    })),
    isAbstract: node.has('abstract') || (!isConstructor && hasTag(node, 'abstract')),
  };
}

/** Each function that has a name and is no method. It is public if another file could call it. */
function functionsOf({ root }: ParsedFile, names: Names, flow: Flow): Operation[] {
  const exports = root.children.filter(
    (node) => node.is('export_statement') || /^(module\.)?exports\b/.test(node.text),
  );
  const exported = new Set(
    exports
      .flatMap((node) => node.descendants())
      .filter((node) => !node.around((one) => isFunction(one) && node !== one.field('name')))
      .map(keyOf),
  );
  const operations = root.descendants().flatMap((node): Operation[] => {
    const isLoose = isFunction(node) && !names.ownerOf(node) && !node.parent?.is('class_body');
    const name = isLoose ? nameOf(node) : undefined;
    if (!name || hasTag(node, 'hidden')) return [];
    const isPublic =
      !node.around(isFunction) &&
      (exports.length === 0 || exported.has(name) || node.parent?.is('export_statement'));
    return [
      { ...operationOf({ name, node, isStatic: false }, flow), visibility: isPublic ? '+' : '-' },
    ];
  });
  return distinct(operations, ({ name }) => name);
}
