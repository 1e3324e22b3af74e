import type { Square } from '../../../machines/kit/square.ts';
import { group, path, text } from './shape.ts';
import type { Attributes, Box, Point, Shape } from './shape.ts';
import type { Theme } from './theme.ts';

/** The side of a square, in a figure's pixels. */
export const CELL = 40;
/** Room around a board, for its row and column numbers and for a look over its edge. */
const EDGE = 36;

/** The squares from `top`, `left` up to but not including `bottom`, `right`. */
export interface Extent {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** The geometry of a board of squares, which every lab with one shares. */
export class Grid {
  readonly rows: number;
  readonly cols: number;
  readonly width: number;
  readonly height: number;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.width = cols * CELL + 2 * EDGE;
    this.height = rows * CELL + 2 * EDGE;
  }

  /** A square's box, grown on every side by `margin`. */
  boxOf([row, col]: Square, margin = 0): Box {
    const side = CELL + 2 * margin;
    return {
      x: EDGE + col * CELL - margin,
      y: EDGE + row * CELL - margin,
      width: side,
      height: side,
    };
  }

  boxOfExtent({ top, left, bottom, right }: Extent): Box {
    return {
      ...this.boxOf([top, left]),
      width: (right - left) * CELL,
      height: (bottom - top) * CELL,
    };
  }

  centreOf([row, col]: Square): Point {
    return { x: EDGE + (col + 0.5) * CELL, y: EDGE + (row + 0.5) * CELL };
  }

  squareAt({ x, y }: Point): Square | undefined {
    const [row, col] = [Math.floor((y - EDGE) / CELL), Math.floor((x - EDGE) / CELL)];
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? [row, col] : undefined;
  }

  /** The squares that a window shows. */
  within({ x, y, width, height }: Box): Extent {
    const line = (pixels: number, count: number): number =>
      Math.max(0, Math.min(count, (pixels - EDGE) / CELL));
    return {
      top: Math.floor(line(y, this.rows)),
      left: Math.floor(line(x, this.cols)),
      bottom: Math.ceil(line(y + height, this.rows)),
      right: Math.ceil(line(x + width, this.cols)),
    };
  }

  /** Fills squares by kind: one path a kind, with neighbours in a row merged. */
  fill<Kind extends string>(
    { top, left, bottom, right }: Extent,
    kindAt: (row: number, col: number) => Kind | undefined,
    styles: Readonly<Record<Kind, Attributes>>,
  ): Shape[] {
    const outlines = new Map<string, string>();
    for (let row = top; row < bottom; row += 1) {
      let [from, kind] = [left, kindAt(row, left)];
      for (let col = left + 1; col <= right; col += 1) {
        const next = col < right ? kindAt(row, col) : undefined;
        if (next === kind) continue;
        const length = (col - from) * CELL;
        const run = `M${EDGE + from * CELL} ${EDGE + row * CELL}h${length}v${CELL}h-${length}z`;
        if (kind) outlines.set(kind, (outlines.get(kind) ?? '') + run);
        [from, kind] = [col, next];
      }
    }
    return Object.entries<Attributes>(styles).map(([kind, style]) =>
      path(outlines.get(kind) ?? '', { 'shape-rendering': 'crispEdges', ...style }),
    );
  }

  /** The thin lines between squares. */
  lines(extent: Extent, stroke: string): Shape {
    const { x, y, width, height } = this.boxOfExtent(extent);
    let outline = '';
    for (let down = 0; down <= height; down += CELL) outline += `M${x} ${y + down}h${width}`;
    for (let across = 0; across <= width; across += CELL)
      outline += `M${x + across} ${y}v${height}`;
    return path(outline, { stroke });
  }

  /** Row numbers down the left side and column numbers along the top. */
  numbers({ top, left, bottom, right }: Extent, theme: Theme): Shape {
    const labels: Shape[] = [];
    const label = (square: Square, number: number, [across, down]: Square): void => {
      const { x, y } = this.centreOf(square);
      labels.push(text({ x: x + across, y: y + down }, String(number), {}));
    };
    if (left === 0) for (let row = top; row < bottom; row += 1) label([row, -1], row, [2, 6]);
    if (top === 0) for (let col = left; col < right; col += 1) label([-1, col], col, [0, 11]);
    return group(labels, {
      fill: theme.muted,
      'font-size': this.cols > 100 ? 14 : 17,
      'text-anchor': 'middle',
    });
  }

  /** A red corner on each square that has a breakpoint. */
  flags(squares: readonly Square[]): Shape {
    const corners = squares.map((square) => this.boxOf(square));
    return group(
      corners.map(({ x, y }) =>
        path(`M${x} ${y}h18l-18 18z`, { fill: '#d92b21', stroke: '#ffffff', 'stroke-width': 1.5 }),
      ),
    );
  }
}
