import { centreOf } from '../drawing/boxes.ts';
import type { Box, Point } from '../drawing/shape.ts';

/** The shares of a line at which it enters and leaves a box, if it meets it. */
export function passage(from: Point, to: Point, box: Box): [number, number] | undefined {
  let [enters, leaves] = [0, 1];
  for (const [start, end, low, length] of [
    [from.x, to.x, box.x, box.width],
    [from.y, to.y, box.y, box.height],
  ] as const) {
    if (start === end && (start <= low || start >= low + length)) return undefined;
    if (start === end) continue;
    const shares = [(low - start) / (end - start), (low + length - start) / (end - start)];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  return enters < leaves ? [enters, leaves] : undefined;
}

export const along = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The line between two points, moved to its right. */
export function shifted(from: Point, to: Point, by: number): [Point, Point] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(-by * (to.y - from.y)) / length, (by * (to.x - from.x)) / length];
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x + x, y: to.y + y },
  ];
}

/** The part of the line between two boxes' centres that lies outside both. */
export function between(one: Box, other: Box, shift: number): [Point, Point] {
  const [from, to] = shifted(centreOf(one), centreOf(other), shift);
  return [
    along(from, to, passage(from, to, one)?.[1] ?? 0),
    along(from, to, passage(from, to, other)?.[0] ?? 1),
  ];
}

/** Rounded corners tell a bend from a crossing. */
export function smoothed(points: readonly Point[]): Point[] {
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return point;
    const towards = (other: Point, length: number): Point =>
      along(
        point,
        other,
        Math.min(0.5, length / (Math.hypot(other.x - point.x, other.y - point.y) || 1)),
      );
    const [enters, leaves] = [
      towards(before, 4),
      towards(after, index === points.length - 2 ? 3 : 4),
    ];
    return [enters, along(point, along(enters, leaves, 0.5), 0.55), leaves];
  });
}
