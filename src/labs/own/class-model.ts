import type {
  Attribute,
  ClassInfo,
  ClassModel,
  Operation,
  Relation,
} from '../../diagrams/class/model.ts';
import type { Definition } from './find-definition.ts';
import { childrenOf, classNameOf, eventsOf, familyOf } from './machines.ts';
import { sourceOf } from './simulation/watch-classes.ts';
import { isActor } from './values.ts';

type Class = NonNullable<Definition['classes']>[number];

const MOST_OBJECTS = 10_000;

/**
 * Each machine as a class whose operations are its events, and the teacher's own classes. Types are
 * gone by the time a module runs, so attributes and associations are read from the objects in `context`.
 */
export function classModelOf(definition: Definition, name: string, context: object): ClassModel {
  const { machine: root, classes: own = [] } = definition;
  const family = familyOf(root, name);
  const objects = objectsIn(context);
  const classes = new Map<string, ClassInfo>();
  const relations: Relation[] = [];
  const add = (from: string, sample: object, operations: Operation[]): void => {
    const attributes: Attribute[] = [];
    for (const [role, value] of Object.entries(sample) as [string, unknown][]) {
      const items = itemsOf(value);
      const held = own.findLast((type) => (items ?? [value]).some((item) => item instanceof type));
      if (held)
        relations.push({
          kind: 'association',
          from,
          to: held.name,
          role,
          multiplicity: items ? '*' : '1',
        });
      else attributes.push({ name: role, type: typeOf(value), visibility: '+', isStatic: false });
    }
    classes.set(from, { name: from, kind: 'class', attributes, operations });
  };

  for (const [machine, machineName] of family) {
    const from = classNameOf(machineName);
    const written: unknown = machine.config.context;
    const sample = machine === root ? context : typeof written === 'object' ? written : undefined;
    add(
      from,
      sample ?? {},
      eventsOf(machine).map((event) => operationOf(event, [])),
    );
    for (const child of new Set(childrenOf(machine).map(([, one]) => one)))
      relations.push({ kind: 'dependency', from, to: classNameOf(family.get(child) ?? '') });
  }
  for (const type of own) {
    const sample = objects.find((object) => object.constructor === type);
    add(type.name, sample ?? {}, operationsOf(type));
    const parent = own.find((other) => other === Object.getPrototypeOf(type));
    if (parent) relations.push({ kind: 'extends', from: type.name, to: parent.name });
  }
  return { classes: [...classes.values()], relations };
}

function operationOf(name: string, names: readonly string[]): Operation {
  const parameters = names.map((one) => ({ name: one, type: '' }));
  return { name, parameters, type: '', visibility: '+', isStatic: false, isAbstract: false };
}

function operationsOf(type: Class): Operation[] {
  const members = Object.entries(Object.getOwnPropertyDescriptors(type.prototype as object));
  return members.flatMap(([name, { value }]) => {
    if (name === 'constructor' || typeof value !== 'function') return [];
    const list = /\(([^)]*)\)/.exec(sourceOf(value as object))?.[1] ?? '';
    return [
      operationOf(
        name,
        list.split(',').flatMap((part) => /[\p{L}\p{N}_$]+/u.exec(part) ?? []),
      ),
    ];
  });
}

function itemsOf(value: unknown): unknown[] | undefined {
  const isMany = Array.isArray(value) || value instanceof Set || value instanceof Map;
  if (isMany) return [...(value as unknown[]).values()];
  return (value as object | undefined)?.constructor === Object
    ? Object.values(value as object)
    : undefined;
}

function typeOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return typeof value;
  if (!Array.isArray(value))
    return isActor(value) ? 'Actor' : ((value.constructor as Class | undefined)?.name ?? '');
  const item = Array.isArray(value[0]) ? 'Array' : typeOf(value[0]);
  return item ? `${item}[]` : 'Array';
}

function objectsIn(context: object): object[] {
  const found = new Set([context]);
  for (const object of found) {
    if (found.size > MOST_OBJECTS) break;
    for (const item of itemsOf(object) ?? (Object.values(object) as unknown[]))
      if (typeof item === 'object' && item !== null && !isActor(item)) found.add(item);
  }
  return [...found];
}
