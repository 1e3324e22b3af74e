import type { Square } from '../../../machines/kit/square.ts';
import { SMALL_FONT_SIZE, textWidth } from './font.ts';
import { outlinesOf } from './patches.ts';
import { group, path, text } from './shape.ts';
import type { Attributes, Box, Point, Shape, Size } from './shape.ts';
import type { Theme } from './theme.ts';

/** The side of a square, in a figure's pixels. */
export const CELL = 40;
/** A board's edge holds its widest row number and this much more, and a look off the board. */
const EDGE_SLACK = 14;
/** The numbers grow as the board shrinks, until their edge would crowd the board out. */
const [LEAST_TEXT, MOST_TEXT] = [20, 80];
const STRIDES = [1, 2, 5];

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
  readonly edge: number;
  /** The size of text that can be read when the whole board is fitted into its room. */
  readonly textSize: number;
  private readonly room: Size | undefined;

  /** `room` is a scene's. Without one, the board is for print. */
  constructor(rows: number, cols: number, room?: Size) {
    this.rows = rows;
    this.cols = cols;
    this.room = room;
    const widest = String(Math.max(10, rows - 1));
    const sizeFor = (squares: number, length = Infinity): number => {
      const board = squares * CELL + 2 * EDGE_SLACK;
      const left = Math.max(1, length - 2 * textWidth(widest, SMALL_FONT_SIZE));
      return Math.ceil((SMALL_FONT_SIZE * board) / left);
    };
    const needed = Math.max(LEAST_TEXT, sizeFor(cols, room?.width), sizeFor(rows, room?.height));
    this.textSize = needed > MOST_TEXT ? LEAST_TEXT : needed;
    this.edge = Math.floor(textWidth(widest, this.textSize)) + EDGE_SLACK;
    this.width = cols * CELL + 2 * this.edge;
    this.height = rows * CELL + 2 * this.edge;
  }

  /** A square's box, grown on every side by `margin`. */
  boxOf([row, col]: Square, margin = 0): Box {
    const side = CELL + 2 * margin;
    return {
      x: this.edge + col * CELL - margin,
      y: this.edge + row * CELL - margin,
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
    return { x: this.edge + (col + 0.5) * CELL, y: this.edge + (row + 0.5) * CELL };
  }

  squareAt({ x, y }: Point): Square | undefined {
    const [row, col] = [Math.floor((y - this.edge) / CELL), Math.floor((x - this.edge) / CELL)];
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? [row, col] : undefined;
  }

  /** The squares that a window shows. */
  within({ x, y, width, height }: Box): Extent {
    const line = (pixels: number, count: number): number =>
      Math.max(0, Math.min(count, (pixels - this.edge) / CELL));
    return {
      top: Math.floor(line(y, this.rows)),
      left: Math.floor(line(x, this.cols)),
      bottom: Math.ceil(line(y + height, this.rows)),
      right: Math.ceil(line(x + width, this.cols)),
    };
  }

  /** Fills squares by kind: one path a kind. */
  fill<Kind extends string>(
    { top, left, bottom, right }: Extent,
    kindAt: (row: number, col: number) => Kind | undefined,
    styles: Readonly<Record<Kind, { fill: string }>>,
  ): Shape[] {
    const outlines = outlinesOf(bottom - top, right - left, (row, col) =>
      kindAt(top + row, left + col),
    );
    const { x, y } = this.boxOf([top, left]);
    const transform = `translate(${x} ${y}) scale(${CELL})`;
    return Object.entries<Attributes>(styles).map(([kind, style]) =>
      path(outlines.get(kind) ?? '', { transform, 'shape-rendering': 'crispEdges', ...style }),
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

  /**
   * Row numbers down the left side and column numbers along the top: every second or fifth where
   * they are large. Given the `window` in view, they shrink again as the user zooms in.
   */
  numbers({ top, left, bottom, right }: Extent, theme: Theme, window?: Box): Shape {
    const readable =
      window && this.room ? (SMALL_FONT_SIZE * window.width) / this.room.width : Infinity;
    const size = Math.min(this.textSize, Math.max(LEAST_TEXT, Math.ceil(readable)));
    const numbered = (from: number, to: number, length: number): number[] => {
      const stride = STRIDES.find((squares) => squares * CELL >= length + size / 4) ?? 10;
      return Array.from({ length: to - from }, (_, index) => from + index).filter(
        (number) => number % stride === 0,
      );
    };
    const rows = left === 0 ? numbered(top, bottom, size * 0.8) : [];
    const cols = top === 0 ? numbered(left, right, textWidth(String(this.cols - 1), size)) : [];
    const labels = [
      ...rows.map((row) =>
        text({ x: this.edge - 5, y: this.centreOf([row, 0]).y + size * 0.35 }, String(row), {
          'text-anchor': 'end',
        }),
      ),
      ...cols.map((col) =>
        text({ x: this.centreOf([0, col]).x, y: this.edge - 8 }, String(col), {}),
      ),
    ];
    return group(labels, { fill: theme.muted, 'font-size': size, 'text-anchor': 'middle' });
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
