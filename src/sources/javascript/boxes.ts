import type { ClassInfo } from '../class-model.ts';
import type { Declaration, ParsedFile } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import {
  CLASSES,
  classNameIn,
  isFunction,
  keyOf,
  nameOf,
  parametersOf,
  patternOf,
  thisScopeOf,
} from './shapes.ts';
import { hasTag, tagsOf } from './written-types.ts';

export interface Member {
  readonly name: string;
  /** What declares it, with its modifiers and its comment. */
  readonly node: Syntax;
  readonly isStatic: boolean;
  /** Set for an operation or an accessor: what has the parameters and the result. */
  readonly signature?: Syntax;
}

/** A class, an interface or an enumeration, before the types of its members are known. */
export interface Box {
  readonly name: string;
  readonly file: string;
  readonly node: Syntax;
  readonly kind: ClassInfo['kind'];
  readonly parents: Declaration['parents'][number][];
  readonly members: Member[];
}

export const isAccessor = ({ node }: Member): boolean => node.has('get') || node.has('set');

/** A file's boxes in its own order, and the box of each class, constructor function and method. */
export function boxesIn({ name: file, root }: ParsedFile): Map<Syntax, Box> {
  const nodes = root.descendants();
  const constructed = new Set(nodes.flatMap(constructorNamedBy));
  const boxes = new Map<Syntax, Box>();
  for (const node of nodes) {
    const kind = kindOf(node, constructed);
    const name = kind && nameOf(node);
    if (!name) continue;
    const box: Box = { name, file, node, kind, parents: parentsOf(node), members: [] };
    boxes.set(node, box);
    const body = node.field('body') ?? node.field('value');
    if (isFunction(node)) box.members.push({ name, node, signature: node, isStatic: false });
    else for (const child of body?.children ?? []) box.members.push(...membersAt(child, box));
  }
  const named = new Map([...boxes.values()].map((box) => [box.name, box]));
  for (const node of nodes) addPrototypes(node, named);
  for (const box of [...boxes.values()])
    for (const { signature } of box.members) if (signature) boxes.set(signature, box);
  for (const node of nodes) addAssigned(node, boxes);

  return boxes;
}

function constructorNamedBy(node: Syntax): string[] {
  if (node.is('new_expression')) return [classNameIn(node.field('constructor'))];
  if (node.is('member_expression') && keyOf(node) === 'prototype')
    return [node.field('object')?.text ?? ''];
  // Another file may be the one that says `new`.
  const scope = node.is('this') ? thisScopeOf(node) : undefined;
  const name = scope && nameOf(scope);
  return name && /^\p{Lu}/u.test(name) && node.parent?.role === 'left' ? [name] : [];
}

function kindOf(node: Syntax, constructed: ReadonlySet<string>): Box['kind'] | undefined {
  if (node.is('enum_declaration')) return 'enumeration';
  if (node.is('interface_declaration')) return 'interface';
  if (node.is('type_alias_declaration'))
    return node.field('value')?.is('object_type') ? 'interface' : undefined;
  if (node.is('function_declaration', 'function_expression'))
    return constructed.has(nameOf(node) ?? '.') ? 'class' : undefined;
  if (!node.is(...CLASSES)) return undefined;
  if (hasTag(node, 'interface')) return 'interface';
  return node.has('abstract') || hasTag(node, 'abstract') ? 'abstract' : 'class';
}

function parentsOf(node: Syntax): Box['parents'] {
  const clauses = [
    ...(node.child('class_heritage')?.children ?? []),
    node.child('extends_type_clause'),
  ];
  const written = clauses.flatMap((clause) =>
    (clause?.children ?? [])
      .filter((one) => !one.is('type_arguments'))
      .map((one) => ({
        kind: clause?.is('implements_clause') ? ('implements' as const) : ('extends' as const),
        name: classNameIn(one),
      })),
  );
  const tagged = tagsOf(node, 'implements').map(({ type, rest }) => type || rest);
  return [...written, ...tagged.map((name) => ({ kind: 'implements' as const, name }))];
}

function membersAt(node: Syntax, box: Box): Member[] {
  const name = keyOf(node.field('name') ?? node.field('key') ?? node);
  if (name === undefined) return [];
  const isStatic = node.has('static');
  if (node.is('method_definition', 'method_signature', 'abstract_method_signature')) {
    if (name !== 'constructor') return [{ name, node, signature: node, isStatic }];
    const properties = parametersOf(node)
      .filter((one) => one.child('accessibility_modifier') ?? one.has('readonly'))
      .map((one) => ({ name: patternOf(one).text, node: one, isStatic }));
    return [{ name: box.name, node, signature: node, isStatic }, ...properties];
  }
  // A lab declares as a function what a machine carries out.
  const declared = node.has('declare') ? node.field('type')?.child('function_type') : undefined;
  return [{ name, node, isStatic, signature: declared ?? functionIn(node.field('value')) }];
}

const functionIn = (value: Syntax | undefined): Syntax | undefined =>
  value && isFunction(value) ? value : undefined;

/** The ways to give a class its parent and its members from outside it. */
function addPrototypes(node: Syntax, named: ReadonlyMap<string, Box>): void {
  const boxAt = (target: Syntax | undefined): Box | undefined =>
    named.get(target?.text.replace(/\.prototype$/, '') ?? '');
  const inherit = (box: Box | undefined, parent: Syntax | undefined): void => {
    const name = parent?.text.replace(/\.prototype$/, '').replace(/.*\./, '');
    if (name && box?.parents.length === 0) box.parents.push({ kind: 'extends', name });
  };
  const mixIn = (box: Box | undefined, object: Syntax | undefined): void => {
    for (const child of object?.is('object') ? object.children : [])
      if (keyOf(child.field('key')) !== 'constructor') box?.members.push(...membersAt(child, box));
  };
  if (node.is('call_expression')) {
    const [first, second] = node.field('arguments')?.children ?? [];
    const called = keyOf(node.field('function'));
    if (called === 'setPrototypeOf' || called === 'inherits') inherit(boxAt(first), second);
    if (called === 'assign' && keyOf(first) === 'prototype') mixIn(boxAt(first), second);
  }
  const [left, right] = [node.field('left'), node.field('right')];
  if (!node.is('assignment_expression') || !left?.is('member_expression')) return;
  const [object, name = ''] = [left.field('object'), keyOf(left)];
  const box = boxAt(object);
  if (name === 'prototype') {
    mixIn(box, right);
    const isCreated = keyOf(right?.field('function')) === 'create';
    inherit(box, isCreated ? right?.field('arguments')?.children[0] : right?.field('constructor'));
  } else if (box && name !== 'constructor' && !box.members.some((one) => one.name === name)) {
    const isStatic = keyOf(object) !== 'prototype';
    box.members.push({ name, node, isStatic, signature: functionIn(right) });
  }
}

/** `this.size = 0` declares a field, where nothing else does. */
function addAssigned(node: Syntax, boxes: Map<Syntax, Box>): void {
  const left =
    node.is('assignment_expression', 'augmented_assignment_expression') && node.field('left');
  if (!left || !left.is('member_expression') || !left.field('object')?.is('this')) return;
  const scope = thisScopeOf(node);
  const [box, name = ''] = [scope && boxes.get(scope), keyOf(left)];
  if (!scope || !box || box.members.some((one) => one.name === name)) return;
  const signature = functionIn(node.field('right'));
  box.members.push({ name, node, isStatic: scope.has('static'), signature });
  if (signature) boxes.set(signature, box);
}
