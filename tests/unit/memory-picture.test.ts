import { describe, expect, test } from 'vitest';
import { fits } from '../../src/diagrams/drawing/boxes.ts';
import { overlap } from '../../src/diagrams/drawing/survey.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { isCell, moved } from '../../src/diagrams/memory/card.ts';
import { focusOf } from '../../src/diagrams/memory/focus.ts';
import { fittedContents, layOut } from '../../src/diagrams/memory/layout.ts';
import { passage } from '../../src/diagrams/memory/lines.ts';
import { layouts } from '../../src/diagrams/memory/painter.ts';
import { memoryView } from '../../src/diagrams/memory/view.ts';
import { printScene } from '../../src/diagrams/view.ts';
import { svgOf } from '../../src/export/svg.ts';
import { LARGE, searchTree, SHAPES } from '../support/memory-programs.ts';
import { GALLERY, recorded } from '../support/programs.ts';

const ROOM = { width: 680, height: 480 };
const PROGRAMS = { ...GALLERY, ...SHAPES };

async function pictured(files) {
  const { timeline } = await recorded(files);
  const { layoutOf } = layouts(timeline);
  const at = (step = timeline.last) => layoutOf(timeline.momentAt(step).context.memory, ROOM);
  const all = () => Array.from({ length: timeline.last + 1 }, (_, step) => at(step));
  return { timeline, at, all };
}

const piecesOf = ({ cards }) =>
  cards.flatMap((card) => card.pieces.map((piece) => ({ ...moved(piece, card), card })));
const textsOf = (layout) => piecesOf(layout).flatMap(({ text }) => text || []);
const nodeOf = (layout, value) =>
  layout.cards.find(
    ({ look, pieces }) => look === 'node' && pieces.some(({ text }) => text === String(value)),
  );
