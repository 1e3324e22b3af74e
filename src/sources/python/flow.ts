import type { Syntax } from '../syntax-node.ts';
import type { Classes } from './classes.ts';
import {
  annotationText,
  headOf,
  isClass,
  isEnum,
  isFunction,
  isProperty,
  isTuple,
} from './shapes.ts';
import { nameOf, parametersOf, scopeOf, selfOf, targetsIn } from './shapes.ts';
import { choicesOf, holding, isMapping, itemsOf, partsOf, unionText } from './types.ts';
import type { Types } from './types.ts';

/** Each round carries types one call or one store further. */
const MOST_ROUNDS = 8;
const MOST_TYPES = 24;
const RETURNED = 'return';

const LITERALS: Readonly<Record<string, string>> = {
  integer: 'int',
  float: 'float',
  string: 'str',
  concatenated_string: 'str',
  true: 'bool',
  false: 'bool',
  not_operator: 'bool',
  comparison_operator: 'bool',
  none: 'None',
  tuple: 'tuple',
  expression_list: 'tuple',
};
const BUILT_INS = new Map([
  ...['int', 'float', 'str', 'bool', 'tuple', 'range', 'dict', 'defaultdict', 'Counter'].map(
    (name) => [name, name] as const,
  ),
  ['len', 'int'],
  ['input', 'str'],
]);

/** A variable, a field or a function's result. */
interface Slot {
  annotation?: string;
  readonly types: Set<string>;
}

/** Finds types where the source states none, by following values into variables, fields and parameters. */
export class Flow {
  private readonly classes: Classes;
  private readonly slots = new Map<Syntax, Map<string, Slot>>();
  private hasGrown = true;

  constructor(classes: Classes) {
    this.classes = classes;
    const nodes = classes.modules.flatMap((module) => module.nodes);
    for (const node of nodes) this.declare(node);
    for (let round = 0; round < MOST_ROUNDS && this.hasGrown; round += 1) {
      this.hasGrown = false;
      for (const node of nodes) this.follow(node);
    }
  }

  /** The annotation of a class's field or a function's parameter, or else what is seen to flow into it. */
  typeOf(scope: Syntax, name = RETURNED): string {
    const { annotation, types } = this.slot(scope, name);
    return annotation ?? unionText([...types], (names) => this.joined(names, scope));
  }

  /** Several classes with an ancestor in common are that ancestor. */
  private joined(names: Types, place: Syntax): Types {
    const lineages = names.map((name) =>
      this.classesAmong([name], place).flatMap((type) => this.classes.lineageOf(type)),
    );
    const common = lineages[0]?.find((type) => lineages.every((one) => one.includes(type)));
    return common && names.length > 1 ? [nameOf(common)] : names;
  }

  private slot(scope: Syntax, name: string): Slot {
    const keeper = isClass(scope) ? this.classes.keeperOf(scope, name) : scope;
    const slots = this.slots.get(keeper) ?? new Map<string, Slot>();
    const slot = slots.get(name) ?? { types: new Set() };
    this.slots.set(keeper, slots.set(name, slot));
    return slot;
  }

  private read({ annotation, types }: Slot): Types {
    return annotation ? choicesOf(annotation) : [...types];
  }

  private add({ types: known }: Slot, types: Types): void {
    for (const type of types)
      if (!known.has(type) && known.size < MOST_TYPES) {
        known.add(type);
        this.hasGrown = true;
      }
  }

  private declare(node: Syntax): void {
    if (isFunction(node)) {
      this.slot(node, RETURNED).annotation = annotationText(node.field('return_type'));
      for (const { name, node: parameter } of parametersOf(node))
        this.slot(node, name).annotation = annotationText(parameter.field('type'));
      const self = selfOf(node);
      if (self) this.slot(node, self).annotation = nameOf(scopeOf(node));
    } else if (node.is('assignment', 'for_statement', 'for_in_clause'))
      for (const target of targetsIn(node.field('left'))) {
        if (target.is('identifier')) this.slot(scopeOf(node), target.text);
        const annotation = annotationText(node.field('type'));
        if (annotation) for (const slot of this.slotsOf(target)) slot.annotation ??= annotation;
      }
  }

