import { fromTop } from '../../machines/kit/stack.ts';
import { isReference } from './memory.ts';
import type { Address, Cell, Datum, Frame, Memory, Thing } from './memory.ts';

export interface Variable extends Cell {
  readonly name: string;
  readonly address: Address;
}

function listed(id: number, fields: Thing['fields'] | undefined): Variable[] {
  return [...(fields ?? [])].map(([name, cell]) => ({
    ...cell,
    name,
    address: { id, part: 'fields', key: name },
  }));
}

/** The variables of an open call, or of the one that the step ends. */
export function variablesOf({ things, leaving, isBlind }: Memory, { id }: Frame): Variable[] {
  if (isBlind) return [];
  return listed(id, (leaving?.frame.id === id ? leaving.thing : things.get(id))?.fields);
}

/** A call, with its variables as the fields of a thing. */
export interface Call {
  readonly frame: Frame;
  readonly thing: Thing;
}

/** The call that the step ends, if any, and then the open ones from the innermost out. */
export function* callsOf({ things, frames, leaving }: Memory): Generator<Call> {
  if (leaving?.thing) yield { frame: leaving.frame, thing: leaving.thing };
  for (const frame of fromTop(frames)) {
    const thing = things.get(frame.id);
    if (thing) yield { frame, thing };
  }
}

/** Every file's top-level variables, and every class's statics. A name that two files have says whose it is. */
export function globalsOf({ roots, things, isBlind }: Memory): Variable[] {
  const all = (isBlind ? [] : [...fromTop(roots)].reverse()).flatMap((id) => {
    const root = things.get(id);
    return root ? listed(id, root.fields).map((variable) => ({ variable, type: root.type })) : [];
  });
  const uses = new Map<string, number>();
  for (const { variable, type } of all)
    if (type.kind === 'module') uses.set(variable.name, (uses.get(variable.name) ?? 0) + 1);
  return all.map(({ variable, type: { kind, name } }) => {
    if (kind !== 'module') return { ...variable, name: `${name}.${variable.name}` };
    return uses.get(variable.name) === 1
      ? variable
      : { ...variable, name: `${name}:${variable.name}` };
  });
}

/** The values that a thing holds, keys included. */
export function* valuesIn({ fields, items, entries, type }: Thing): Generator<Datum> {
  for (const { value } of fields.values()) yield value;
  for (const { value } of items) yield value;
  for (const { key, value } of entries.values()) yield* type.kind === 'map' ? [key, value] : [key];
}

/** The objects that some values lead to, the nearest first. */
export function reachedFrom({ things }: Memory, values: Iterable<Datum>): Set<Thing> {
  const reached = new Set<Thing>();
  const reach = (all: Iterable<Datum>): void => {
    for (const value of all) {
      const thing = isReference(value) && things.get(value.ref);
      if (thing) reached.add(thing);
    }
  };
  reach(values);
  for (const thing of reached) reach(valuesIn(thing));
  return reached;
}
