import { centreOf } from '../diagrams/drawing/boxes.ts';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { SMALL_FONT_SIZE } from '../diagrams/drawing/font.ts';
import type { Box, Size } from '../diagrams/drawing/shape.ts';

/** A figure's point (px, py) is drawn at (x + k·px, y + k·py), as in d3-zoom. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

function wholeScale(figure: Figure, size: Size): number {
  return Math.min(size.width / figure.width, size.height / figure.height);
}

/** The furthest that a figure can be zoomed out. */
export function leastScale(figure: Figure, size: Size): number {
  const widest = figure.widestView ? Math.max(size.width, size.height) / figure.widestView : 0;
  return Math.max(widest, Math.min(0.5, wholeScale(figure, size)));
}

/** A figure grows again only by this much or more, so that it does not breathe from step to step. */
const LEAST_GROWTH = 1.12;

/** The scale that shows as much as can be read, or the `present` one if that is nearly as good. */
export function readingScale(figure: Figure, size: Size, leastText: number, present = 0): number {
  const [smallest, largest] = figure.scales;
  const { smallestText } = figure;
  const [readable, growth] = smallestText
    ? [leastText / smallestText, leastText / SMALL_FONT_SIZE]
    : [0, 1];
  const fitting = figure.scrolls ? size.width / figure.width : wholeScale(figure, size);
  const best = clamp(fitting, smallest, largest * growth);
  const isKept = !figure.scrolls && present <= best && best < LEAST_GROWTH * present;
  return Math.max(leastScale(figure, size), readable, isKept ? present : best);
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
  const { k } = camera;
  const focus = figure.focus && heartOf(figure, figure.focus, windowOf(camera, size));
  if (!focus) return confined(camera, figure, size);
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

/** The middle of a focus that is too large may be empty, so the view goes to its heart. */
function heartOf(figure: Figure, focus: Box, { width, height }: Size): Box {
  const fits = focus.width <= width + 1 && focus.height <= height + 1;
  if (fits || !figure.heart) return focus;
  const centre = centreOf(figure.heart);
  const [across, down] = [Math.min(width, focus.width), Math.min(height, focus.height)];
  return {
    x: clamp(centre.x - across / 2, focus.x, focus.x + focus.width - across),
    y: clamp(centre.y - down / 2, focus.y, focus.y + focus.height - down),
    width: across,
    height: down,
  };
}

/** Where a part of the figure lies in its panel. */
export function onScreen({ x, y, width, height }: Box, camera: Camera): Box {
  const { k } = camera;
  return { x: camera.x + x * k, y: camera.y + y * k, width: width * k, height: height * k };
}

export function windowOf({ x, y, k }: Camera, { width, height }: Size): Box {
  return { x: -x / k, y: -y / k, width: width / k, height: height / k };
}
