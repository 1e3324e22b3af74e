import type { ParsedFile } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import type { Box, Member } from './boxes.ts';
import type { Names } from './names.ts';
import { classNameIn, isFunction, keyOf, parametersOf } from './shapes.ts';
import { Slot, typeText } from './slots.ts';
import type { Sort } from './slots.ts';
import { writtenParameter, writtenResult, writtenType } from './written-types.ts';

const MOST_ROUNDS = 8;
const MOST_NESTED = 40;
const PLAIN: Readonly<Record<string, string>> = {
  number: 'number',
  update_expression: 'number',
  string: 'string',
  template_string: 'string',
  true: 'boolean',
  false: 'boolean',
  null: 'null',
  undefined: 'undefined',
  regex: 'RegExp',
  object: 'Object',
  arrow_function: 'Function',
  function_expression: 'Function',
};
const SLOTS_OF = new Map([
  ['Array', 1],
  ['Set', 1],
  ['Map', 2],
]);
const PUTS = /^(push|unshift|add|fill|set)$/;
const TAKES = /^(pop|shift|at|get|find|findLast)$/;
const KEEPS = /^(slice|filter|concat|sort|reverse|toSorted|toReversed|values|fill)$/;

/**
 * Finds the types that the source does not state, by following values through assignments,
 * arguments, results and collections until nothing more is learnt.
 */
export class Flow {
  private readonly names: Names;
  private readonly slots = new Map<Syntax, Slot>();
  private readonly sorts = new Map<Syntax | Box | string, Sort>();
  private readonly boxes = new Map<Sort, Box | undefined>();
  /** Parameters and results that are also given something unknown. To name only the rest would mislead. */
  private readonly doubtful = new Set<Syntax>();
  private hasLearnt = true;
  private depth = 0;

  constructor(files: readonly ParsedFile[], names: Names) {
    this.names = names;
    const nodes = files.flatMap(({ root }) => root.descendants());
    for (let round = 0; this.hasLearnt && round < MOST_ROUNDS; round += 1) {
      this.hasLearnt = false;
      this.doubtful.clear();
      for (const node of nodes) this.follow(node);
    }
  }

  /** The type of a field, a parameter, or a function's result. */
  typeOf(node: Syntax): string {
    const { names } = this;
    const lineOf = (name: string): string[] =>
      names.lineOf(names.boxCalled(name, node)).map((box) => box.name);
    const slot = this.slotOf(node);
    return this.doubtful.has(node) ? slot.written : typeText([slot], lineOf);
  }

  private slotOf(node: Syntax): Slot {
    const slot = this.slots.get(node) ?? new Slot(writtenFor(node));
    this.slots.set(node, slot);
    return slot;
  }

  private put(slot: Slot | undefined, sorts: readonly Sort[]): void {
    if (slot?.add(sorts)) this.hasLearnt = true;
  }

  private give(target: Syntax | undefined, value: Syntax | undefined): void {
    if (!target || !value || value.is('statement_block')) return;
    const sorts = this.sortsOf(value);
    this.put(this.slotOf(target), sorts);
    if (sorts.length === 0 && !target.is('public_field_definition')) this.doubtful.add(target);
  }

  private follow(node: Syntax): void {
    // What these give is a promise or an iterator, and not what they return.
    const result = (owner: Syntax | undefined): Syntax | undefined =>
      owner?.has('async') || owner?.has('*') ? undefined : owner;
    if (node.is('variable_declarator', 'public_field_definition', 'required_parameter'))
      this.give(node, node.field('value'));
    else if (node.is('return_statement'))
      this.give(result(node.around(isFunction)), node.children[0]);
    else if (node.is('arrow_function')) this.give(result(node), node.field('body'));
    else if (node.is('for_in_statement') && node.has('of'))
      this.put(this.slotOf(node), this.itemsOf(node.field('right'), 'Map'));
    else if (node.is('assignment_expression') || node.has('??=') || node.has('||='))
      for (const slot of this.slotsAt(node.field('left')))
        this.put(slot, this.sortsOf(node.field('right')));
    else if (node.is('call_expression', 'new_expression')) this.followCall(node);
  }

  private followCall(call: Syntax): void {
    const given = call.field('arguments')?.children ?? [];
    for (const signature of this.calledBy(call))
      for (const [index, parameter] of parametersOf(signature).entries())
        if (!parameter.child('rest_pattern')) this.give(parameter, given[index]);
    const called = call.field('function');
    if (!PUTS.test(keyOf(called) ?? '')) return;
    for (const { parts } of this.sortsOf(called?.field('object')))
      for (const [index, value] of given.entries())
        this.put(parts[Math.min(index, parts.length - 1)], this.sortsOf(value));
  }

  private calledBy(call: Syntax): Syntax[] {
    const { names } = this;
    const constructorOf = (line: readonly Box[]): Syntax[] =>
      line
        .flatMap((box) => box.members.findLast(({ name }) => name === box.name)?.signature ?? [])
        .slice(0, 1);
    const called = call.field('function');
    if (!called)
      return constructorOf(
        names.lineOf(names.boxCalled(classNameIn(call.field('constructor')), call)),
      );
    if (called.is('super')) return constructorOf(names.lineOf(names.boxOfThis(call)).slice(1));
    if (called.is('member_expression'))
      return this.membersAt(called).flatMap(({ signature }) => signature ?? []);
    const declared = called.is('identifier') ? names.declarationOf(called.text, called) : undefined;
    const value = declared?.field('value') ?? declared;
    return value && isFunction(value) ? [value] : [];
  }

