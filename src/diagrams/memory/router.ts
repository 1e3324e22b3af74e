import FlatQueue from 'flatqueue';
import type { Box, Point, Size } from '../drawing/shape.ts';
import { GRID } from './measures.ts';

/** Right, down, left, up. */
export type Heading = 0 | 1 | 2 | 3;
const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];

const [BOX, BESIDE_BOX, LEVEL, UPRIGHT, SLANTED] = [1, 2, 4, 8, 16];
/** In squares of detour. Nothing is forbidden, so there is always a way. */
const COSTS = {
  bend: 3,
  box: 80,
  beside: 0.7,
  crossing: 3,
  sharing: 14,
  offCentre: 0.6,
  cramped: 5,
  endOn: 30,
  joined: 0.3,
};
/** Overrating the distance left finds a good way long before the best would be proved. */
const HASTE = 1.3;

export interface Start {
  readonly point: Point;
  readonly heading: Heading;
}

/** What searches know of each state: a square, and a heading in it. */
class States {
  readonly costs: Float32Array;
  readonly before: Int32Array;
  /** Which search last reached each state, so that nothing is cleared between searches. */
  readonly visits: Uint32Array;
  /** And which last went on from it. A hasty search that went on from a state twice could take for ever. */
  readonly departures: Uint32Array;
  searches = 0;

  constructor(count: number) {
    this.costs = new Float32Array(count);
    this.before = new Int32Array(count);
    this.visits = new Uint32Array(count);
    this.departures = new Uint32Array(count);
  }
}

/** All routers share these, as new ones at each step would keep the collector busy. */
let states = new States(0);

const square = (length: number): number => Math.floor(length / GRID);

/** Finds level and upright ways for arrows, round boxes and clear of the arrows before them. */
export class Router {
  private readonly columns: number;
  private readonly rows: number;
  private readonly ground: Uint8Array;
  /** The bundle whose arrow runs through each square, or 0. */
  private readonly bundles: Uint16Array;
  private readonly queue = new FlatQueue<number>();

  constructor({ width, height }: Size) {
    [this.columns, this.rows] = [square(width), square(height)];
    this.ground = new Uint8Array(this.columns * this.rows);
    this.bundles = new Uint16Array(this.ground.length);
    if (states.costs.length < 4 * this.ground.length) states = new States(4 * this.ground.length);
  }

  block(box: Box): void {
    this.over(box, GRID, (at) => (this.ground[at] = (this.ground[at] ?? 0) | BESIDE_BOX));
    this.over(box, 0, (at) => (this.ground[at] = (this.ground[at] ?? 0) | BOX));
  }

  /** Whether a label could stand here. */
  isClear(box: Box): boolean {
    const { x, y, width, height } = box;
    let isClear =
      x >= 0 && y >= 0 && x + width <= this.columns * GRID && y + height <= this.rows * GRID;
    this.over(box, 0, (at) => (isClear &&= ((this.ground[at] ?? 0) & ~BESIDE_BOX) === 0));
    return isClear;
  }

