import { hierarchy, tree } from 'd3';
import type { HierarchyPointNode } from 'd3';
import { counted, shortened, withCommas } from '../../../machines/kit/words.ts';
import { callLabel } from '../../timeline/call-text.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Figure } from '../drawing/figure.ts';
import { BOLD, textWidth } from '../drawing/font.ts';
import { group, polyline, rect, text, tooltip } from '../drawing/shape.ts';
import type { Box, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { callTree } from './tree.ts';
import type { CallNode } from './tree.ts';

const LEVEL_HEIGHT = 62;
const NODE_HEIGHT = 40;
const MARGIN = 24;
export const SCREEN_NODES = 400;
export const PRINTED_NODES = 2000;

type Placed = HierarchyPointNode<CallNode>;

/** The tree of calls made so far: for a recursive algorithm, its recursion tree. */
export function callsFigure(
  timeline: Timeline,
  step: number,
  theme: Theme,
  budget: number,
): Figure {
  const { root, current, levelsAbove } = callTree(timeline, step, budget);
  const nodes = hierarchy(root);
  const lines = new Map(
    nodes
      .descendants()
      .map((node) => [node.data, linesOf(node.data, node.parent?.data, timeline, step)]),
  );
  const widths = new Map(
    [...lines].map(([node, both]) => [
      node,
      Math.max(...both.map((line) => textWidth(line, 14) * BOLD)) + 12,
    ]),
  );
  const widthOf = (node: { data: CallNode }): number => widths.get(node.data) ?? 0;
  const placed = tree<CallNode>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation(
      (one, other) => (widthOf(one) + widthOf(other)) / 2 + (one.parent === other.parent ? 6 : 16),
    )(nodes)
    .descendants();

  const above = levelsAbove > 0 ? `${counted(levelsAbove, 'more open call')} above` : '';
  const left =
    Math.min(-textWidth(above) / 2, ...placed.map((node) => node.x - widthOf(node) / 2)) - MARGIN;
  const right =
    Math.max(textWidth(above) / 2, ...placed.map((node) => node.x + widthOf(node) / 2)) + MARGIN;
  const boxOf = (node: Placed): Box => ({
    x: node.x - widthOf(node) / 2 - left,
    y: node.y + MARGIN + 8,
    width: widthOf(node),
    height: NODE_HEIGHT,
  });
  const focus = placed.find(({ data }) => data === current);
  const isCut = levelsAbove > 0 || placed.some(({ data }) => data.hasMore);
  const count = counted(placed.filter(({ data }) => data.call).length, 'call');
  const partial = `The tree shows the ${count} nearest this step; "…" marks a call with more inside.`;

  const isOpen = ({ data }: Placed): boolean => (data.call?.endStep ?? Infinity) > step;
  const link = (node: Placed): Shape | undefined => {
    if (!node.parent) return undefined;
    const [from, to] = [boxOf(node.parent), boxOf(node)];
    const ends = [
      { x: from.x + from.width / 2, y: from.y + NODE_HEIGHT },
      { x: to.x + to.width / 2, y: to.y },
    ];
    return polyline(ends, {
      stroke: isOpen(node) ? theme.accent : theme.muted,
      'stroke-width': isOpen(node) ? 3 : 1,
    });
  };
  const box = (node: Placed): Shape => {
    const { call } = node.data;
    const look = node === focus ? 'current' : isOpen(node) ? 'open' : 'finished';
    const shapes = drawNode(boxOf(node), lines.get(node.data) ?? [], look, theme);
    return group(
      [call && tooltip(callLabel(call)), ...shapes],
      { class: `call ${look}` },
      { type: 'seek', step: call?.startStep ?? 0 },
    );
  };
  return {
    title: `Call tree at step ${withCommas(step)}`,
    description: isCut
      ? partial
      : `A tree of ${count}, each under its caller, with its arguments and result.`,
    warning: isCut ? partial : undefined,
    width: Math.ceil(right - left),
    height: nodes.height * LEVEL_HEIGHT + NODE_HEIGHT + 2 * MARGIN + 8,
    focus: focus && {
      ...boxOf(focus),
      x: boxOf(focus).x - 90,
      y: boxOf(focus).y - 50,
      width: widthOf(focus) + 180,
      height: 150,
    },
    scales: [0.9, 1.2],
    draw(window) {
      const inView = placed.filter(
        ({ y }) => y > window.y - 2 * LEVEL_HEIGHT && y < window.y + window.height + LEVEL_HEIGHT,
      );
      const note = above !== '' && text({ x: -left, y: MARGIN - 2 }, above, { fill: theme.muted });
      return {
        shapes: [
          group(inView.map(link)),
          group([note, ...inView.map(box)], { 'font-size': 14, 'text-anchor': 'middle' }),
        ],
      };
    },
  };
}

/** A recursive call shows its arguments alone, which keeps a wide tree readable. */
function linesOf(
  { call, hasMore }: CallNode,
  parent: CallNode | undefined,
  timeline: Timeline,
  step: number,
): string[] {
  const more = hasMore ? ' …' : '';
  if (!call) return [timeline.program.actor, more];
  const isRecursive = parent?.call?.operation === call.operation && call.values.length > 0;
  const label = isRecursive ? `(${call.values.join(', ')})` : callLabel(call);
  const outcome =
    call.endStep > step ? 'open' : call.result === undefined ? 'done' : `→ ${call.result}`;
  return [shortened(label, 36), `${shortened(outcome, 30)}${more}`];
}

function drawNode(
  box: Box,
  lines: readonly string[],
  look: 'current' | 'open' | 'finished',
  theme: Theme,
): Shape[] {
  const [fill, stroke] = {
    current: [theme.litWash, theme.lit],
    open: [theme.accentWash, theme.accent],
    finished: [theme.paper, theme.muted],
  }[look];
  const x = box.x + box.width / 2;
  return [
    rect(box, { rx: 6, fill, stroke, 'stroke-width': { current: 3, open: 2, finished: 1 }[look] }),
    text({ x, y: box.y + 17 }, lines[0] ?? '', {
      fill: theme.ink,
      'font-weight': look === 'finished' ? undefined : 'bold',
    }),
    text({ x, y: box.y + 33 }, lines[1] ?? '', { fill: theme.muted }),
  ];
}
