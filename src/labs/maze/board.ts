import { squareName } from '../../../machines/kit/square.ts';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import { arrow } from '../../diagrams/drawing/arrow.ts';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { CELL, Grid } from '../../diagrams/drawing/grid.ts';
import type { Extent } from '../../diagrams/drawing/grid.ts';
import { circle, group, path, rect } from '../../diagrams/drawing/shape.ts';
import type { Attributes, MaybeShape, Point, Shape } from '../../diagrams/drawing/shape.ts';
import type { Scene, View } from '../../diagrams/view.ts';
import { positionOf } from './program.ts';
import type { MazeContext } from './program.ts';

/** The lab sheet's colours, the same in both themes. */
const FILLS = {
  wall: { fill: '#101010' },
  visited: { fill: '#c5defb' },
  queued: { fill: '#ffe9a8' },
  deadEnd: { fill: '#a9adb1' },
  path: { fill: '#1f66e0' },
  start: { fill: '#1a9340' },
  end: { fill: '#d92b21' },
};
const POINTER = '#e86a00';
/** With more squares than this in view, each is too small for a mark of its own. */
const MOST_DETAILED = 4000;

type Kind = keyof typeof FILLS;

function kindOf({ maze, marks }: MazeContext, row: number, col: number): Kind | undefined {
  if (maze.isWall(row, col)) return 'wall';
  if (maze.isEnd(row, col)) return 'end';
  return row === maze.start[0] && col === maze.start[1] ? 'start' : marks.get(row, col);
}

export const mazeBoard: View<MazeContext> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: boardFigure }),
};

function boardFigure({ moment, theme, flagged, room }: Scene<MazeContext>): Figure {
  const { context, step } = moment;
  const { maze, looking } = context;
  const grid = new Grid(maze.rows, maze.cols, room);
  // A maze that cannot be seen whole opens on a part small enough to draw within a frame.
  const isHuge = Math.max(maze.rows, maze.cols) > 120;
  const what = `A ${maze.rows} by ${maze.cols} maze that starts at ${squareName(maze.start)}`;
  const place = looking ? ` The search is at ${squareName(looking)}.` : '';
  return {
    title: `The maze at step ${withCommas(step)}`,
    description: `${what}, with ${counted(context.visitedCount, 'square')} visited.${place}`,
    width: grid.width,
    height: grid.height,
    focus: grid.boxOf(looking ?? maze.start, 4 * CELL),
    scales: [isHuge ? 0.35 : 0.12, 2],
    widestView: 310 * CELL,
    draw(window) {
      const extent = grid.within(window);
      const detailed =
        (extent.bottom - extent.top) * (extent.right - extent.left) <=
        (isHuge ? MOST_DETAILED / 4 : MOST_DETAILED);
      const frame = grid.boxOfExtent({ top: 0, left: 0, bottom: maze.rows, right: maze.cols });
      const shapes: MaybeShape[] = [
        rect(frame, { fill: '#ffffff', stroke: theme.muted, 'stroke-width': 3 }),
        ...grid.fill(extent, (row, col) => kindOf(context, row, col), FILLS),
        detailed && grid.lines(extent, '#80808040'),
        detailed && grid.numbers(extent, theme, window),
        detailed && signs(grid, extent, context),
        grid.flags(flagged),
        pointer(grid, context, detailed),
      ];
      return { shapes: [group(shapes)] };
    },
    actionAt(point) {
      const square = grid.squareAt(point);
      return square && { type: 'square', square };
    },
  };
}

/** A shape for each kind of square, so that colour is never the only signal. */
function signs(grid: Grid, { top, left, bottom, right }: Extent, context: MazeContext): Shape {
  const outlines: Partial<Record<Kind, string>> = {};
  for (let row = top; row < bottom; row += 1) {
    for (let col = left; col < right; col += 1) {
      const kind = kindOf(context, row, col);
      if (!kind || kind === 'wall') continue;
      const { x, y } = grid.centreOf([row, col]);
      outlines[kind] = `${outlines[kind] ?? ''}M${x} ${y}${SIGNS[kind]}`;
    }
  }
  return group([
    path(outlines.start ?? '', { fill: '#ffffff' }),
    path(outlines.end ?? '', { fill: '#ffffff' }),
    path(outlines.path ?? '', dots('#ffffff', 12)),
    path(outlines.visited ?? '', dots(FILLS.path.fill, 7)),
    path(outlines.queued ?? '', { stroke: '#7a5b00', 'stroke-width': 2 }),
    path(outlines.deadEnd ?? '', {
      stroke: '#4c5054',
      'stroke-width': 2.5,
      'stroke-linecap': 'round',
    }),
  ]);
}

/** A dot is the round end of a line with next to no length, which costs a browser far less than arcs. */
const DOT = 'h.01';
const dots = (stroke: string, width: number): Attributes => ({
  stroke,
  'stroke-width': width,
  'stroke-linecap': 'round',
});
const SIGNS = {
  start: 'm-8 -11l20 11l-20 11z',
  end: 'm0 -14l4 9.5l10 .8l-7.700 6.700l2.400 10l-8.700 -5.400l-8.700 5.400l2.400 -10l-7.700 -6.700l10 -.8z',
  path: DOT,
  visited: DOT,
  queued: 'm-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0',
  deadEnd: 'm-6 -6l12 12m0 -12l-12 12',
};

/** A frame on the square that the step is about, and an arrow from the square that led there. */
function pointer(grid: Grid, context: MazeContext, detailed: boolean): MaybeShape {
  const { looking } = context;
  if (!looking) return false;
  const to = grid.centreOf(looking);
  if (!detailed)
    return circle(to, 2.5 * CELL, { fill: 'none', stroke: POINTER, 'stroke-width': CELL / 2 });
  const position = positionOf(context);
  const isHere = position?.r === looking[0] && position.c === looking[1];
  const other = isHere && 'stack' in context ? context.stack?.below?.top : position;
  const from = other && grid.centreOf([other.r, other.c]);
  const returning = !isHere && 'stack' in context;
  const along = (start: Point, end: Point): Point[] =>
    [0.2, 0.8].map((part) => ({
      x: start.x + (end.x - start.x) * part,
      y: start.y + (end.y - start.y) * part,
    }));
  const isNeighbour = from && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === CELL;
  return group([
    rect(grid.boxOf(looking, -1), { fill: 'none', stroke: POINTER, 'stroke-width': 5, rx: 4 }),
    isNeighbour &&
      arrow(returning ? along(to, from) : along(from, to), {
        head: 'solid',
        colour: POINTER,
        heavy: true,
      }),
  ]);
}
