import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { BOLD, textWidth } from '../drawing/font.ts';
import { layOutGraph } from '../drawing/graph-layout.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { once } from '../drawing/once.ts';
import { layoutMethod } from './layout-method.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

export const NAME_HEIGHT = 28;
export const NAME_SIZE = 16;
export const LABEL_HEIGHT = 18;

export const stateId = (key: string): string => `state ${key}`;
export const startId = (key: string): string => `start ${key}`;
export const startEdgeId = (key: string): string => `start edge ${key}`;
export const edgeId = (index: number): string => `edge ${index}`;

/** So that the arrows of a state that many lead to can be told apart. */
const ARROW_ROOM = 8;

/** The root needs a box only where it has transitions of its own, or regions. */
export function hasRootBox({ root, edges }: Chart): boolean {
  const touched = edges.some(({ from, to }) => from === '' || to === '');
  return (
    touched || linesIn(root).length > 0 || root.type !== 'compound' || root.children.length === 0
  );
}

/** What is written under a state's name. A behaviour is no transition, so it has no key. */
export function linesIn({ behaviours, internal }: ChartState): TransitionLabel[] {
  return [...behaviours.map((text) => ({ key: '', text })), ...internal];
}

export const nameWidth = (name: string): number => textWidth(name, NAME_SIZE) * BOLD;

export const widthOf = (labels: readonly TransitionLabel[]): number =>
  Math.max(0, ...labels.map(({ text }) => textWidth(text)));

function nodeOf(state: ChartState, chart: Chart, method: LayoutOptions): ElkNode {
  const { key, name, children, initial, history } = state;
  if (history) return { id: stateId(key), width: NAME_HEIGHT, height: NAME_HEIGHT };
  const lines = linesIn(state);
  const arrows = chart.edges.filter(({ from, to }) => from === key || to === key).length;
  const width = Math.ceil(Math.max(nameWidth(name), widthOf(lines), arrows * ARROW_ROOM, 50)) + 20;
  const height = NAME_HEIGHT + (lines.length > 0 ? lines.length * LABEL_HEIGHT + 8 : 0);
  if (children.length === 0) return { id: stateId(key), width, height };
  return {
    id: stateId(key),
    children: [
      ...(initial === undefined ? [] : [{ id: startId(key), width: 14, height: 14 }]),
      ...children.map((child) => nodeOf(child, chart, method)),
    ],
    layoutOptions: {
      ...method,
      'elk.padding': `[top=${height + 12},left=14,bottom=14,right=14]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK reads this pair across and then along the flow, which here is downwards.
      'elk.nodeSize.minimum': `(${height},${width})`,
    },
  };
}

export function layOutChart(chart: Chart): Promise<GraphLayout> {
  return once(chart, 'layout', () => newLayout(chart));
}

async function newLayout(chart: Chart): Promise<GraphLayout> {
  const method = layoutMethod(chart.edges.length);
  const root = nodeOf(chart.root, chart, method);
  const starts = statesIn(chart.root).flatMap(({ key, initial }): ElkExtendedEdge[] =>
    initial === undefined
      ? []
      : [{ id: startEdgeId(key), sources: [startId(key)], targets: [stateId(initial)] }],
  );
  const transitions = chart.edges.map(({ from, to, labels }, index): ElkExtendedEdge => {
    const size = { width: Math.ceil(widthOf(labels)) + 6, height: labels.length * LABEL_HEIGHT };
    return {
      id: edgeId(index),
      sources: [stateId(from)],
      targets: [stateId(to)],
      labels: [{ text: 'labels', ...size }],
    };
  });
  return layOutGraph({
    id: 'the chart',
    layoutOptions: { ...method, 'elk.hierarchyHandling': 'INCLUDE_CHILDREN' },
    children: hasRootBox(chart) ? [root] : root.children,
    edges: [...starts, ...transitions],
  });
}
