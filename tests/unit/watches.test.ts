import { expect, test } from 'vitest';
import { stopsToMark } from '../../machines/playback/breakpoints.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { memoryView } from '../../src/diagrams/memory/view.ts';
import { printScene } from '../../src/diagrams/view.ts';
import { recorded } from '../support/programs.ts';

const { timeline } = await recorded(
  [
    'function twice(n) {',
    '  n *= 2;',
    '  return n;',
    '}',
    'const a = { n: 1 }, b = { n: 1 }, list = [3, 1, 2], ages = new Map([["x.y", 1]]);',
    'a.n = twice(1);',
    'b.n = twice(2);',
    'a.n = 2;',
    'list.sort();',
    'list.push(4);',
    'list.shift();',
    'ages.set("x.y", 2);',
    'delete a.n;',
    'let end;',
  ].join('\n'),
);
const stepOf = (line: number) =>
  [...Array(timeline.last + 1).keys()].find((step) => timeline.lineAt(step) === String(line));
const watchOn = (text: string, line = 8) =>
  timeline.program.watching.named(timeline.momentAt(stepOf(line)).context, text);
/** The lines of the steps at which a watch stops: each is the one after a change. */
const stopsOf = (watch) =>
  stopsToMark(timeline, [{ kind: 'watch', ...watch }], 1000).map((step) =>
    Number(timeline.lineAt(step)),
  );

test.each([
  ['a.n', [6, 7, 14]],
  ['object2.n', [6, 8]],
  ['list[0]', [6, 10, 12]],
  ['list[3]', [11, 12]],
  ['ages["x.y"]', [6, 13]],
])('a watch on %s stops only when that cell gets another value', (text, lines) => {
  expect(stopsOf(watchOn(text))).toEqual(lines);
});

test('a variable is watched in every call of its function', () => {
  expect(stopsOf(watchOn('n', 2))).toEqual([1, 3, 1, 3]);
});

test.each(['', 'nobody', 'a.m', 'a.n.m', 'list[-1]', 'list['])('"%s" is refused', (text) => {
  expect(() => watchOn(text)).toThrow(/is no/);
});

test('a cell leads to its last write, carries its watch, and shows a flag when watched', async () => {
  const watch = watchOn('b.n');
  const scene = { ...printScene(timeline, timeline.momentAt(stepOf(12)), LIGHT), watches: [watch] };
  const figure = (await memoryView.prepare(timeline)).figure(scene);
  const cards = figure.draw(figure.focus).shapes.flatMap(({ children }) => children);
  const startOf = (text) => text.match(/-?[\d.]+/g).map(Number);
  const poles = cards.flatMap(({ attributes, children = [] }) =>
    children
      .filter((shape) => shape.attributes.class === 'flag')
      .map((flag) => {
        const [[left, top], [x, y]] = [attributes.transform, flag.attributes.d].map(startOf);
        return { x: left + x, y: top + y };
      }),
  );
  expect(poles.map(figure.actionAt)).toEqual([{ type: 'seek', step: stepOf(8), watch }]);
});