  private membersAt(access: Syntax): Member[] {
    const { names } = this;
    const object = access.field('object');
    const boxes = this.sortsOf(object).map((sort) => {
      if (!this.boxes.has(sort)) this.boxes.set(sort, names.boxCalled(sort.name, access));
      return this.boxes.get(sort);
    });
    if (object?.is('identifier') && boxes.length === 0)
      boxes.push(names.boxCalled(object.text, access));
    return boxes.flatMap((box) => names.memberOf(box, keyOf(access) ?? '') ?? []);
  }

  private slotsAt(place: Syntax | undefined): Slot[] {
    if (place?.is('subscript_expression'))
      return this.sortsOf(place.field('object')).flatMap(({ parts }) => parts.slice(-1));
    if (place?.is('member_expression'))
      return this.membersAt(place).flatMap(({ node, signature }) =>
        signature && !node.has('get') ? [] : this.slotOf(node),
      );
    const declared = place?.is('identifier') && this.names.declarationOf(place.text, place);
    return declared && !isFunction(declared) ? [this.slotOf(declared)] : [];
  }

  private itemsOf(collection: Syntax | undefined, except?: string): Sort[] {
    return this.sortsOf(collection).flatMap(({ name, parts }) =>
      name === except ? [] : [...(parts.at(-1)?.sorts ?? [])],
    );
  }

  /** Each `new Map()` or `[]` in the source is a sort of its own, since it has items of its own. */
  private sort(name: string, site?: Syntax, items: readonly Sort[] = []): Sort[] {
    const length = SLOTS_OF.get(name) ?? 0;
    const box = site && this.names.boxCalled(name, site);
    const key = box ?? (site && length > 0 ? site : name);
    const parts = Array.from({ length: box ? 0 : length }, () => new Slot());
    const sort = this.sorts.get(key) ?? { name: box?.name ?? name, parts };
    this.sorts.set(key, sort);
    if (box) this.boxes.set(sort, box);
    this.put(sort.parts.at(-1), items);
    return [sort];
  }

  private sortsOf(node: Syntax | undefined): Sort[] {
    if (!node || this.depth > MOST_NESTED) return [];
    this.depth += 1;
    const sorts = [...new Set(this.evaluated(node))];
    this.depth -= 1;
    return sorts;
  }

  private evaluated(node: Syntax): Sort[] {
    const of = (...roles: string[]): Sort[] =>
      roles.flatMap((role) => this.sortsOf(node.field(role)));
    const plain = PLAIN[node.type];
    if (plain) return this.sort(plain);
    switch (node.type) {
      case 'this': {
        const box = this.names.boxOfThis(node);
        return box ? this.sort(box.name, box.node) : [];
      }
      case 'array':
        return this.sort(
          'Array',
          node,
          node.children.flatMap((item) => this.sortsOf(item)),
        );
      case 'spread_element':
        return this.itemsOf(node.children[0], 'Map');
      case 'new_expression': {
        const name = classNameIn(node.field('constructor'));
        const stated = node.field('type_arguments');
        if (!stated) return this.sort(name, node);
        if (!this.slots.has(stated)) this.slots.set(stated, new Slot(name + stated.text));
        return [...this.slotOf(stated).sorts];
      }
      case 'parenthesized_expression':
      case 'non_null_expression':
        return this.sortsOf(node.children[0]);
      case 'ternary_expression':
        return of('consequence', 'alternative');
      case 'assignment_expression':
        return of('right');
      case 'unary_expression':
        return node.has('!') ? this.sort('boolean') : node.has('-') ? of('argument') : [];
      case 'binary_expression':
        return this.operated(node.field('operator')?.text ?? '', of('left'), of('right'));
      case 'call_expression':
        return this.returned(node);
      default:
        if (node.is('member_expression') && keyOf(node) === 'length') return this.sort('number');
        return this.slotsAt(node).flatMap(({ sorts }) => [...sorts]);
    }
  }

  private operated(operator: string, left: Sort[], right: Sort[]): Sort[] {
    const has = (side: Sort[], type: string): boolean => side.some(({ name }) => name === type);
    if (operator === '&&') return right;
    if (operator === '||' || operator === '??')
      return [...left.filter(({ name }) => name !== 'null' && name !== 'undefined'), ...right];
    if (/^([<>]=?|[=!]==?|in|instanceof)$/.test(operator)) return this.sort('boolean');
    if (operator !== '+' || (has(left, 'number') && has(right, 'number')))
      return this.sort('number');
    return has([...left, ...right], 'string') ? this.sort('string') : [];
  }

  private returned(call: Syntax): Sort[] {
    const own = this.calledBy(call);
    if (own.length > 0) return own.flatMap((signature) => [...this.slotOf(signature).sorts]);
    const called = call.field('function');
    const [object, name = ''] = [called?.field('object'), keyOf(called)];
    const maker = call.field('arguments')?.children.find(isFunction);
    if (object?.text === 'Math' || /^(Number|parseInt|parseFloat)$/.test(name))
      return this.sort('number');
    if (name === 'Array' || name === 'map' || called?.text === 'Array.from')
      return this.sort('Array', call, maker && [...this.slotOf(maker).sorts]);
    if (TAKES.test(name)) return this.itemsOf(object);
    if (!KEEPS.test(name)) return [];
    // A string has some of an array's methods.
    return this.sortsOf(object).flatMap((sort) =>
      sort.parts.length > 0
        ? this.sort('Array', call, this.itemsOf(object))
        : sort.name === 'string'
          ? sort
          : [],
    );
  }
}

function writtenFor(node: Syntax): string {
  const owner = node.parent?.is('formal_parameters') ? node.parent.parent : undefined;
  if (owner ?? node.role === 'parameter')
    return writtenParameter(node, owner ?? node.parent ?? node);
  return (node.field('parameters') ?? node.field('parameter'))
    ? writtenResult(node)
    : writtenType(node);
}
