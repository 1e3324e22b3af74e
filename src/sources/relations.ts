import { preferring } from './choosing.ts';
import { nameWithFile } from './class-model.ts';
import type { ClassInfo, ClassModel, Relation } from './class-model.ts';
import type { Declaration } from './declarations.ts';
import { multiplicityIn, namesIn } from './type-text.ts';

interface Link extends Omit<Relation, 'from' | 'to'> {
  readonly from: Declaration;
  readonly to: Declaration;
}

/** What a name means to one declaration, as a list of one or none. */
type Find = (name: string, from: Declaration) => Declaration[];

/** Joins what the readers of any language found into one model. */
export function modelOf(declarations: readonly Declaration[]): ClassModel {
  const byName = new Map<string, Declaration[]>();
  for (const one of declarations) byName.set(one.name, [...(byName.get(one.name) ?? []), one]);
  const find: Find = (name, from) => {
    const found = preferring(
      (byName.get(name) ?? []).filter(
        ({ file }) => file === from.file || !from.strangers?.includes(name),
      ),
      ({ file }) => file === from.file,
      ({ file }) => from.imports.includes(file),
      ({ outer }) => outer === from.name,
      ({ outer }) => outer === from.outer,
    );
    return found.length === 1 ? [...found] : [];
  };
  const titleOf = (one: Declaration): string => {
    const namesakes = byName.get(one.name) ?? [];
    if (namesakes.length === 1) return one.name;
    if (one.outer && namesakes.filter(({ outer }) => outer === one.outer).length === 1)
      return nameWithFile(one.name, one.outer);
    const index = namesakes.filter(({ file }) => file === one.file).indexOf(one);
    return nameWithFile(one.name, index === 0 ? one.file : `${one.file}, ${index + 1}`);
  };

  const structure: Link[] = [];
  for (const from of declarations) {
    for (const { kind, name } of from.parents)
      for (const to of find(name, from))
        if (!inherits(to, from, structure)) structure.push({ kind, from, to });
    structure.push(...associationsOf(from, find));
  }
  const nestings = declarations.flatMap((to) =>
    (byName.get(to.outer ?? '') ?? [])
      .filter((from) => from.file === to.file && from !== to)
      .slice(0, 1)
      .map((from): Link => ({ kind: 'nests', from, to })),
  );
  const dependencies = dependenciesOf(declarations, structure, find).filter(
    ({ from, to }) => !nestings.some((one) => one.from === from && one.to === to),
  );
  const links = [...structure, ...nestings, ...dependencies];
  return {
    classes: declarations.map((one) => infoOf(one, titleOf(one), find)),
    relations: links.map((link) => ({ ...link, from: titleOf(link.from), to: titleOf(link.to) })),
  };
}

/** A library's class has no box, so its heir names it: `extends JFrame`, `implements Runnable`. */
function outsideParentsOf(heir: Declaration, find: Find): string[] {
  const outside = heir.parents.filter(({ name }) => !find(name, heir).some((one) => one !== heir));
  return ['extends', 'implements'].flatMap((word) => {
    const names = outside.flatMap(({ kind, name }) => (kind === word && name) || []);
    return names.length > 0 ? `${word} ${names.join(', ')}` : [];
  });
}

function infoOf(declaration: Declaration, title: string, find: Find): ClassInfo {
  const { kind, typeParameters, attributes, operations } = declaration;
  const stereotypes = [...(declaration.stereotypes ?? []), ...outsideParentsOf(declaration, find)];
  return {
    name: title,
    kind,
    ...(typeParameters && { typeParameters }),
    ...(stereotypes.length > 0 && { stereotypes }),
    // UML has no `undefined`: the association's 0..1 says that a link may be missing.
    attributes: attributes.map(({ name, type, visibility, isStatic }) => ({
      name,
      type: type.replace(/ \| undefined$/, ''),
      visibility,
      isStatic,
    })),
    operations,
  };
}

/** Source that does not compile may inherit in a ring, and no reader of the model expects one. */
function inherits(heir: Declaration, ancestor: Declaration, links: readonly Link[]): boolean {
  const reached = new Set([heir]);
  for (const one of reached)
    for (const { kind, from, to } of links)
      if (from === one && kind !== 'association') reached.add(to);
  return reached.has(ancestor);
}

function associationsOf(from: Declaration, find: Find): Link[] {
  return from.attributes
    .filter(({ isDerived }) => !isDerived)
    .flatMap(({ name: role, type, isOptional, multiplicity: stated }) =>
      namesIn(type)
        .flatMap((name) => find(name, from))
        .flatMap((to): Link[] => {
          const count = multiplicityIn(isOptional ? `${type} | null` : type, to.name);
          return count
            ? [{ kind: 'association', from, to, role, multiplicity: stated ?? count }]
            : [];
        }),
    );
}

/** Every use would hide the structure, so a class's dependency is drawn only where a box would float alone. */
function dependenciesOf(
  declarations: readonly Declaration[],
  structure: readonly Link[],
  find: Find,
): Link[] {
  const linksTo = (namesOf: (from: Declaration) => readonly string[]): Link[] =>
    declarations.flatMap((from) =>
      [...new Set(namesOf(from))]
        .flatMap((name) => find(name, from))
        .filter((to) => to !== from)
        .map((to): Link => ({ kind: 'dependency', from, to })),
    );
  const inheritance = structure.filter(({ kind }) => kind !== 'association');
  const heirs = new Set(inheritance.map(({ from }) => from));
  const held = new Set([...heirs, ...structure.map(({ to }) => to)]);
  const made = (from: Declaration): string[] => [
    ...(from.kind === 'module' ? [] : from.operations.flatMap(({ type }) => namesIn(type))),
    ...from.uses,
  ];
  const needed = linksTo(made).filter(
    ({ from, to }) => from.kind === 'module' || (!held.has(to) && !heirs.has(from)),
  );
  const joined = new Set(
    [...structure, ...needed].flatMap(({ from, to }) => (from === to ? [] : [from, to])),
  );
  const others = linksTo((from) => [...made(from), ...from.mentions]).filter(
    ({ from, to }) => !joined.has(from) || !joined.has(to),
  );
  return [...needed, ...others];
}
