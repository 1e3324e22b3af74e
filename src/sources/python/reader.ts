import { distinct } from '../choosing.ts';
import type { ClassInfo } from '../class-model.ts';
import type { Declaration, Reader } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import { Classes } from './classes.ts';
import type { Module } from './classes.ts';
import { calledName, Flow } from './flow.ts';
import { fieldsOf, methodsOf, operationOf } from './members.ts';
import { basesOf, decoratorsOf, headOf, isClass, isEnum, isFunction } from './shapes.ts';
import { nameOf, scopeOf } from './shapes.ts';

/** These say what kind of class it is, which its box shows in other ways. */
const MARKERS = /^(object|ABC|Protocol|Generic|NamedTuple|TypedDict|(Int|Str)?(Enum|Flag))$/;

/** A module has a box for the functions that are no methods, and for what its top level makes. */
export const reader: Reader = {
  grammar: 'python',
  declarationsIn(files) {
    const classes = new Classes(files);
    const flow = new Flow(classes);
    return classes.modules.flatMap((module) => declarationsOf(module, classes, flow));
  },
};

function declarationsOf(module: Module, classes: Classes, flow: Flow): Declaration[] {
  const { name: file, nodes, imports, strangers, aliases } = module;
  const realName = (name: string): string => aliases.get(name) ?? name;
  const within = new Map<Syntax | undefined, Syntax[]>();
  for (const node of nodes) {
    const type = node.around(isClass);
    if (!within.get(type)?.push(node)) within.set(type, [node]);
  }
  const common = (type?: Syntax): Omit<Declaration, keyof ClassInfo | 'parents'> => ({
    file,
    imports,
    strangers,
    uses: (within.get(type) ?? [])
      .flatMap((node) => usedBy(node, classes))
      .filter((name) => type ?? name !== file),
    mentions: (type ? (within.get(type) ?? []) : [])
      .filter((node) => node.is('identifier', 'string_content') && !!node.around(isTelling))
      .map(({ text }) => realName(text)),
  });
  const boxes = nodes.filter(isClass).map((type): Declaration => {
    const operations = methodsOf(type, classes, flow);
    const outer = type.around(isClass);
    return {
      ...common(type),
      name: nameOf(type),
      kind: kindOf(type, classes),
      typeParameters: typeParametersOf(type),
      stereotypes: [...decoratorsOf(type), ...basesOf(type)].filter((word) =>
        /^(dataclass|NamedTuple|TypedDict)$/.test(word),
      ),
      outer: outer && nameOf(outer),
      parents: basesOf(type).flatMap((base) => {
        const parent = classes.definitionOf(base, type);
        if (!parent && MARKERS.test(base)) return [];
        const isKept = !!parent && isProtocol(parent) && !isProtocol(type);
        return { kind: isKept ? 'implements' : 'extends', name: realName(base) };
      }),
      attributes: fieldsOf(type, classes, flow),
      operations,
    };
  });
  const functions = nodes.filter((node) => isFunction(node) && !node.around(isClass));
  const operations = distinct(functions, nameOf).map((routine) => ({
    ...operationOf(routine, flow),
    ...(scopeOf(routine).parent && { visibility: '-' as const }),
  }));
  return [
    ...boxes,
    { ...common(), name: file, kind: 'module', parents: [], attributes: [], operations },
  ];
}

/** Where a name may be a class's: in an annotation, before a dot, or where a class is raised or tested for. */
const isTelling = (node: Syntax): boolean =>
  node.is('type', 'attribute', 'raise_statement', 'except_clause', 'class_pattern') ||
  (node.is('call') && calledName(node) === 'isinstance');

const isProtocol = (type: Syntax): boolean => basesOf(type).includes('Protocol');

function kindOf(type: Syntax, classes: Classes): ClassInfo['kind'] {
  if (isEnum(type)) return 'enumeration';
  if (isProtocol(type)) return 'interface';
  const names = classes.lineageOf(type).flatMap((one) => [...classes.membersOf(one).keys()]);
  const isUnfinished = names.some((name) => {
    const nearest = classes.lineageOf(type).find((one) => classes.membersOf(one).has(name)) ?? type;
    const [member] = classes.membersOf(nearest).get(name) ?? [];
    return !!member && decoratorsOf(member).includes('abstractmethod');
  });
  const isMarked = /\bABC(Meta)?\b/.test(type.field('superclasses')?.text ?? '');
  return isMarked || isUnfinished ? 'abstract' : 'class';
}

function typeParametersOf(type: Syntax): string | undefined {
  const generic = type
    .field('superclasses')
    ?.children.find((base) => base.is('subscript') && /^(Generic|Protocol)$/.test(headOf(base)));
  const written = type.field('type_parameters')?.text ?? generic?.text.replace(/^[^[]*/, '');
  return written?.replace(/\s+/g, ' ');
}

/** The class that a call makes an object of or is made on, or the module whose function it calls. */
function usedBy(node: Syntax, classes: Classes): string[] {
  if (!node.is('call')) return [];
  const object = node.field('function')?.field('object');
  const before = object && classes.definitionOf(headOf(object), node);
  const definition =
    before && isClass(before) ? before : classes.definitionOf(calledName(node), node);
  if (!definition) return [];
  if (isClass(definition)) return [nameOf(definition)];
  const { name } = classes.moduleAround(definition);
  const module = object && (classes.moduleAround(node).aliases.get(object.text) ?? headOf(object));
  return !module || name.split(/[/.]/).includes(module) ? [name] : [];
}
