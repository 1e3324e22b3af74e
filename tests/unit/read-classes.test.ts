import { expect, test } from 'vitest';
import { ownerOf } from '../../src/diagrams/class/model.ts';
import { classesIn } from '../support/classes.ts';

test('TypeScript says it all', async () => {
  const { boxes, relations } = await classesIn({
    'zoo.ts': `
      export enum Diet { Plants, Meat = 'meat' }
      interface Named { readonly name: string; nick?: string; greet(other: Named): string }
      interface Pet extends Named { owner?: Keeper }
      export abstract class Animal implements Named {
        static count = 0;
        #age = 0;
        protected friends: Map<string, Animal> = new Map();
        constructor(public readonly name: string, private diet: Diet, legs = 4) {}
        get age(): number { return this.#age; }
        set age(value: number) { this.#age = value; }
        abstract sound(): string;
        greet(other: Named): string;
        greet(other: Named, ...more: Named[]): string { return this.#polite(); }
        #polite() { return 'hello'; }
        static reset(): void {}
      }
      class Dog extends Animal implements Pet {
        owner?: Keeper;
        onBark: (keeper: Keeper) => void;
        sound = () => 'woof';
      }
      class Keeper { pets: (Dog | null)[] = []; }
      class Link<T> { next: Link<T> | null = null; all = new Set<Keeper>(); constructor(readonly value: T) {} }`,
  });
  expect(boxes).toEqual({
    'enumeration Diet': ['+ Plants', '+ Meat'],
    'interface Named': ['+ name: string', '+ nick: string', '+ greet(other: Named): string'],
    'interface Pet': ['+ owner: Keeper'],
    'abstract Animal': [
      '+ count: number $',
      '- #age: number',
      '# friends: Map<string, Animal>',
      '+ name: string',
      '- diet: Diet',
      '+ age: number',
      '+ Animal(name: string, diet: Diet, legs: number)',
      '+ sound(): string *',
      '+ greet(other: Named, ...more: Named[]): string',
      '- #polite(): string',
      '+ reset(): void $',
    ],
    Dog: ['+ owner: Keeper', '+ onBark: (keeper: Keeper) => void', '+ sound(): string'],
    Keeper: ['+ pets: (Dog | null)[]'],
    Link: ['+ next: Link<T> | null', '+ all: Set<Keeper>', '+ value: T', '+ Link(value: T)'],
  });
  expect(relations).toEqual([
    'Pet extends Named',
    'Pet association Keeper owner 0..1',
    'Animal implements Named',
    'Animal association Animal friends *',
    'Animal association Diet diet 1',
    'Dog extends Animal',
    'Dog implements Pet',
    'Dog association Keeper owner 0..1',
    'Keeper association Dog pets *',
    'Link association Link next 0..1',
    'Link association Keeper all *',
  ]);
});

test('plain JavaScript gets its types from what flows into each field', async () => {
  const { boxes, relations } = await classesIn({
    'main.js': `
      import { Tree as Bst } from './lib/tree.js';
      import { show } from './lib/util.ts';
      function b({x, y}, ...rest) {}
      const twice = n => n * 2;
      const tree = new Bst();
      for (const key of [5, 3]) tree.insert(key);
      show(tree);`,
    'lib/tree.js': `
      class Node { constructor(key) { this.key = key; this.left = null; this.right = null; } }
      export class Tree {
        root = null;
        insert(key) { this.root = this.#below(this.root, key); }
        #below(node, key) {
          if (!node) return new Node(key);
          if (key < node.key) node.left = this.#below(node.left, key);
          else node.right = this.#below(node.right, key);
          return node;
        }
      }`,
    'lib/util.ts': `
      export function show(what: unknown): void { function inner() {} pad(); }
      function pad() {}`,
    'words.txt': 'class No {}',
  });
  expect(boxes).toEqual({
    'module main.js': ['+ b({x, y}, ...rest)', '+ twice(n): number'],
    Node: ['+ key: number', '+ left: Node | null', '+ right: Node | null', '+ Node(key: number)'],
    Tree: [
      '+ root: Node | null',
      '+ insert(key: number)',
      '- #below(node: Node | null, key: number): Node | null',
    ],
    'module lib/util.ts': ['+ show(what: unknown): void', '- inner()', '- pad()'],
  });
  expect(relations).toEqual([
    'Node association Node left 0..1',
    'Node association Node right 0..1',
    'Tree association Node root 0..1',
    'main.js dependency Tree',
    'main.js dependency lib/util.ts',
  ]);
});

