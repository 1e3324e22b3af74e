import fc from 'fast-check';
import { runInNewContext } from 'node:vm';
import { format } from 'node:util';
import { expect, test } from 'vitest';
import { checkedTrace, outputOf } from '../support/recorder.ts';

const PRELUDE = `
class Cell { static made = 0; #hidden = 0; next = null;
  constructor(value) { this.value = value; Cell.made++ }
  get twice() { return this.#hidden * 2 }
  poke(n) { this.#hidden += n; this.value = n; return this }
}
class Pair extends Cell { other = []; constructor(n) { super(id(n)); this.other.push(n) } }
function id(value) { return value }
function* count(n) { for (let k = 0; k < n % 3; k++) { list.push(k); yield k } }
function fail(n) { box.failed = n; if (n % 2) throw new Error('odd'); return n }
function counter(start) { return () => ++start }
let a = 1, b = 2, list = [3, 1, 2], other = list, box = { list }, cell = new Cell(0), next = counter(0);
const map = new Map(), set = new Set(), grid = [[0, 0], [0, 0]], later = [];
`;

const template = (shapes: string[], parts: Record<string, fc.Arbitrary<string>>) =>
  fc.constantFrom(...shapes).chain((shape) => {
    const holes = shape.match(/\b[NVSB]\b/g) ?? [];
    return fc
      .tuple(...holes.map((hole) => parts[hole]))
      .map((fills) => shape.replace(/\b[NVSB]\b/g, () => fills.shift()));
  });

/** In a shape, N is a number, V any value, S a statement and B some statements. */
const { B } = fc.letrec<Record<string, string>>((tie) => {
  const parts = { N: tie('N'), V: tie('V'), S: tie('S'), B: tie('B') };
  const deeper = (maxDepth: number, leaves: string[], shapes: string[]) =>
    fc.oneof(
      { maxDepth, depthIdentifier: String(maxDepth) },
      template(leaves, parts),
      template(shapes, parts),
    );
  return {
    N: deeper(
      2,
      ['0', '1', '2', '3', 'a', 'b', 'a++', '++b', 'list.length', 'next()', 'cell.twice'],
      [
        'id(N)',
        '(N + N)',
        '(a = N)',
        '(b += N)',
        '(box.n = N)',
        '(grid[N % 2][N % 2] = N)',
        'list.push(N)',
        '(N ? N : N)',
        '(list.shift(), N)',
      ],
    ),
    V: template(
      [
        'N',
        'N',
        'list',
        'box',
        'cell',
        '[N, N]',
        '({ k: N })',
        'new Cell(N)',
        'new Pair(N)',
        'list.pop()',
        'undefined',
        '"text"',
        '[...count(N)]',
      ],
      parts,
    ),
    S: deeper(
      3,
      [
        ...[
          'list[N % 5] = V;',
          'other.unshift(V);',
          'list.splice(N - 2, N, V);',
          'list.reverse();',
          'list.length = N % 4;',
          'other = [V];',
          '[list, other] = [other, list];',
          '[list[0], box.k] = [V, V];',
        ],
        ...[
          'box["k" + N] = V;',
          'delete box.k;',
          'Object.assign(box, { j: V });',
          'cell.next = V;',
          'cell = new Pair(N).poke(N);',
          'box.cell ??= cell;',
          'grid[N % 2] = grid[0];',
        ],
        ...[
          'map.set(V, V);',
          'map.delete(N);',
          'set.add(V);',
          'set.delete(N);',
          'next = counter(N);',
          'later.push(() => a++);',
          'later.forEach((f) => f());',
          'console.log(N, list.length);',
        ],
      ],
      [
        ...[
          'if (N % 2) S else S',
          '{ let a = 1 + b % 3; B }',
          'for (let i = 0; i < 2; i++) { later.push(() => i + a); S }',
          'for (const k of count(N)) { if (k) continue; S }',
        ],
        ...[
          'try { fail(N); B } catch (error) { S } finally { S }',
          '((b) => { B })(N);',
          '[1, 2].forEach(function (a) { B });',
          'switch (N % 2) { case 0: S break; default: S }',
          'do { S } while (false);',
        ],
      ],
    ),
    B: fc.array(tie('S'), { minLength: 1, maxLength: 3 }).map((all) => all.join('\n')),
  };
});

test('a generated program has a true memory at every step, and prints what V8 prints', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(B, { minLength: 3, maxLength: 6 }), async (blocks) => {
      const text = `${PRELUDE}${blocks.join('\n')}\nconsole.log(a, b, Cell.made, map.size, set.size, String(list.map((one) => typeof one)), Object.keys(box).join())`;
      let printed = '';
      runInNewContext(text, {
        console: { log: (...values) => (printed += `${format(...values)}\n`) },
      });
      const trace = await checkedTrace(text);
      expect([trace.fault, outputOf(trace)]).toEqual([undefined, printed]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
