import { expect, test } from 'vitest';
import { checkedTrace, nodeOutput, outputOf, traced } from '../support/recorder.ts';

/** Each is the body of a function, whose result is printed. */
const BODIES = [
  'const g = () => [1, 2]; let s = ""; for (const x of g()) for (const [k, v = g()] of Object.entries({ a: x, b: undefined })) { if (k === "b" && x > 1) return s + g(); s += v } ',
  'const f = () => 7; const { a = f(), [f()]: b } = { 7: 1 }; let c; [c = f()] = []; for (const k in { [f()]: 1 }) c += k; switch (f()) { case f(): return [a, b, c, ...[f()], class { static x = f() }.x].join() }',
  'const a = [3, , 1, 4]; const big = (n) => n > 2; let seen = 0; a.forEach(function () { seen += this.k }, { k: 1 }); return JSON.stringify([seen, a.map(big), a.filter(big), a.some(big), a.every(big), a.find((n) => n === undefined), a.findIndex((n) => !n), a.map(String), a.reduce((x, y) => x + y)])',
  'const twice = (f) => (x) => f(f(x)); return twice((n) => n * 3)(2)',
  'const make = (n) => ({ n }); return [3, 1, 2].map(make).sort((a, b) => a.n - b.n).map(({ n }) => n).join()',
  'class A { #k = 2; static of(n) { return new this(n) } constructor(n) { this.n = n } get big() { return this.#times(10) } #times(m) { return this.n * m * this.#k } say() { return "a" } } class B extends A { f = () => this.n; constructor(n) { const g = () => 1; super(n + g()) } say() { return super.say() + "b" + this.f() } } return B.of(1).big + B.of(2).say()',
  'let log = ""; const f = (n) => { try { if (n) f(n - 1); else throw new Error("x") } finally { log += n } }; try { f(2) } catch (e) { log += e.message } return log',
  'let s = 0; outer: for (let i = 0; i < 3; i++) for (const j of [1, 2]) { if (j > i) continue outer; else s += j } do s++; while (s < 9); switch (s) { case 9: const t = 1; s += t; default: s++ } return s',
  'function* g() { yield h(1); yield h(2) } function h(n) { return arguments.length + n } return [...g()].join()',
  'const o = { n: 1, m(a, b = this.k(), ...c) { var a; return a + b + c.length }, k: () => 5 }; return [o.m(1), o["m"](1, 2, 3), (o.m)(2), o.z?.(), o?.m(3), o.m.call(o, 4), o.m.bind(o)(5), (0, o.k)()].join()',
  'const a = [1]\nlet b = a.length\nb++\n;[b] = [b + 1]\nString(b)\nif (b) String(b)\nelse b = 0\nreturn `${String(b)}${(() => "!")()}`',
  'const P = function (n) { this.n = n }; P.prototype.up = function () { return new P(this.n + 1) }; const pick = () => "up"; return new P(1)[pick()]().up().n',
  'const cube = (n) => (n ** 3), none = () => {}; for (;;) { if (cube(2)) break } return[cube(2), none()].join()',
];