test('collections, arguments and JSDoc give associations', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': `
      class Observer { /** @abstract */ update(value) {} }
      class Logger extends Observer { lines = []; update(value) { this.lines.push('got ' + value); } }
      class Display extends Observer { update(value) {} }
      class Item {}
      class Subject {
        /** @type {?Item} */
        best = null;
        constructor() { this.observers = []; this.items = []; this.byName = new Map(); this.grid = Array.from({length: 3}, () => Array(3).fill(0)); }
        attach(observer) { this.observers.push(observer); }
        /**
         * @param {string} name - what it is called
         * @param {number} [count=1]
         * @returns {Item}
         */
        add(name, count) { this.items.push(new Item()); this.byName.set(name, new Item()); this.last = new Item(); }
      }
      const subject = new Subject();
      subject.attach(new Logger()); subject.attach(new Display());`,
  });
  expect(boxes).toEqual({
    Observer: ['+ update(value) *'],
    Logger: ['+ lines: string[]', '+ update(value)'],
    Display: ['+ update(value)'],
    Item: [],
    Subject: [
      '+ best: Item | null',
      '+ observers: Observer[]',
      '+ items: Item[]',
      '+ byName: Map<string, Item>',
      '+ grid: number[][]',
      '+ last: Item',
      '+ Subject()',
      '+ attach(observer: Observer)',
      '+ add(name: string, count: number): Item',
    ],
    'module a.js': [],
  });
  expect(relations).toEqual([
    'Logger extends Observer',
    'Display extends Observer',
    'Subject association Item best 0..1',
    'Subject association Observer observers *',
    'Subject association Item items *',
    'Subject association Item byName *',
    'Subject association Item last 0..1',
    'a.js dependency Subject',
    'a.js dependency Logger',
    'a.js dependency Display',
  ]);
});

test('constructor functions are classes', async () => {
  const { boxes, relations } = await classesIn({
    'old.cjs': `
      function Shape(name) { this.name = name; }
      Shape.prototype.area = function () { return 0; };
      Shape.unit = 'cm';
      function Circle(radius) { Shape.call(this, 'circle'); this.radius = radius; this.grow = function (by) { this.grown = true; }; }
      Circle.prototype = Object.create(Shape.prototype);
      Circle.prototype.constructor = Circle;
      Object.assign(Circle.prototype, { area() { return Math.PI * this.radius ** 2; } });
      function main() { return new Circle(2); }
      function helper() {}
      module.exports = { main };`,
  });
  expect(boxes).toEqual({
    Shape: ['+ unit: string $', '+ name', '+ Shape(name)', '+ area(): number'],
    Circle: [
      '+ radius: number',
      '+ grown: boolean',
      '+ Circle(radius: number)',
      '+ area(): number',
      '+ grow(by)',
    ],
    'module old.cjs': ['+ main(): Circle', '- helper()'],
  });
  expect(relations).toEqual(['Circle extends Shape', 'old.cjs dependency Circle']);
});

test('classes of one name are told apart by their files', async () => {
  const { model, boxes, relations } = await classesIn({
    'list.js': 'export class Node { next = new Node(); walk() {} }',
    'tree.js': `
      class Node { grow() {} }
      class Tree { root = new Node(); }`,
    'queue.js': `
      import { Node } from './list.js';
      class Queue { head = new Node(); }`,
  });
  expect(boxes).toEqual({
    'Node (list.js)': ['+ next: Node', '+ walk()'],
    'Node (tree.js)': ['+ grow()'],
    Tree: ['+ root: Node'],
    Queue: ['+ head: Node'],
  });
  expect(relations).toEqual([
    'Node (list.js) association Node (list.js) next 1',
    'Tree association Node (tree.js) root 1',
    'Queue association Node (list.js) head 1',
  ]);
  expect(ownerOf(model, 'Node', 'grow')).toBe('Node (tree.js)');
});

test('a syntax error costs no other member', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': `
      class A {
       one() { let x = ; }
       two(y) {}
      }
      function f() {}`,
  });
  expect(boxes).toEqual({ A: ['+ one()', '+ two(y)'], 'module a.js': ['+ f()'] });
  expect(relations).toEqual([]);
});

test('a class that is still being typed is read', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': `
      class B { three() {} }
      class A {
       constructor() { this.x = 1; }
       one() { foo(1,`,
  });
  expect(boxes).toEqual({ B: ['+ three()'], A: ['+ x: number', '+ A()', '+ one()'] });
  expect(relations).toEqual([]);
});

test('inheritance in a ring is cut', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': `
      class A extends B {}
      class B extends A {}
      class C extends C {}`,
  });
  expect(boxes).toEqual({ A: [], B: [], C: [] });
  expect(relations).toEqual(['A extends B']);
});

test('an empty program is one empty box', async () => {
  const { boxes, relations } = await classesIn({ 'a.js': '' });
  expect(boxes).toEqual({ 'module a.js': [] });
  expect(relations).toEqual([]);
});

test('names may be in any script', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': "const s='😀é'; class Café { naïve() {} }",
  });
  expect(boxes).toEqual({ Café: ['+ naïve()'] });
  expect(relations).toEqual([]);
});

test('a result that is only partly known is not named', async () => {
  const { boxes } = await classesIn({
    'a.js': 'function find(list) { if (list) return list.first; return -1; }',
  });
  expect(boxes).toEqual({ 'module a.js': ['+ find(list)'] });
});

test('code that is nested without end is still read', async () => {
  const { boxes } = await classesIn({ 'a.js': `let sum = 1${'+1'.repeat(20_000)}; class A {}` });
  expect(boxes).toEqual({ A: [] });
});

test('a slice of text is text, and a union in brackets is no collection', async () => {
  const { boxes, relations } = await classesIn({
    'a.js': `class A { start = 'abc'.slice(1); rest = [1].slice(1); /** @type {(A|null)} */ next; }`,
  });
  expect(boxes).toEqual({ A: ['+ start: string', '+ rest: number[]', '+ next: A | null'] });
  expect(relations).toEqual(['A association A next 0..1']);
});

test('a parent from a library is named in its heir’s box', async () => {
  const { model } = await classesIn({
    'Board.java':
      'interface Own {} class Board extends javax.swing.JPanel implements Own, Runnable, Comparable<Board> {}',
    'faults.py':
      'import abc, threading\nclass Declined(ValueError): pass\nclass Base(abc.ABC): pass\nclass Thread(threading.Thread, Base): pass',
    'missing.js': 'class Missing extends Error {}',
  });
  const named = model.classes.filter(({ stereotypes }) => stereotypes);
  expect(Object.fromEntries(named.map(({ name, stereotypes }) => [name, stereotypes]))).toEqual({
    Board: ['extends JPanel', 'implements Runnable, Comparable'],
    Declined: ['extends ValueError'],
    Thread: ['extends Thread'],
    Missing: ['extends Error'],
  });
});
