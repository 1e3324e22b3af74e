import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import { BOLD, textWidth } from '../drawing/font.ts';
import { layOutGraph } from '../drawing/graph-layout.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

export const NAME_HEIGHT = 32;
export const NAME_SIZE = 17;
export const LABEL_SIZE = 14;
export const LABEL_HEIGHT = 18;

export const stateId = (key: string): string => `state ${key}`;
export const startId = (key: string): string => `start ${key}`;
export const startEdgeId = (key: string): string => `start edge ${key}`;
export const edgeId = (index: number): string => `edge ${index}`;

const SPACING = {
  'elk.spacing.nodeNode': '24',
  'elk.spacing.edgeLabel': '4',
  'elk.spacing.edgeEdge': '14',
  'elk.spacing.nodeSelfLoop': '22',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

/** The root needs a box only where it has transitions of its own, or regions. */
export function hasRootBox({ root, edges }: Chart): boolean {
  const touched = edges.some(({ from, to }) => from === '' || to === '');
  return touched || linesIn(root).length > 0 || root.type !== 'compound';
}

/** What is written under a state's name. A behaviour is no transition, so it has no key. */
export function linesIn({ behaviours, internal }: ChartState): TransitionLabel[] {
  return [...behaviours.map((text) => ({ key: '', text })), ...internal];
}

export const nameWidth = (name: string): number => textWidth(name, NAME_SIZE) * BOLD;

export const widthOf = (labels: readonly TransitionLabel[]): number =>
  Math.max(0, ...labels.map(({ text }) => textWidth(text, LABEL_SIZE) * BOLD));

function nodeOf(state: ChartState): ElkNode {
  const { key, name, children, initial, history } = state;
  if (history) return { id: stateId(key), width: NAME_HEIGHT, height: NAME_HEIGHT };
  const lines = linesIn(state);
  const width = Math.ceil(Math.max(nameWidth(name) + 16, widthOf(lines), 70)) + 20;
  const height = NAME_HEIGHT + (lines.length > 0 ? lines.length * LABEL_HEIGHT + 8 : 0);
  if (children.length === 0) return { id: stateId(key), width, height };
  return {
    id: stateId(key),
    children: [
      ...(initial === undefined ? [] : [{ id: startId(key), width: 14, height: 14 }]),
      ...children.map(nodeOf),
    ],
    layoutOptions: {
      ...SPACING,
      'elk.padding': `[top=${height + 12},left=14,bottom=14,right=14]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK reads this pair across and then along the flow, which here is downwards.
      'elk.nodeSize.minimum': `(${height},${width})`,
    },
  };
}

export function layOutChart(chart: Chart): Promise<GraphLayout> {
  const root = nodeOf(chart.root);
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
    layoutOptions: { ...SPACING, 'elk.hierarchyHandling': 'INCLUDE_CHILDREN' },
    children: hasRootBox(chart) ? [root] : root.children,
    edges: [...starts, ...transitions],
  });
}
