import { lifeline, observe } from '../../kit/observe.ts';
import { nextInt, shuffled } from '../../kit/random.ts';
import type { Direction, Square } from '../../kit/square.ts';
import { wallAt } from '../site.ts';
import type { Site } from '../site.ts';
import { dealInnerWall } from '../wall-deck.ts';

export const DIRECTIONS: readonly Direction[] = ['N', 'S', 'E', 'W'];

/** Digs the grid of 1s (walls) and 0s (paths). It is a short-lived view of the machine's context. */
export class MazeDataGenerator {
  readonly [lifeline] = 'data:MazeDataGenerator';
  /** @hidden */
  private readonly site: Site;

  /** @hidden */
  constructor(site: Site) {
    this.site = site;
  }

  get rows(): number {
    return this.site.rows;
  }

  get cols(): number {
    return this.site.cols;
  }

  // The bodies of these two are the machine's `digging` state.
  declare fromDimensions: (rows: number, cols: number) => void;
  declare dig: (r: number, c: number, depth: number) => void;

  pickStart(): Square {
    const oddBelow = (side: number): number => 1 + 2 * nextInt(this.site, (side - 1) / 2);
    return [oddBelow(this.rows), oddBelow(this.cols)];
  }

  shuffle(): Direction[] {
    return shuffled(this.site, DIRECTIONS);
  }

  isInside(r: number, c: number): boolean {
    return r > 0 && r < this.rows - 1 && c > 0 && c < this.cols - 1;
  }

  isWall(r: number, c: number): boolean {
    return wallAt(this.site, r, c);
  }

  openWall(r: number, c: number): void {
    this.site.data = this.site.data.with(r, c, 'onStack');
  }

  /** Digging leaves about half of the inner walls standing, so this deals about twice. */
  pickWall(): Square {
    let square = dealInnerWall(this.site);
    while (!wallAt(this.site, ...square)) square = dealInnerWall(this.site);
    return square;
  }

  makeLoop(r: number, c: number): void {
    this.site.data = this.site.data.with(r, c, 'loop');
    this.site.loopsMade += 1;
  }
}

observe(MazeDataGenerator);
