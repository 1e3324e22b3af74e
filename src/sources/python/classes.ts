import { preferring } from '../choosing.ts';
import type { ParsedFile } from '../declarations.ts';
import { importsOf } from '../imports.ts';
import type { Syntax } from '../syntax-node.ts';
import { mentionsIn, modulesIn } from './mentions.ts';
import { decoratorsOf, headOf, isClass, isFunction, nameOf } from './shapes.ts';
import { scopeOf, selfOf, targetsIn } from './shapes.ts';

export interface Module extends ParsedFile {
  readonly nodes: readonly Syntax[];
  readonly imports: readonly string[];
  /** The real name behind each `import … as`. */
  readonly aliases: ReadonlyMap<string, string>;
  /** The names that it imports from outside the program. */
  readonly strangers: readonly string[];
}

/** A program's classes and functions, what their names mean, and which members each class has. */
export class Classes {
  readonly modules: readonly Module[];
  private readonly byName = new Map<string, Syntax[]>();
  /** For each class, the nodes that declare or set each of its members, in the order of the source. */
  private readonly members = new Map<Syntax, Map<string, Syntax[]>>();
  private readonly lineages = new Map<Syntax, Syntax[]>();

  constructor(files: readonly ParsedFile[]) {
    this.modules = files.map((file) => moduleOf(file, files));
    for (const node of this.modules.flatMap(({ nodes }) => nodes)) {
      if (isClass(node)) this.members.set(node, new Map());
      if (isFunction(node) && isClass(scopeOf(node))) this.add(scopeOf(node), nameOf(node), node);
      else if (isClass(node) || isFunction(node))
        this.byName.set(nameOf(node), [...(this.byName.get(nameOf(node)) ?? []), node]);
      else if (node.is('assignment')) this.addStores(node);
    }
  }

  moduleAround(node: Syntax): Module {
    const root = node.around(({ parent }) => !parent) ?? node;
    return this.modules.find((module) => module.root === root) as Module;
  }

  /** The class, or the function that is no method, which a name means at some place. */
  definitionOf(written: string, place: Syntax): Syntax | undefined {
    const module = this.moduleAround(place);
    const name = module.aliases.get(written) ?? written;
    if (module.strangers.includes(name)) return undefined;
    const [found, ...others] = preferring(
      this.byName.get(name) ?? [],
      (one) => this.moduleAround(one) === module,
      (one) => module.imports.includes(this.moduleAround(one).name),
      (one) => !!place.around((scope) => scope === scopeOf(one)),
    );
    return others.length === 0 ? found : undefined;
  }

  /** Itself, and then its ancestors in the program, the nearest first. */
  lineageOf(type: Syntax): readonly Syntax[] {
    const known = this.lineages.get(type);
    if (known) return known;
    const lineage = new Set([type]);
    for (const one of lineage)
      for (const base of one.field('superclasses')?.children ?? []) {
        const parent = this.definitionOf(headOf(base), one);
        if (parent && isClass(parent)) lineage.add(parent);
      }
    this.lineages.set(type, [...lineage]);
    return [...lineage];
  }

  membersOf(type: Syntax): ReadonlyMap<string, readonly Syntax[]> {
    return this.members.get(type) ?? new Map();
  }

  /** The class that an object's field belongs to: the farthest ancestor that has it. */
  keeperOf(type: Syntax, field: string): Syntax {
    return this.lineageOf(type).findLast((one) => this.membersOf(one).has(field)) ?? type;
  }

  methodOf(type: Syntax, name: string, skipped = 0): Syntax | undefined {
    return this.lineageOf(type)
      .slice(skipped)
      .flatMap((one) => this.membersOf(one).get(name) ?? [])
      .find(isFunction);
  }

  private add(type: Syntax, name: string, node: Syntax): void {
    const members = this.members.get(type);
    members?.set(name, [...(members.get(name) ?? []), node]);
  }

  private addStores(assignment: Syntax): void {
    const scope = scopeOf(assignment);
    for (const target of targetsIn(assignment.field('left'))) {
      if (isClass(scope) && target.text === '__slots__') {
        for (const slot of assignment.field('right')?.descendants() ?? [])
          if (slot.is('string_content') && slot.parent?.role !== 'value')
            this.add(scope, slot.text, slot);
      } else if (isClass(scope) && target.is('identifier'))
        this.add(scope, target.text, assignment);
      else if (isOwnField(target, scope))
        this.add(scopeOf(scope), target.field('attribute')?.text ?? '', assignment);
    }
  }
}

function isOwnField(target: Syntax, routine: Syntax): boolean {
  const self = selfOf(routine);
  return (
    self !== undefined &&
    target.field('object')?.text === self &&
    !decoratorsOf(routine).includes('classmethod')
  );
}

function moduleOf(file: ParsedFile, files: readonly ParsedFile[]): Module {
  const nodes = file.root.descendants();
  const parts = new Set(files.flatMap(({ name }) => name.replace(/\.\w+$/, '').split('/')));
  const isOwn = (module: string): boolean =>
    module.startsWith('.') || module.split('.').some((part) => parts.has(part));
  return {
    ...file,
    nodes,
    imports: importsOf(file, files, mentionsIn),
    aliases: new Map(
      nodes
        .filter((node) => node.is('aliased_import'))
        .map((node) => [node.field('alias')?.text ?? '', headOf(node.field('name'))]),
    ),
    strangers: nodes
      .filter((node) => node.is('import_from_statement'))
      .map(({ text }) => modulesIn(text))
      .flatMap(([from = '', ...names]) =>
        isOwn(from) ? [] : names.map((name) => name.slice(from.length + 1)),
      ),
  };
}
