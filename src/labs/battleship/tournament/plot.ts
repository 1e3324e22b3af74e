import { scaleLinear } from 'd3';
import type { ScaleLinear } from 'd3';
import type { Box, Point } from '../../../diagrams/drawing/shape.ts';
import { histogramOf, standingOf } from './statistics.ts';
import type { Entry } from './statistics.ts';

export const CHART_KINDS = { histogram: 'Histogram', cumulative: 'Cumulative' };
export type ChartKind = keyof typeof CHART_KINDS;

export interface Curve {
  readonly entry: Entry;
  readonly mean: number;
  /** The games that took each number of shots. */
  readonly counts: readonly number[];
  /** The height at each number of shots, as a percentage of the games. */
  readonly heights: readonly number[];
}

export interface Plot {
  readonly area: Box;
  readonly curves: readonly Curve[];
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
}

export function plotOf(entries: readonly Entry[], kind: ChartKind, area: Box): Plot {
  const standings = entries.map(standingOf);
  // The professor's mark and the first bands always show.
  const least = Math.min(70, ...standings.map(({ min }) => min)) - 1;
  const most = Math.max(110, ...standings.map(({ max }) => max)) + 1;
  const curves = entries.map((entry, index): Curve => {
    const { games = 0, mean = 0 } = standings[index] ?? {};
    const counts = histogramOf(entry.shots);
    let sum = 0;
    const heights = Array.from({ length: most + 1 }, (_, shots) => {
      const share = (100 * (counts[shots] ?? 0)) / (games || 1);
      return kind === 'histogram' ? share : (sum += share);
    });
    return { entry, mean, counts, heights };
  });
  const highest =
    kind === 'cumulative' ? 100 : Math.max(...curves.flatMap(({ heights }) => heights));
  return {
    area,
    curves,
    x: scaleLinear([least, most], [area.x, area.x + area.width]),
    y: scaleLinear([0, highest], [area.y + area.height, area.y]).nice(4),
  };
}

/** A curve as steps, one shot wide. */
export function outlineOf({ x, y }: Plot, { heights }: Curve): Point[] {
  const [least = 0, most = 0] = x.domain();
  return heights.slice(least).flatMap((height, index) =>
    [-0.5, 0.5].map((half) => ({
      x: x(Math.max(least, Math.min(most, least + index + half))),
      y: y(height),
    })),
  );
}

/** The bot and the number of shots whose bar is nearest to a point. */
export function nearestBar(
  { curves, x, y }: Plot,
  point: Point,
): { entry: Entry; shots: number } | undefined {
  const bars = curves.flatMap(({ entry, counts, heights }) =>
    counts.flatMap((count, shots) => {
      const distance = Math.hypot(8 * (x(shots) - point.x), y(heights[shots] ?? 0) - point.y);
      return count > 0 ? [{ entry, shots, distance }] : [];
    }),
  );
  return bars.sort((one, other) => one.distance - other.distance)[0];
}
