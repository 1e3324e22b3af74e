import type { Operation, Visibility } from '../class-model.ts';
import type { Field } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import type { Classes } from './classes.ts';
import type { Flow } from './flow.ts';
import { decoratorsOf, isClass, isEnum, isFunction, isProperty } from './shapes.ts';
import { nameOf, parametersOf, scopeOf } from './shapes.ts';

const SPECIAL = /^__.*__$/;

function visibilityOf(name: string): Visibility {
  if (SPECIAL.test(name) || !name.startsWith('_')) return '+';
  return name.startsWith('__') ? '-' : '#';
}

export function fieldsOf(type: Syntax, classes: Classes, flow: Flow): Field[] {
  const members = classes.membersOf(type);
  return [...members].flatMap(([name, nodes]): Field[] => {
    const common = { name, visibility: visibilityOf(name), isStatic: false };
    const getter = nodes.find(isProperty);
    if (getter) {
      const isDerived = [`_${name}`, `__${name}`].some((kept) => members.has(kept));
      return [{ ...common, type: flow.typeOf(getter), isDerived }];
    }
    if (nodes.some(isFunction) || SPECIAL.test(name)) return [];
    const inBody = nodes.find((node) => isClass(scopeOf(node)));
    // An heir that sets its parent's field declares nothing.
    if (!inBody && classes.keeperOf(type, name) !== type) return [];
    if (isEnum(type) && inBody?.field('right')) return [{ ...common, type: '' }];

    const annotation = inBody?.field('type')?.text;
    const isShared = annotation
      ? annotation.includes('ClassVar')
      : nodes.every((node) => node.is('assignment') && isClass(scopeOf(node)));
    const isSetAtFirst = nodes.some(
      (node) => node === inBody || /^__(post_)?init__$/.test(nameOf(scopeOf(node))),
    );
    const text = flow.typeOf(type, name);
    return [{ ...common, type: text, isStatic: isShared, isOptional: !isSetAtFirst }];
  });
}

/** The last of a name has the body, and those before it are overloads. */
export function methodsOf(type: Syntax, classes: Classes, flow: Flow): Operation[] {
  return [...classes.membersOf(type).values()]
    .filter((nodes) => !nodes.some(isProperty))
    .flatMap((nodes) => nodes.findLast(isFunction) ?? [])
    .map((method) => operationOf(method, flow));
}

export function operationOf(routine: Syntax, flow: Flow): Operation {
  const [name, decorators] = [nameOf(routine), decoratorsOf(routine)];
  return {
    name,
    type: name === '__init__' ? '' : flow.typeOf(routine),
    visibility: visibilityOf(name),
    isStatic: decorators.includes('staticmethod') || decorators.includes('classmethod'),
    parameters: parametersOf(routine).map((one) => ({
      name: one.name,
      type: flow.typeOf(routine, one.name),
    })),
    isAbstract: decorators.includes('abstractmethod'),
  };
}