  occupy(points: readonly Point[], bundle: number): void {
    for (let index = 1; index < points.length; index += 1) {
      const [from, to] = [points[index - 1], points[index]] as [Point, Point];
      const mark = from.y === to.y ? LEVEL : from.x === to.x ? UPRIGHT : SLANTED;
      const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 3) || 1;
      for (let part = 0; part <= count; part += 1) {
        const [x, y] = [
          from.x + ((to.x - from.x) * part) / count,
          from.y + ((to.y - from.y) * part) / count,
        ];
        const at = square(y) * this.columns + square(x);
        this.ground[at] = (this.ground[at] ?? 0) | mark;
        this.bundles[at] ||= bundle;
      }
    }
  }

  /**
   * The corners of a way from one of some squares to the edge of a box. A row of cells is met at
   * an end, or the arrow would seem to mean one cell. Arrows of one `bundle` join as soon as they can.
   */
  route(starts: readonly Start[], target: Box, isRow: boolean, bundle: number): Point[] {
    const { columns, rows, ground, bundles, queue } = this;
    const { costs, before, visits, departures } = states;
    const [left, top] = [square(target.x), square(target.y)];
    const [right, bottom] = [
      square(target.x + target.width - 1),
      square(target.y + target.height - 1),
    ];
    // An arrow that comes from the side aims at the first row, where the name is.
    const [middle, level] = [
      (left + right) / 2,
      Math.min(top + 1 + ((bottom - top) % 3), (top + bottom) / 2),
    ];
    const search = (states.searches += 1);
    const reach = (
      column: number,
      row: number,
      heading: number,
      cost: number,
      from: number,
    ): void => {
      const state = 4 * (row * columns + column) + heading;
      if (departures[state] === search) return;
      if (visits[state] === search && (costs[state] ?? 0) <= cost + 0.001) return;
      visits[state] = search;
      costs[state] = cost;
      before[state] = from;
      const across = Math.max(left - column, column - right, 0);
      const down = Math.max(top - row, row - bottom, 0);
      queue.push(state, cost + HASTE * (across + down) + (across && down ? COSTS.bend : 0));
    };
    const isInside = (column: number, row: number): boolean =>
      column >= left && column <= right && row >= top && row <= bottom;
    queue.clear();
    for (const { point, heading } of starts) {
      const isTaken = (ground[square(point.y) * columns + square(point.x)] ?? 0) & ~BESIDE_BOX;
      reach(square(point.x), square(point.y), heading, isTaken ? COSTS.sharing : 0, -1);
    }
    for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
      if (departures[state] === search) continue;
      departures[state] = search;
      const heading = state & 3;
      const column = (state >> 2) % columns;
      const row = ((state >> 2) - column) / columns;
      if (isInside(column, row)) return this.cornersTo(state, target);
      for (let turn = 3; turn < 6; turn += 1) {
        const next = (heading + turn) & 3;
        const x = column + (ACROSS[next] ?? 0);
        const y = row + (DOWN[next] ?? 0);
        if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
        let cost = (costs[state] ?? 0) + (next === heading ? 1 : 1 + COSTS.bend);
        const there = ground[y * columns + x] ?? 0;
        if (isInside(x, y)) {
          // A head needs a straight run to sit on.
          if (next !== heading) continue;
          cost += COSTS.offCentre * Math.min(4, Math.abs(next & 1 ? x - middle : y - level));
          if (isRow && next & 1) cost += COSTS.endOn;
        } else if (there & BOX) cost += COSTS.box;
        else if (bundle > 0 && bundles[y * columns + x] === bundle)
          cost = (costs[state] ?? 0) + COSTS.joined;
        else {
          if (next !== heading && isInside(2 * x - column, 2 * y - row)) cost += COSTS.cramped;
          if (there & BESIDE_BOX) cost += COSTS.beside;
          if (there & (next & 1 ? UPRIGHT : LEVEL)) cost += COSTS.sharing;
          else if (there & (UPRIGHT | LEVEL | SLANTED)) cost += COSTS.crossing;
        }
        reach(x, y, next, cost, state);
      }
    }
    return [];
  }

  private cornersTo(end: number, target: Box): Point[] {
    const pointOf = (state: number): Point => ({
      x: (((state >> 2) % this.columns) + 0.5) * GRID,
      y: (Math.floor((state >> 2) / this.columns) + 0.5) * GRID,
    });
    const { x, y } = pointOf(end);
    const edges = [
      { x: target.x, y },
      { x, y: target.y },
      { x: target.x + target.width, y },
      { x, y: target.y + target.height },
    ];
    const points = [edges[end & 3] as Point];
    for (
      let state = end, from = states.before[end] ?? -1;
      from >= 0;
      state = from, from = states.before[from] ?? -1
    )
      if ((from & 3) !== (state & 3) || states.before[from] === -1) points.unshift(pointOf(from));
    return points;
  }

  private over(box: Box, margin: number, visit: (at: number) => void): void {
    const right = Math.min(this.columns - 1, square(box.x + box.width + margin - 1));
    const bottom = Math.min(this.rows - 1, square(box.y + box.height + margin - 1));
    for (let row = Math.max(0, square(box.y - margin)); row <= bottom; row += 1)
      for (let column = Math.max(0, square(box.x - margin)); column <= right; column += 1)
        visit(row * this.columns + column);
  }
}
