import type { Figure, Stop } from '../diagrams/drawing/figure.ts';
import { rect } from '../diagrams/drawing/shape.ts';

const RING = 3;

/** The stop after or before the one with a key, going round. */
export function stopBeside(
  stops: readonly Stop[],
  key: string | undefined,
  by: 1 | -1,
): Stop | undefined {
  const index = stops.findIndex((stop) => stop.key === key);
  return stops.at(index < 0 ? Math.min(0, by) : (index + by) % stops.length);
}

/** A figure with a ring round one of its stops, which the camera follows. */
export function ringed(figure: Figure, { box: { x, y, width, height } }: Stop): Figure {
  const focus = { x: x - RING, y: y - RING, width: width + 2 * RING, height: height + 2 * RING };
  return {
    ...figure,
    focus,
    draw(window, origin) {
      const drawing = figure.draw(window, origin);
      return { ...drawing, shapes: [...drawing.shapes, rect(focus, { class: 'ring', rx: RING })] };
    },
  };
}
