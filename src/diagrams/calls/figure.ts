import { hierarchy, tree } from 'd3';
import type { HierarchyPointNode } from 'd3';
import { counted, shortened, withCommas } from '../../../machines/kit/words.ts';
import { callLabel } from '../../timeline/call-text.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Figure } from '../drawing/figure.ts';
import { BOLD, fitted, SMALL_FONT_SIZE, textWidth } from '../drawing/font.ts';
import { group, keyed, polyline, rect, rounded, text, tooltip } from '../drawing/shape.ts';
import type { Box, Shape, Size } from '../drawing/shape.ts';
import { overlap } from '../drawing/survey.ts';
import type { Theme } from '../drawing/theme.ts';
import { callTree } from './tree.ts';
import type { CallNode } from './tree.ts';

const LEVEL_HEIGHT = 62;
const NODE_HEIGHT = 40;
const MARGIN = 24;
/** How far beyond the window calls are drawn, so that they are there while it glides. */
const NEAR = 120;
const SCREEN_NODES = 400;
const PRINTED_NODES = 2000;

type Placed = HierarchyPointNode<CallNode>;

/** The tree of calls made so far: for a recursive algorithm, its recursion tree. `room` is a screen's. */
export function callsFigure(timeline: Timeline, step: number, theme: Theme, room?: Size): Figure {
  const budget = room ? SCREEN_NODES : PRINTED_NODES;
  const { root, current, levelsAbove } = callTree(timeline, step, budget);
  const nodes = hierarchy(root);
  const widest = ((room?.width ?? Infinity) - 2 * MARGIN - 12) / BOLD;
  const cut = (line: string): string => fitted(line, widest, SMALL_FONT_SIZE);
  const lines = new Map(
    nodes
      .descendants()
      .map((node) => [node.data, linesOf(node.data, node.parent?.data, timeline, step).map(cut)]),
  );
  const widths = new Map(
    [...lines].map(([node, both]) => [
      node,
      Math.max(...both.map((line) => textWidth(line, SMALL_FONT_SIZE) * BOLD)) + 12,
    ]),
  );
  const widthOf = (node: { data: CallNode }): number => widths.get(node.data) ?? 0;
  const placed = tree<CallNode>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation(
      (one, other) => (widthOf(one) + widthOf(other)) / 2 + (one.parent === other.parent ? 6 : 16),
    )(nodes)
    .descendants();
  const focus = placed.find(({ data }) => data === current);
  // On a screen the open calls stand in one column, so that a call's callers are in sight with it.
  // Each is the last of its level, so there is nothing to its right.
  const column = room ? (focus?.ancestors() ?? []) : [];
  const columnX = Math.max(...column.map(({ x }) => x));
  for (const node of column) node.x = columnX;

  const above = levelsAbove > 0 ? `${counted(levelsAbove, 'more open call')} above` : '';
  const rootX = placed[0]?.x ?? 0;
  const left =
    Math.min(rootX - textWidth(above) / 2, ...placed.map((node) => node.x - widthOf(node) / 2)) -
    MARGIN;
  const right =
    Math.max(rootX + textWidth(above) / 2, ...placed.map((node) => node.x + widthOf(node) / 2)) +
    MARGIN;
  const boxOf = (node: Placed): Box => ({
    x: node.x - widthOf(node) / 2 - left,
    y: node.y + MARGIN + 8,
    width: widthOf(node),
    height: NODE_HEIGHT,
  });
  const isCut = levelsAbove > 0 || placed.some(({ data }) => data.hasMore);
  const count = counted(placed.filter(({ data }) => data.call).length, 'call');
  const partial = `The tree shows the ${count} nearest this step; "…" marks a call with more inside.`;

  const isOpen = ({ data }: Placed): boolean => (data.call?.endStep ?? Infinity) > step;
  const keyOf = ({ data }: Placed): string => String(data.call?.id ?? 'actor');
  const placeOf = (node: Placed): string => `translate(${rounded(node.x - left)} ${boxOf(node).y})`;
  const link = (node: Placed): Shape | undefined => {
    if (!node.parent) return undefined;
    const [from, to] = [boxOf(node.parent), boxOf(node)];
    const [start, end] = [from.x + from.width / 2, to.x + to.width / 2];
    // A link is measured from its call's top, and moves with it.
    const [top, middle] = [NODE_HEIGHT - LEVEL_HEIGHT, (NODE_HEIGHT - LEVEL_HEIGHT) / 2];
    const points = [
      { x: start - end, y: top },
      { x: start - end, y: middle },
      { x: 0, y: middle },
      { x: 0, y: 0 },
    ];
    const line = polyline(points, {
      stroke: isOpen(node) ? theme.accent : theme.muted,
      'stroke-width': isOpen(node) ? 3 : 1,
      transform: placeOf(node),
    });
    return keyed(keyOf(node), line);
  };
  const box = (node: Placed): Shape => {
    const { call } = node.data;
    const look = node === focus ? 'current' : isOpen(node) ? 'open' : 'finished';
    const own = { x: -widthOf(node) / 2, y: 0, width: widthOf(node), height: NODE_HEIGHT };
    const frame = group(
      [call && tooltip(callLabel(call)), ...drawNode(own, lines.get(node.data) ?? [], look, theme)],
      { class: `call ${look}`, transform: placeOf(node) },
      { type: 'seek', step: call?.startStep ?? 0 },
    );
    return keyed(keyOf(node), frame, 'slide');
  };
  return {
    title: `Call tree at step ${withCommas(step)}`,
    description: isCut
      ? partial
      : `A tree of ${count}, each under its caller, with its arguments and result.`,
    warning: isCut ? partial : undefined,
    width: Math.ceil(right - left),
    height: nodes.height * LEVEL_HEIGHT + NODE_HEIGHT + 2 * MARGIN + 8,
    focus: focus && surroundings(boxOf(focus), widthOf(focus.parent ?? focus), room),
    heart: focus && boxOf(focus),
    scales: [1, 1.2],
    smallestText: SMALL_FONT_SIZE,
    draw(window) {
      const near = {
        x: window.x - NEAR,
        y: window.y - NEAR,
        width: window.width + 2 * NEAR,
        height: window.height + 2 * NEAR,
      };
      const inRows = placed.filter(
        ({ y }) => y > near.y - LEVEL_HEIGHT && y < near.y + near.height,
      );
      const inView = inRows.filter((node) => overlap(boxOf(node), near) > 0);
      const note =
        above !== '' && text({ x: rootX - left, y: MARGIN - 2 }, above, { fill: theme.muted });
      return {
        shapes: [
          group(inRows.map(link)),
          group([note, ...inView.map(box)], {
            'font-size': SMALL_FONT_SIZE,
            'text-anchor': 'middle',
          }),
        ],
      };
    },
  };
}

/** A call's box with the level under it, and above it as many of its callers as the room holds. */
function surroundings({ x, y, width }: Box, callerWidth: number, room?: Size): Box {
  const span = Math.max(width, callerWidth) + 2 * MARGIN;
  const levels = Math.max(3, Math.floor((room?.height ?? 0) / LEVEL_HEIGHT));
  const top = Math.max(0, y - (levels - 2) * LEVEL_HEIGHT - 10);
  return {
    x: x + (width - span) / 2,
    y: top,
    width: span,
    height: y + 2 * LEVEL_HEIGHT - 10 - top,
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
    call.endStep > step
      ? 'open'
      : call.result === undefined
        ? 'done'
        : `${call.isThrown ? 'throws' : '→'} ${call.result}`;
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
    text({ x, y: box.y + (lines[1] ? 17 : 25) }, lines[0] ?? '', {
      fill: theme.ink,
      'font-weight': look === 'finished' ? undefined : 'bold',
    }),
    text({ x, y: box.y + 33 }, lines[1] ?? '', { fill: theme.muted }),
  ];
}