const countsIn = (layout) =>
  [
    ...textsOf(layout)
      .join(' ')
      .matchAll(/([\d,]+) more/g),
  ].map(([, count]) => Number(count.replaceAll(',', '')));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('shapes come from the data, whatever the names', () => {
  test.each([
    ['list', 'a linked list of 5 nodes'],
    ['doubly', 'a doubly linked list of 4 nodes'],
    ['ring', 'a linked list of 3 nodes'],
    ['binary', 'a binary tree of 7 nodes'],
    ['parents', 'a binary tree of 5 nodes'],
    ['family', 'a tree of 7 nodes'],
    ['trie', 'a tree of 7 nodes'],
    ['objects', 'a graph of 5 nodes'],
    ['adjacency', 'a graph of 6 nodes'],
    ['dijkstra', 'a graph of 5 nodes'],
    ['queens', 'array1, a grid of 4 rows'],
    ['flood-fill', 'array1, a grid of 4 rows'],
    ['buckets', 'array1, with 4 buckets'],
    ['records', 'array1, a table of 2 rows'],
  ])('%s is %s', async (name, summary) => {
    const { at } = await pictured(PROGRAMS[name]);
    expect(at().blocks.map((block) => block.summary)).toContain(summary);
  });

  test.each([
    '[[0, 1, 1], [1, 0, 0], [1, 0, 0]]',
    '[[0, 1], [1, 2], [2, 0]]',
    '[[1], [1, 1], [1, 2, 1]]',
  ])('%s is a grid, though its numbers are indexes of it', async (rows) => {
    const { at } = await pictured(`const graph = ${rows};`);
    expect(at().blocks.map(({ form }) => form)).toEqual(['grid']);
  });

  test('a binary tree keeps an only child on its side', async () => {
    const layout = (await pictured(SHAPES.binary)).at();
    const x = (value) => nodeOf(layout, value).x;
    expect(x(350)).toBeLessThan(x(400));
    expect(x(800)).toBeGreaterThan(x(700));
  });

  test('a rotated tree has its new root on top', async () => {
    const layout = (await pictured(SHAPES.parents)).at();
    expect(nodeOf(layout, 3).y).toBeLessThan(nodeOf(layout, 5).y);
  });

  test('a doubly linked list begins at its head', async () => {
    const layout = (await pictured(SHAPES.doubly)).at();
    expect(nodeOf(layout, 1).x).toBeLessThan(nodeOf(layout, 2).x);
  });

  test('each chain of a hash table is a row, with every node drawn once or counted', async () => {
    const { at, all } = await pictured(SHAPES.chains);
    const layout = at();
    expect([4, 21, 2].map((key) => nodeOf(layout, key).x)).toEqual(
      Array(3).fill(nodeOf(layout, 4).x),
    );
    expect(nodeOf(layout, 5).y).toBe(nodeOf(layout, 21).y);
    expect(nodeOf(layout, 4).y).toBeLessThan(nodeOf(layout, 21).y);
    const nodes = layout.cards.filter(({ look }) => look === 'node');
    expect(nodes.length + sum(countsIn(layout))).toBe(7);
    for (const { cards, wires } of all()) {
      const ids = cards.flatMap((card) => card.ids);
      expect(new Set(ids).size).toBe(ids.length);
      const tails = piecesOf({ cards }).filter(({ spot, text }) => spot?.cell.value?.ref && !text);
      expect(wires.filter(({ hasTail }) => hasTail)).toHaveLength(tails.length);
    }
  });

  test('an array of the nodes of one list is no hash table', async () => {
    const { at } = await pictured('const c = { z: null }, b = { z: c }, all = [{ z: b }, b, c];');
    expect(at().blocks.map(({ form }) => form)).toEqual(['array', 'list']);
  });

  test('a board has its letters bare, but not its digits', async () => {
    const { at } = await pictured(`const a = [['Q', '.'], ['7', ' ']];`);
    expect(textsOf(at())).toEqual(expect.arrayContaining(['Q', '.', '"7"', '" "']));
  });

  test('rows that are one array are drawn once, with an arrow from each', async () => {
    const layout = (await pictured(SHAPES.aliased)).at();
    const rows = layout.cards.filter(({ look }) => look === 'row');
    expect(rows).toHaveLength(1);
    expect(layout.wires.filter(({ to }) => to === rows[0])).toHaveLength(3);
    expect(textsOf(layout).filter((text) => text === 'same as [0]')).toHaveLength(2);
  });

  test('only the variables that index a list mark it, each under its item', async () => {
    const { at } = await pictured('const a = [5, 6, 7], i = 0, cat = 2;\nconst got = a[cat];');
    const pieces = piecesOf(at());
    const markers = pieces.filter(({ kind }) => kind === 'pointer');
    const item = pieces.find(({ spot }) => spot?.part === 'items' && spot.key === 2);
    expect(markers.map(({ text }) => text)).toEqual(['cat']);
    expect(markers[0].x + markers[0].width / 2).toBe(item.x + item.width / 2);
  });

  test.each([
    ['a[x - y]', ['x']],
    ['a[x + y]', ['x']],
    ['a[(x + y) >> 1]', ['x', 'y']],
    ['a[y + Math.floor((x - y) / 2)]', ['x', 'y']],
  ])('%s is marked by %j, and by no mere distance', async (read, names) => {
    const { at } = await pictured(`const a = [5, 6, 7, 8], x = 2, y = 1;\nconst got = ${read};`);
    const markers = piecesOf(at()).filter(({ kind }) => kind === 'pointer');
    expect(markers.map(({ text }) => text).sort()).toEqual(names);
  });

  test('two names for one object are two arrows', async () => {
    const { wires } = (await pictured('const a = [1], b = a;')).at();
    expect(new Set(wires.map(({ to }) => to)).size).toBe(1);
    expect(new Set(wires.map(({ points }) => JSON.stringify(points.at(-1)))).size).toBe(2);
  });

  test('a call that ends shows its result or its exception', async () => {
    const texts = (await pictured(SHAPES.records)).all().map((one) => textsOf(one).join(' '));
    expect(texts.some((text) => text.includes('returns 1'))).toBe(true);
    expect(texts.some((text) => text.includes('throws RangeError: too old'))).toBe(true);
  });
});

describe.each(Object.keys(PROGRAMS))('at every step of %s', (name) => {
  test('nothing overlaps, and no arrow runs through a box or a label', async () => {
    const faults = new Set();
    for (const layout of (await pictured(PROGRAMS[name])).all()) {
      const fault = (what) => faults.add(`step ${layout.memory.step}: ${what}`);
      const pieces = piecesOf(layout).filter(({ text, kind }) => kind !== 'words' || text);
      const labels = layout.wires.flatMap(({ label }) => (label ? { ...label.box, ...label } : []));
      if (textsOf(layout).length === 0) fault('it is blank');
      const solid = [...pieces, ...labels];
      for (const [index, one] of solid.entries())
        for (const other of solid.slice(index + 1))
          if (overlap(one, other) > 0 && (one.card !== other.card || !one.card))
            fault(`${one.text} overlaps ${other.text}`);
      for (const { points, from, to, key } of layout.wires)
        for (const box of solid) {
          const isOwn =
            (box.card === from || box.card === to) && (!box.text || box.kind === 'slot');
          const isHit = points.slice(1).some((point, at) => passage(points[at], point, box));
          if (isHit && !isOwn) fault(`arrow ${key} runs through ${box.text}`);
        }
    }
    expect([...faults].slice(0, 3)).toEqual([]);
  });
});