  private follow(node: Syntax): void {
    const [left, right] = [node.field('left'), node.field('right')];
    if (node.is('assignment') && left && right) this.assign(left, right);
    else if (node.is('augmented_assignment') && left) this.store(left, this.operated(node));
    else if (node.is('for_statement', 'for_in_clause') && left)
      this.store(left, itemsOf(this.typesOf(right), 0));
    else if (node.is('return_statement'))
      this.add(this.slot(scopeOf(node), RETURNED), this.typesOf(node.children[0]));
    else if (node.is('default_parameter'))
      this.add(this.slot(scopeOf(node), nameOf(node)), this.typesOf(node.field('value')));
    else if (node.is('call')) this.pass(node);
  }

  private assign(target: Syntax, value: Syntax | undefined): void {
    if (!isTuple(target)) this.store(target, this.typesOf(value));
    else if (value && isTuple(value))
      for (const [index, one] of target.children.entries()) this.assign(one, value.children[index]);
  }

  private store(target: Syntax, types: Types): void {
    const holder = target.is('subscript') && target.field('value');
    if (holder) this.fill(holder, types, this.typesOf(target.field('subscript')));
    else for (const slot of this.slotsOf(target)) this.add(slot, types);
  }

  /** Notes that something is put into a collection. One that a defaultdict made is taken for a list. */
  private fill(holder: Syntax, items: Types, keys?: Types): void {
    const heads = new Set(this.typesOf(holder).map((type) => partsOf(type).head));
    if (!keys && holder.is('subscript') && heads.size === 0) heads.add('list');
    for (const head of heads)
      if (isMapping(head)) this.store(holder, holding(head, items, keys ?? []));
      else if (/^(list|set|deque)$/.test(head)) this.store(holder, holding(head, items));
  }

  private pass(call: Syntax): void {
    const given = call.field('arguments')?.children ?? [];
    const holder = call.field('function')?.field('object');
    if (holder && /^(append|appendleft|add|insert)$/.test(calledName(call)))
      this.fill(holder, this.typesOf(given.at(-1)));
    // `Animal.__init__(self, name)` passes its object too.
    const isUnbound = calledName(call) === '__init__' && !holder?.is('call');
    for (const callee of this.calleesOf(call)) {
      const routine = isClass(callee) ? this.classes.methodOf(callee, '__init__') : callee;
      if (!routine) continue;
      const parameters = parametersOf(routine);
      for (const [index, one] of given.slice(isUnbound ? 1 : 0).entries()) {
        const isNamed = one.is('keyword_argument');
        const name = isNamed ? nameOf(one) : parameters[index]?.name;
        if (name && parameters.some((parameter) => parameter.name === name))
          this.add(this.slot(routine, name), this.typesOf(isNamed ? one.field('value') : one));
      }
    }
  }

  private classesAmong(types: Types, place: Syntax): Syntax[] {
    return types
      .flatMap((type) => this.classes.definitionOf(partsOf(type).head, place) ?? [])
      .filter(isClass);
  }

  private calleesOf(call: Syntax): Syntax[] {
    const [name, object] = [calledName(call), call.field('function')?.field('object')];
    const own = call.around(isClass);
    if (own && object?.text.startsWith('super('))
      return [this.classes.methodOf(own, name, 1) ?? []].flat();
    if (own && !object && name === 'cls') return [own];
    const methods = this.classesAmong(this.typesOf(object), call).flatMap(
      (type) => this.classes.methodOf(type, name) ?? [],
    );
    // What stands before the dot, if it is no variable, is a module or a class.
    const isFree = !object || (object.is('identifier') && this.slotsOf(object).length === 0);
    const definition = this.classes.definitionOf(name, call);
    if (methods.length > 0 || !definition) return methods;
    return isFree || isClass(definition) ? [definition] : [];
  }

