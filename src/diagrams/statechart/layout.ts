import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { layOutGraph } from '../drawing/graph-layout.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { once } from '../drawing/once.ts';
import { headOf } from './head.ts';
import { layoutMethod } from './layout-method.ts';
import { LABEL_HEIGHT, linesIn, sizeOf, widthOf } from './measures.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState } from './model.ts';

export const stateId = (key: string): string => `state ${key}`;
export const startId = (key: string): string => `start ${key}`;
export const startEdgeId = (key: string): string => `start edge ${key}`;
export const edgeId = (index: number): string => `edge ${index}`;

/** So that the arrows of a state that many lead to can be told apart. */
const ARROW_ROOM = 8;

/** Arrows without labels can stand closer. */
const CLOSE = {
  'elk.padding': '[top=8,left=12,bottom=8,right=8]',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.nodeSelfLoop': '12',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

/** The root needs a box only where it has transitions of its own, or regions. */
export function hasRootBox({ root, edges }: Chart): boolean {
  const touched = edges.some(({ from, to }) => from === '' || to === '');
  return (
    touched || linesIn(root).length > 0 || root.type !== 'compound' || root.children.length === 0
  );
}

/** `crowded` are the states whose name needs a margin of its own, which no arrow enters. */
function nodeOf(
  state: ChartState,
  chart: Chart,
  method: LayoutOptions,
  crowded: readonly ChartState[],
): ElkNode {
  const { key, children, initial, history } = state;
  const arrows = chart.edges.filter(({ from, to }) => from === key || to === key).length;
  const { height, width: written } = sizeOf(state);
  const width = history ? written : Math.max(written, arrows * ARROW_ROOM + 20);
  const left = crowded.includes(state) ? written : 12;
  if (children.length === 0) return { id: stateId(key), width, height };
  return {
    id: stateId(key),
    children: [
      ...(initial === undefined ? [] : [{ id: startId(key), width: 14, height: 14 }]),
      ...children.map((child) => nodeOf(child, chart, method, crowded)),
    ],
    layoutOptions: {
      ...method,
      'elk.padding': `[top=${height + 8},left=${left},bottom=12,right=12]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK reads this pair across and then along the flow, which here is downwards.
      'elk.nodeSize.minimum': `(${height},${width})`,
    },
  };
}

export function layOutChart(chart: Chart): Promise<GraphLayout> {
  return once(chart, 'layout', async () => {
    const layout = await newLayout(chart, []);
    const routes = chart.edges.map((_, index) => layout.routeOf(edgeId(index)).points);
    const crowded = statesIn(chart.root).filter(
      (state) =>
        state.children.length > 0 &&
        (state !== chart.root || hasRootBox(chart)) &&
        headOf(state, layout.boxOf(stateId(state.key)), routes).includes(undefined),
    );
    return crowded.length > 0 ? newLayout(chart, crowded) : layout;
  });
}

function newLayout(chart: Chart, crowded: readonly ChartState[]): Promise<GraphLayout> {
  const method = { ...layoutMethod(chart.edges.length), ...(chart.isUnlabelled && CLOSE) };
  const root = nodeOf(chart.root, chart, method, crowded);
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
      labels: chart.isUnlabelled ? [] : [{ text: 'labels', ...size }],
    };
  });
  return layOutGraph({
    id: 'the chart',
    layoutOptions: { ...method, 'elk.hierarchyHandling': 'INCLUDE_CHILDREN' },
    children: hasRootBox(chart) ? [root] : root.children,
    edges: [...starts, ...transitions],
  });
}