describe('boxes stay where they were', () => {
  test.each([
    'reverse-list',
    'search-tree',
    'merge-sort',
    'dijkstra',
    'flood-fill',
    'observer',
    'list',
    'binary',
    'doubly',
    'adjacency',
  ])('in %s, no object ever moves', async (name) => {
    const places = new Map();
    for (const { cards } of (await pictured(PROGRAMS[name])).all())
      for (const { key, x, y } of cards.filter(({ ids }) => ids.length > 0))
        places.set(key, new Set([...(places.get(key) ?? []), `${x},${y}`]));
    expect(places.size).toBeGreaterThan(1);
    expect([...places].filter(([, all]) => all.size > 1)).toEqual([]);
  });

  test('a step is drawn the same whatever was drawn before it', async () => {
    const { timeline } = await recorded(GALLERY['merge-sort']);
    const steps = [5, 90, 40, timeline.last, 41];
    const drawn = async (order) => {
      const painter = await memoryView.prepare(timeline);
      const svgAt = (step) =>
        svgOf(painter.figure(printScene(timeline, timeline.momentAt(step), LIGHT)), LIGHT);
      return order.map(svgAt);
    };
    expect((await drawn(steps.toReversed())).toReversed()).toEqual(await drawn(steps));
  });
});

describe('what is large folds, and says how much', () => {
  test('a list of 10,000 is one row while it is reversed', async () => {
    const { timeline, at } = await pictured(LARGE.list);
    const layout = at(timeline.last - 25_002);
    const nodes = layout.cards.filter(({ look }) => look === 'node');
    const inReadingOrder = nodes.toSorted((one, other) => one.y - other.y || one.x - other.x);
    const serials = inReadingOrder.map(({ thing }) => thing.serial);
    expect(serials).toEqual(serials.toSorted((one, other) => one - other));
    expect(nodes.length + sum(countsIn(layout))).toBe(10_000);
    expect(layout.wires.filter(({ from }) => from.key === 'globals').length).toBeGreaterThan(2);
    expect(fits(layout, ROOM)).toBe(true);
  });

  test('a tree too large to count says so, and still joins a far node to its root', async () => {
    const { timeline, at } = await pictured(LARGE.tree);
    const layout = at(timeline.last - 3);
    const nodes = layout.cards.filter(({ look }) => look === 'node');
    const entered = new Set(
      layout.wires.filter(({ from }) => from.key !== 'globals').map(({ to }) => to),
    );
    expect(nodes.filter((node) => !entered.has(node))).toEqual([nodeOf(layout, 500)]);
    expect(layout.wires.some(({ spot }) => spot?.key === 'at')).toBe(true);
    expect(textsOf(layout).join(' ')).toMatch(/N \((1,999|2,000) made\).*\d\+ more/);
  });

  test('a tree', async () => {
    const layout = (
      await pictured(searchTree('Array.from({ length: 499 }, (_, i) => (i * 389) % 997)'))
    ).at();
    const nodes = layout.cards.filter(({ look }) => look === 'node');
    expect(nodes.length + sum(countsIn(layout))).toBe(500);
    expect(fits(layout, ROOM)).toBe(true);
  });

  test.each([
    ['array', 200_000, '100019'],
    ['map', 10_000, '-1'],
  ])('an %s of %i keeps its latest write in sight', async (name, size, written) => {
    const layout = (await pictured(LARGE[name])).at();
    const cells = piecesOf(layout).filter(({ spot }) => spot && spot.part !== 'fields');
    expect(cells.map(({ text }) => text)).toContain(written);
    expect(cells.length + sum(countsIn(layout))).toBe(size);
    expect(fits(layout, ROOM)).toBe(true);
  });

  test('in a long merge sort, the running call’s arrays are in sight', async () => {
    const items = 'Array.from({ length: 600 }, (_, i) => (i * 7919) % 10007)';
    const text = GALLERY['merge-sort']['merge-sort.js'];
    const { timeline } = await recorded(text.replace(/\[5, 2.*\]/, items));
    const painter = await memoryView.prepare(timeline);
    const step = Math.floor(timeline.last * 0.77);
    const scene = printScene(timeline, timeline.momentAt(step), LIGHT);
    const figure = painter.figure({ ...scene, medium: 'screen', room: ROOM });
    const arrays = ({ description }) => description.split('Objects:')[1].match(/array\d+/g);
    expect(timeline.depthAt(step)).toBeGreaterThan(6);
    expect(figure.focus).toMatchObject({ x: 0, y: 0 });
    expect(arrays(figure)).not.toContain('array1');
    expect(arrays(figure.unfolded)).toContain('array1');
  });

  test('three long arrays that are being merged keep a line each, with its marker', async () => {
    const { timeline } = await recorded(`
      for (let turn = 0; turn < 2000; turn++) Math.abs(turn);
      const evens = Array.from({ length: 900 }, (_, n) => 2 * n);
      function merge(left, right) {
        const both = [];
        for (let i = 0, j = 0; i < 500; ) both.push(left[i] < right[j] ? left[i++] : right[j++]);
      }
      merge(evens.map((n) => n + 1), evens.map((n) => n + 2));`);
    const plan = layouts(timeline).planFor(ROOM);
    const { memory } = timeline.momentAt(timeline.last - 9).context;
    const layout = layOut(plan, fittedContents(plan, memory));
    const linesOf = ({ pieces }) => new Set(pieces.filter(isCell).map(({ y }) => y)).size;
    expect(layout.cards.filter(({ look }) => look === 'row').map(linesOf)).toEqual([1, 1, 1, 1]);
    expect(piecesOf(layout).flatMap(({ kind, text }) => (kind === 'pointer' ? text : []))).toEqual([
      'i',
      'j',
    ]);
    expect(layout.height).toBeLessThanOrEqual(ROOM.height);
  });

  test('an array that is folded to one line keeps its height as its markers move', async () => {
    const { timeline } = await recorded(`
      for (let turn = 0; turn < 2000; turn++) Math.abs(turn);
      const sorted = Array.from({ length: 300 }, (_, n) => 3 * n);
      let lo = 0, hi = 299;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (sorted[mid] < 500) lo = mid + 1;
        else hi = mid;
      }`);
    const plan = layouts(timeline).planFor(ROOM);
    const tops = Array.from({ length: 30 }, (_, back) => {
      const contents = plan.contentsAt(timeline.momentAt(timeline.last - back).context.memory);
      const setting = { ...contents.setting, isCrowded: true };
      return plan.blocksOf({ ...contents, setting })[0].cards[0].body.y;
    });
    expect(new Set(tops).size).toBe(1);
  });

  test('the view stays with a searched array that lies far from its variables', async () => {
    const { timeline } = await recorded(`let lo = 0, hi = 11;
      const [a, b, c] = [1, 2, 3].map((n) => Array.from({ length: 300 }, () => n));
      const [d, e, f] = [1, 2, 3].map((n) => Array.from({ length: 300 }, () => n));
      const sorted = Array.from({ length: 12 }, (_, n) => 3 * n);
      while (sorted[lo] + sorted[hi] !== 12)
        if (sorted[lo] + sorted[hi] > 12) hi--;
      sorted[lo] = 0;
      lo = 'done';`);
    const { layoutOf } = layouts(timeline);
    const seenAt = (step) => {
      const layout = layoutOf(timeline.momentAt(step).context.memory, ROOM);
      const focus = focusOf(layout, ROOM);
      const pieces = piecesOf(layout).filter((piece) => overlap(piece, focus) > 0);
      return pieces.flatMap(({ kind, text }) =>
        kind === 'pointer' || text === '"done"' ? text : [],
      );
    };
    for (let step = timeline.last - 9; step < timeline.last; step += 1)
      expect(seenAt(step)).toEqual(['lo', 'hi']);
    expect(seenAt(timeline.last)).toEqual(['"done"']);
  });

  test('49,001 open calls', async () => {
    const { timeline, at } = await pictured(LARGE.calls);
    const layout = at(2 * 49_001);
    const frames = layout.cards.filter(({ thing }) => thing?.call);
    expect(timeline.depthAt(2 * 49_001)).toBe(49_001);
    expect(frames.length + sum(countsIn(layout))).toBe(49_001);
    expect(textsOf(layout)).toContain('49000');
    expect(fits(layout, ROOM)).toBe(true);
  });

  test('for paper, parts that each fit the page hold every object', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `a${index}`);
    const { timeline } = await recorded(
      names.map((name) => `const ${name} = [1, 2, 3, 4, 5, 6, 7, 8];`).join('\n'),
    );
    const room = { width: 520, height: 400 };
    const scene = printScene(timeline, timeline.momentAt(timeline.last), LIGHT);
    const pages = await (await memoryView.prepare(timeline)).pages(scene, room);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.every((page) => fits(page, room))).toBe(true);
    expect(
      pages.flatMap(({ description }) => description.match(/with 8 items/g) ?? []),
    ).toHaveLength(12);
  });
});