  private slotsOf(node: Syntax): Slot[] {
    if (node.is('attribute')) {
      const name = node.field('attribute')?.text ?? '';
      return this.classesAmong(this.typesOf(node.field('object')), node).map((type) => {
        const getter = this.classes.methodOf(type, name);
        return getter && isProperty(getter) ? this.slot(getter, RETURNED) : this.slot(type, name);
      });
    }
    if (!node.is('identifier')) return [];
    const own = scopeOf(node);
    if (isClass(own) && this.classes.membersOf(own).has(node.text))
      return [this.slot(own, node.text)];
    const scope = node.around((one) => !isClass(one) && !!this.slots.get(one)?.has(node.text));
    return scope ? [this.slot(scope, node.text)] : [];
  }

  private typesOf(node: Syntax | undefined): Types {
    return node ? [...new Set(this.evaluated(node))] : [];
  }

  private evaluated(node: Syntax): Types {
    const of = (...nodes: (Syntax | undefined)[]): Types =>
      nodes.flatMap((one) => this.typesOf(one));
    switch (node.type) {
      case 'identifier':
      case 'attribute':
        return this.named(node);
      case 'call':
        return this.resultOf(node);
      case 'list':
      case 'set':
      case 'list_comprehension':
      case 'set_comprehension':
        return holding(node.type.replace(/_.*/, ''), of(...node.children));
      case 'dictionary':
      case 'dictionary_comprehension': {
        const all = (role: string): Types => [
          ...new Set(of(...node.children.map((pair) => pair.field(role)))),
        ];
        return holding('dict', all('value'), all('key'));
      }
      case 'subscript':
        return node.child('slice') ? of(node.field('value')) : itemsOf(of(node.field('value')));
      case 'conditional_expression':
        return of(node.children[0], node.children[2]);
      case 'boolean_operator':
        return [
          ...of(node.field('left')).filter((one) => one !== 'None'),
          ...of(node.field('right')),
        ];
      case 'binary_operator':
        return this.operated(node);
      case 'assignment':
        return of(node.field('right'));
      case 'parenthesized_expression':
      case 'unary_operator':
      case 'await':
        return of(node.children[0]);
      default:
        return [LITERALS[node.type] ?? []].flat();
    }
  }

  /** A class's own name stands for its objects only before a dot, as in `Suit.HEARTS`. */
  private named(node: Syntax): Types {
    const slots = this.slotsOf(node);
    if (slots.length > 0 || node.role !== 'object') {
      const [type] = this.classesAmong([node.field('object')?.text ?? ''], node);
      return type && isEnum(type) ? [nameOf(type)] : slots.flatMap((slot) => this.read(slot));
    }
    return this.classesAmong([headOf(node)], node).map(nameOf);
  }

  /** Nothing is known of a sum unless both its sides are. */
  private operated(node: Syntax): Types {
    const [left, right] = [this.typesOf(node.field('left')), this.typesOf(node.field('right'))];
    const isNumber = (type: string): boolean => type === 'int' || type === 'float';
    const sequences = left.filter((type) => /^(str|list)\b/.test(type));
    if (sequences.length > 0 || !left.some(isNumber) || !right.some(isNumber)) return sequences;
    const isFloat = node.has('/') || node.has('/=') || [...left, ...right].includes('float');
    return [isFloat ? 'float' : 'int'];
  }

  private resultOf(call: Syntax): Types {
    const callees = this.calleesOf(call);
    if (callees.length > 0)
      return callees.flatMap((one) =>
        isClass(one) ? [nameOf(one)] : this.read(this.slot(one, RETURNED)),
      );
    const [name, object] = [calledName(call), call.field('function')?.field('object')];
    if (object && /^(pop|popleft|get)$/.test(name)) return itemsOf(this.typesOf(object));
    if (object && name === 'values') return holding('list', itemsOf(this.typesOf(object)));
    if (!/^(list|set|deque|sorted)$/.test(name)) return [BUILT_INS.get(name) ?? []].flat();
    const items = itemsOf(this.typesOf(call.field('arguments')?.children[0]), 0);
    return holding(name === 'sorted' ? 'list' : name, items);
  }
}

export function calledName(call: Syntax): string {
  const called = call.field('function');
  return (called?.field('attribute') ?? called)?.text ?? '';
}
