const lines = (...all: string[]) => all.join('\n');

const NODE = 'class N { constructor(v) { this.v = v; this.a = null; this.b = null; } }';

export const chain = (count: number) =>
  lines(
    'class Link { constructor(v) { this.v = v; this.z = null; } }',
    'const first = new Link(0);',
    `for (let i = 1, end = first; i < ${count}; i++) end = end.z = new Link(i);`,
    'let p = null, q = first;',
    'while (q) {\n const r = q.z;\n q.z = p;\n p = q;\n q = r;\n}',
  );

export const searchTree = (keys: string) =>
  lines(
    NODE,
    'const top = new N(500);',
    `for (const v of ${keys}) {`,
    ' let at = top;',
    ' for (;;) {\n const side = v < at.v ? "a" : "b";\n if (!at[side]) {\n at[side] = new N(v);\n break; }\n at = at[side]; }',
    '}',
  );

/** Programs whose names say nothing of their shapes, or say the wrong thing. */
export const SHAPES = {
  list: chain(5),
  chains: lines(
    'class E { constructor(k, v, z) {\n this.k = k;\n this.v = v;\n this.z = z; } }',
    'const all = [null, null, null, null];',
    'for (const k of [5, 9, 2, 13, 17, 21, 25, 4]) {',
    ' const h = k % 4;\n all[h] = new E(k, `v${k}`, all[h]);\n}',
    'for (let e = all[1]; e; e = e.z)\n e.v = 0;',
    'all[1] = all[1].z;',
  ),
  doubly: lines(
    'class Tree { constructor(v) { this.v = v; this.left = null; this.right = null; } }',
    'const ends = { one: new Tree(1), other: null };',
    'ends.other = ends.one;',
    'for (const v of [2, 3, 4]) {\n const n = new Tree(v);\n n.left = ends.other;\n ends.other.right = n;\n ends.other = n;\n}',
  ),
  ring: lines(
    'const a = { n: 1, to: null }, b = { n: 2, to: a }, c = { n: 3, to: b };',
    'a.to = c;',
    'let at = a;',
    'at = at.to;',
  ),
  binary: searchTree('[300, 700, 200, 400, 800, 350]'),
  parents: lines(
    'class L { constructor(k, up) { this.k = k; this.next = null; this.prev = null; this.up = up; } }',
    'let r = new L(5, null);',
    'r.next = new L(3, r);\nr.prev = new L(8, r);\nr.next.next = new L(1, r.next);\nr.next.prev = new L(4, r.next);',
    'const p = r.next;\nr.next = p.prev;\np.prev.up = r;\np.prev = r;\nr.up = p;\np.up = null;\nr = p;',
  ),
  family: lines(
    'const n = (id, ...xs) => ({ id, xs });',
    'const all = n("/", n("bin", n("ls"), n("cp")), n("etc"), n("usr", n("lib")));',
  ),
  trie: lines(
    'class T { m = new Map(); end = false; }',
    'const t = new T();',
    'for (const w of ["to", "tea", "in"]) {\n let at = t;\n for (const c of w) {\n if (!at.m.has(c)) at.m.set(c, new T());\n at = at.m.get(c); }\n at.end = true; }',
  ),
  objects: lines(
    'class V { constructor(n) { this.n = n; this.out = []; } }',
    'const all = [..."ABCDE"].map((n) => new V(n));',
    'for (const [a, b, w] of [[0,1,4],[0,2,1],[2,1,2],[1,3,5],[2,3,8],[3,4,3],[4,0,7]])\n all[a].out.push({ to: all[b], w });',
    'const at = all[2];',
  ),
  adjacency: lines(
    'const m = [[1, 2], [0, 3], [0, 3, 4], [1, 2, 5], [2], [3]];',
    'const s = new Set([0]), q = [0];',
    'while (q.length) {\n const u = q.shift();\n for (const v of m[u])\n if (!s.has(v)) {\n s.add(v);\n q.push(v); } }',
  ),
  aliased: lines('const t = new Array(3).fill([0, 0, 0]);', 'const r = 1, c = 2;', 't[r][c] = 7;'),
  buckets: lines(
    'const t = [null, null, null, null];',
    'for (const k of [4, 9, 8, 3, 12]) {\n const h = k % 4;\n t[h] = { k, n: t[h] };\n}',
  ),
  records: lines(
    'const people = [{ name: "Ada", age: 36 }, { name: "Alan", age: 41 }];',
    'const same = people, ages = new Map(people.map((p) => [p.name, p.age]));',
    'function counter() {\n let n = 0;\n return () => ++n;\n}',
    'const next = counter();\nnext();',
    'function fail(x) {\n throw new RangeError("too old");\n}\ntry {\n fail(people[1]);\n} catch {}',
  ),
};

export const LARGE = {
  list: chain(10_000),
  tree: searchTree('Array.from({ length: 1999 }, (_, i) => (i * 7919) % 10007 / 10)'),
  array: lines(
    'const a = new Array(200000).fill(0);',
    'for (let i = 100000; i < 100020; i++)\n a[i] = i;',
  ),
  map: 'const m = new Map();\nfor (let i = 0; i < 10000; i++)\n m.set("k" + i, i);\nm.set("k5000", -1);',
  grid: lines(
    'const g = Array.from({ length: 100 }, () => new Array(100).fill(0));',
    'for (let r = 50, c = 60; c < 70; c++)\n g[r][c] = 1;',
  ),
  calls: 'function down(n) {\n return n === 0 ? 0 : 1 + down(n - 1);\n}\ndown(49000);',
};