const PROGRAMS = {
  ...Object.fromEntries(
    BODIES.map((body) => [body.slice(0, 60), `function work() { ${body} }\nconsole.log(work())`]),
  ),
  closures: `function counter(step) { let count = 0; return { up() { count += step; return count }, read: () => count } }
    const one = counter(1), two = counter(2); one.up(); two.up(); two.up();
    const later = []; for (let i = 0; i < 3; i++) { const twice = i * 2; later.push(() => i++ + twice) }
    for (const name of ['a', 'b']) later.push(function () { return name });
    function outer() { var total = 0; function add(n) { total += n; return add } return add }
    const add = outer(); add(1)(2);
    console.log(one.read(), two.read(), later.map((f) => f()), later[0](), one.read, add)`,
  shadowing: `let x = 1; function f(x) { { let x = 3; x++; { const x = 9; console.log(x) } console.log(x) } for (let x = 0; x < 2; x++) console.log(x); return x }
    { let x = 5; console.log(x) } console.log(f(2), x); switch (x) { case 1: let y = 2; console.log([y].map((z) => z + y)) }`,
  classes: `class Shape { static made = 0; static #secret = 4; #id; sides = []; constructor() { this.#id = ++Shape.made } get id() { return this.#id } set id(n) { this.#id = n } static bump() { Shape.#secret++ } }
    class Square extends Shape { size = 2; area() { return this.size ** 2 } }
    class Cube extends Square { #faces = 6; constructor(size) { const s = size + 1; super(); this.size = s } area() { return super.area() * this.#faces } }
    class Stack extends Array { peek() { return this[this.length - 1] } }
    class Oops extends Error { constructor(n) { super('no ' + n); this.n = n } }
    const all = [new Square(), new Cube(2)], stack = new Stack(), oops = new Oops(1); all[0].id = 7; stack.push(1, 2); Shape.bump();
    console.log(all, all.map((one) => one.area()), stack.peek(), oops.message, Shape.made)`,
  'built-ins that change things': `const a = [5, 3, 8, 1], m = new Map([[1, a]]), s = new Set('ab'), o = { k: 1 }, t = new Int32Array(3);
    a.sort((x, y) => x - y); a.push(9, 10); a.shift(); a.unshift(0); a.splice(1, 2, 'x'); a.splice(-1); a.reverse(); a.pop(); a.fill(7, 2); a.copyWithin(0, 1);
    Array.prototype.push.apply(a, [o]); [1, 2].forEach(s.add, s); s.delete('a'); m.set(o, s).set(1, NaN); m.delete(2); Object.assign(o, { j: -0 }); delete o.k;
    a.length = 2; a[4] = 1n; a[-1] = 'out'; a['1'] = 2; delete a[0]; t[1] = 4.5; t[9] = 1; t.sort(); t.set([3], 0); Reflect.set(o, 'r', undefined);
    console.log(a, m, s, o, t); m.clear(); console.log(m)`,
  'stores in the middle of a statement': `const o = { k: 1 }, a = [1, 2, 3]; function set(n) { o.k = n; return 1 } function id(n) { return n }
    o.k = set(2), id(0); [a[0], a[2]] = [a[2], a[0]]; a[a.length - 1] = a.pop(); a[1] = 5, a.shift(); a[a[0]++ % 2] = id(o.k++); ({ x: o.x, y: o.y = id(4) } = { x: 1 });
    o[{ toString: () => 'named' }] = 1; o.z ||= []; for (o.key in { p: 1 }) id(1);
    try { o.never = (() => { throw 1 })() } catch (problem) { id(problem) } console.log(o, a)`,
  generators: `function* walk(tree) { if (!tree) return; yield* walk(tree.left); const got = yield tree.key; yield* walk(tree.right); return got }
    function* count() { try { for (let n = 0; ; n++) yield n } finally { console.log('closed') } }
    const tree = { key: 2, left: { key: 1 }, right: { key: 3 } };
    for (const key of walk(tree)) console.log(key); for (const n of count()) { if (n === 0) continue; if (n > 1) break }
    const it = count(); it.next(); try { it.throw(new Error('in')) } catch (error) { console.log(error.message) }`,
  async: `const sleep = (ms) => new Promise((done) => setTimeout(done, ms)); const log = [];
    async function job(name, ms) { log.push('start ' + name); await sleep(ms); if (name === 'c') throw new Error(name); log.push('end ' + name); return name }
    async function* ticks() { for (let n = 0; n < 3; n++) { await sleep(1); yield n } }
    class Runner { static async run() { try { await job('c', 5) } catch (error) { log.push(error.message) } } }
    (async () => { console.log(await Promise.all([job('a', 60), job('b', 30)])); await Runner.run(); for await (const n of ticks()) log.push(n); console.log(log) })();
    Promise.resolve().then(() => log.push('micro')); process.nextTick(() => log.push('tick')); queueMicrotask(() => log.push('queued'));
    let left = 2; const timer = setInterval(() => --left || clearInterval(timer), 1)`,
  printing: `class P { constructor() { this.x = [1, [2, [3, [4]]]]; this.self = this } } const f = function () {};
    console.log(new P(), 'a', -0, 0, null, undefined, f, class Q {}, Symbol('s'), ['it\\'s'], new Array(120).fill(1), new Date(0), /x/g, { get g() { return 1 } });
    console.log('%s is %d%%', 'it', 5, 'more'); console.log(); console.group('g'); console.info({ a: 1 }, '\\nb'); console.groupEnd(); console.count(); process.stdout.write('end')`,
  'what QuickJS lacks': `const grid = [[1], new Map([[1, new Set([2])]]), { at: new Date(0) }]; grid.push(grid); const copy = structuredClone(grid); copy[0].push(2);
    console.log(grid, copy, (-1234567.891).toLocaleString('en-US'), (5).toLocaleString('en-US', { minimumFractionDigits: 2 }))`,
  'optional calls, and loops over calls': `function f(o) { const seen = []; for (const [k, v = id(1)] of
      Object.entries(id(o))) seen.push(() => k + v); return [o.no?.m(id(1)), o.yes?.m(id(2)), o.yes?.m(3).toFixed(), o.no?.a.b(), o.m?.(), seen.map((g) => g())] }
    function id(x) { return x } console.log(f({ yes: { n: 1, m(x) { return this.n + x } }, u: undefined }))`,
  'strict mode': `function f() { 'use strict'; try { undeclared = 1 } catch (error) { return error.name } } console.log(f(), (function () { 'use strict'; return this })())`,
  modules: {
    'main.mjs': `import Shop, { stock, sell, a, b } from './lib/shop.mjs'; import * as all from './lib/shop.mjs'; import { readFileSync } from 'node:fs'; import path from 'node:path';
      sell(); console.log(stock, all.stock, a, b, new Shop(), readFileSync('data/items.txt', 'utf8').split('\\n'), path.basename(import.meta.url)); console.log(await Promise.resolve(1))`,
    'lib/shop.mjs': `export let stock = 3; export const a = 1, b = await 2; export function sell() { stock-- } export default class Shop { open = true }`,
    'data/items.txt': 'rope\nlamp\n',
  },
  'CommonJS modules': {
    'main.js': `const { twice } = require('./twice'), data = require('./data.json'), fs = require('fs'), { EventEmitter } = require('events');
      class Bell extends EventEmitter {} const bell = new Bell(); bell.on('ring', (n) => console.log(twice(n))); bell.emit('ring', data.n);
      fs.writeFileSync('out.txt', 'a'); fs.appendFileSync('out.txt', 'b'); console.log(fs.readFileSync(__dirname + '/out.txt').toString(), fs.existsSync('no'), require.main === module);
      require('assert').deepStrictEqual([1], [1]); fs.readFile('no', (error) => console.log(error.code))`,
    'twice.js': 'exports.twice = (n) => n * 2; console.log(require.main === module)',
    'data.json': '{ "n": 21 }',
  },
};

test.each(Object.entries(PROGRAMS))(
  'the memory is true, and the output Node’s: %s',
  async (_, files) => {
    const trace = await traced(files);
    expect(trace.fault).toBeUndefined();
    expect(outputOf(trace)).toBe(nodeOutput(files));
    expect((await checkedTrace(files)).steps).toBe(trace.steps);
  },
);
