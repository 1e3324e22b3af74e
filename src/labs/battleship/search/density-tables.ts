import { runAfter, runBefore } from './bit-grid.ts';
import { perSurvivors, REACH, waysToLay } from './survivors.ts';

const WINDOW = (1 << (2 * REACH + 1)) - 1;
const SPAN = REACH + 1;

/** The placements along one line, counted beforehand for one set of surviving ships. */
export class DensityTables {
  static readonly of = perSurvivors((afloat) => Object.freeze(new DensityTables(afloat)));

  private readonly throughSquare: Uint8Array;
  private readonly beyondRun: Uint8Array;

  private constructor(afloat: readonly number[]) {
    const total = (ways: (length: number) => number): number =>
      afloat.reduce((sum, length) => sum + ways(length), 0);
    const byRoom = new Uint8Array(SPAN * SPAN).map((_, index) =>
      total((length) => waysToLay(length, Math.floor(index / SPAN), index % SPAN)),
    );
    this.throughSquare = new Uint8Array(WINDOW + 1);
    for (let window = 0; window <= WINDOW; window += 1) {
      const room = runBefore(window, REACH) * SPAN + runAfter(window, REACH);
      if ((window >> REACH) & 1) this.throughSquare[window] = byRoom[room] ?? 0;
    }
    this.beyondRun = new Uint8Array(SPAN ** 3).map((_, index) => {
      const run = Math.floor(index / SPAN ** 2);
      const [ahead, behind] = [Math.floor(index / SPAN) % SPAN, index % SPAN];
      return ahead === 0 ? 0 : total((length) => waysToLay(length, ahead - 1, behind, run + 1));
    });
  }

  /** The placements through square `place` of a line, whose free squares are `mask`. */
  through(mask: number, place: number): number {
    return this.throughSquare[((mask << REACH) >> place) & WINDOW] ?? 0;
  }

  /** The placements that cover a run of hits and the square ahead of it. */
  beyond(run: number, ahead: number, behind: number): number {
    if (run > REACH) return 0;
    return (
      this.beyondRun[(run * SPAN + Math.min(ahead, REACH)) * SPAN + Math.min(behind, REACH)] ?? 0
    );
  }
}
