import type { Figure } from '../diagrams/drawing/figure.ts';
import type { Box, Size } from '../diagrams/drawing/shape.ts';

/** A figure's point (px, py) is drawn at (x + k·px, y + k·py), as in d3-zoom. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function wholeScale(figure: Figure, size: Size): number {
  return Math.min(size.width / figure.width, size.height / figure.height);
}

/** The furthest that a figure can be zoomed out. */
export function leastScale(figure: Figure, size: Size): number {
  const widest = figure.widestView ? Math.max(size.width, size.height) / figure.widestView : 0;
  return Math.max(widest, Math.min(0.5, wholeScale(figure, size)));
}

/** The scale that shows as much as can be read. */
export function readingScale(figure: Figure, size: Size, leastText: number): number {
  const readable = figure.smallestText ? leastText / figure.smallestText : 0;
  const fitting = figure.scrolls ? size.width / figure.width : wholeScale(figure, size);
  return Math.max(leastScale(figure, size), readable, clamp(fitting, ...figure.scales));
}

/** Keeps a figure in its panel: centred if it is smaller, else with no gap at an edge. */
export function confined({ x, y, k }: Camera, figure: Figure, size: Size): Camera {
  const along = (offset: number, slack: number, share: number): number =>
    slack >= 0 ? slack * share : clamp(offset, slack, 0);
  return {
    x: along(x, size.width - figure.width * k, 0.5),
    y: along(y, size.height - figure.height * k, figure.scrolls ? 0 : 0.5),
    k,
  };
}

/** Moves no further than it must to bring the figure's focus into sight. */
export function following(camera: Camera, figure: Figure, size: Size): Camera {
  const { focus } = figure;
  if (!focus) return confined(camera, figure, size);
  const { k } = camera;
  const along = (offset: number, start: number, length: number, room: number): number => {
    const [earliest, latest] = [-start * k, room - (start + length) * k];
    return latest < earliest
      ? figure.scrolls
        ? earliest
        : (earliest + latest) / 2
      : clamp(offset, earliest, latest);
  };
  const x = along(camera.x, focus.x, focus.width, size.width);
  // A figure that grows downwards keeps its newest row at the bottom, with its past above.
  const y = figure.scrolls ? -Infinity : along(camera.y, focus.y, focus.height, size.height);
  return confined({ x, y, k }, figure, size);
}

export function windowOf({ x, y, k }: Camera, { width, height }: Size): Box {
  return { x: -x / k, y: -y / k, width: width / k, height: height / k };
}
