import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { playbackMachine } from '../../machines/playback/machine.ts';
import { FONT_SIZE, textWidth } from '../../src/diagrams/drawing/font.ts';
import type { Box, Shape } from '../../src/diagrams/drawing/shape.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { statechartFigure } from '../../src/diagrams/statechart/figure.ts';
import { edgeId, layOutChart, stateId } from '../../src/diagrams/statechart/layout.ts';
import { chartOf, statesIn } from '../../src/diagrams/statechart/model.ts';
import { subjectOf } from '../../src/diagrams/statechart/ways-out.ts';
import { chartText } from '../../src/export/text/chart-text.ts';
import { MERMAID, PLANTUML } from '../../src/export/text/notation.ts';
import type { ChartPosition } from '../../src/timeline/step-source.ts';
import { AWKWARD_MACHINES, ringMachine } from '../support/statecharts.ts';

const NOWHERE: ChartPosition = { states: [], transitions: [] };
const flat = (shapes: readonly Shape[]): Shape[] =>
  shapes.flatMap((shape) => [shape, ...flat(shape.children ?? [])]);

async function drawn(machine: AnyStateMachine, position = NOWHERE) {
  const chart = chartOf(machine);
  const layout = await layOutChart(chart);
  const figure = statechartFigure(chart, layout, { position, theme: LIGHT, step: 0 });
  const { shapes } = figure.draw({ x: 0, y: 0, ...layout });
  return { chart, layout, figure, texts: flat(shapes).filter(({ tag }) => tag === 'text') };
}

const holds = (outer: Box, inner: Box) =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function boxOfText({ text = '', attributes }: Shape): Box {
  const size = Number(attributes['font-size'] ?? FONT_SIZE);
  const width = textWidth(text, size);
  const share = { middle: 0.5, end: 1 }[String(attributes['text-anchor'])] ?? 0;
  const x = Number(attributes.x) - width * share;
  return { x, y: Number(attributes.y) - size * 0.7, width, height: size * 0.7 };
}

describe.each(Object.entries({ ...AWKWARD_MACHINES, playbackMachine }))('%s', (_, machine) => {
  test('each state lies inside its parent, and clear of its siblings', async () => {
    const { chart, layout } = await drawn(machine);
    for (const { key, children } of statesIn(chart.root)) {
      const outer = key === '' ? { x: 0, y: 0, ...layout } : layout.boxOf(stateId(key));
      const boxes = children.map((child) => layout.boxOf(stateId(child.key)));
      expect(boxes.filter((box) => box.width === 0 || !holds(outer, box))).toEqual([]);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }
  });

  test('no text meets an arrow or other text', async () => {
    const { chart, layout, texts } = await drawn(machine);
    const segments = chart.edges.flatMap((_edge, index) => {
      const { points } = layout.routeOf(edgeId(index));
      expect(points.length).toBeGreaterThan(1);
      return points.slice(1).map(({ x, y }, at) => ({
        x: Math.min(x, points[at].x),
        y: Math.min(y, points[at].y),
        width: Math.abs(x - points[at].x),
        height: Math.abs(y - points[at].y),
      }));
    });
    const spoilt = texts.filter((text) => {
      const others = [...segments, ...texts.filter((other) => other !== text).map(boxOfText)];
      return others.some((other) => overlap(boxOfText(text), other));
    });
    expect(spoilt.map(({ text }) => text)).toEqual([]);
  });
});

test.each([
  ['nested', ['after(500 ms)', 'entry / hum', 'exit / hush', 'done', 'H*', 'WIPE / hum']],
  ['invoking', ['do / fetchPage', 'done(fetchPage)', 'error(fetchPage)', 'after(backOff)']],
] as const)("the %s machine is written in UML's words, not XState's", async (name, expected) => {
  const words = (await drawn(AWKWARD_MACHINES[name])).texts.map(({ text }) => text);
  expect(words).toEqual(expect.arrayContaining([...expected]));
  expect(words.join()).not.toContain('xstate');
});

test('the focus follows the region that moved', async () => {
  const states = ['bold', 'bold.on', 'list', 'list.none', 'clock'];
  const moving = (transition: string) =>
    subjectOf(chartOf(AWKWARD_MACHINES.parallel), { states, transitions: [transition] })?.key;
  expect([moving('bold.off#0'), moving('list.some#0')]).toEqual(['bold.on', 'list.none']);
  const position = { states, transitions: ['bold.off#0'] };
  const { figure, layout } = await drawn(AWKWARD_MACHINES.parallel, position);
  expect(holds(figure.focus!, layout.boxOf(stateId('bold.on')))).toBe(true);
});

test("a route is labelled with its author's guard alone", () => {
  const states = { home: { id: 'home', route: {} }, desk: { id: 'desk', route: { guard: 'may' } } };
  const { edges } = chartOf(createMachine({ initial: 'home', states }));
  expect(edges.map(({ labels }) => labels[0].text)).toEqual(['route', 'route [may]']);
});

test('history is history in Mermaid and PlantUML too', () => {
  const chart = chartOf(
    createMachine({
      initial: 'on',
      states: { on: {}, last: { type: 'history' }, all: { type: 'history', history: 'deep' } },
    }),
  );
  expect(chartText(chart, MERMAID)).toContain('state "H" as s2\n  state "H*" as s3\n');
  expect(chartText(chart, PLANTUML)).toContain(
    'state "H" as s2 <<history>>\nstate "H*" as s3 <<history*>>\n',
  );
});

test('a chart past the limit is refused, with a way out', async () => {
  await expect(layOutChart(chartOf(ringMachine(400)))).rejects.toThrow(/1,000; export it as/);
});
