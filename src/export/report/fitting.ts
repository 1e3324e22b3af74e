import { min, range } from 'd3';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { FONT_SIZE } from '../../diagrams/drawing/font.ts';
import { scaled } from '../../diagrams/drawing/room.ts';
import type { Box, Shape, Size } from '../../diagrams/drawing/shape.ts';
import { boxesOf, legible, overlap } from '../../diagrams/drawing/survey.ts';
import type { FigureBlock } from './model.ts';
import { LEAST_TEXT, textRoom } from './paper.ts';

export type Fitted = Pick<FigureBlock, 'figure' | 'scale' | 'isTurned'>;

/** How a figure would like to stand on its page. */
export interface Setting {
  /** The points for each of its units, if its text and the page allow. */
  readonly usual: number;
  /** The height that the page must keep for a heading and a caption. */
  readonly reserved: number;
}

const MOST_TILES = 6;
/** In a figure's units. What one tile cuts through, the next shows whole. */
const TILE_OVERLAP = 120;
/** So that no format's rounding takes text under the least. */
const HAIR = 1.005;

export function roomFor({ reserved }: Setting, isTurned: boolean): Size {
  const { width, height } = textRoom(isTurned);
  return { width, height: height - reserved };
}

/** A page's room in a figure's own units, when its text of `size` is as small as may be. */
export function unitsFor(setting: Setting, isTurned: boolean, size: number): Size {
  return scaled(roomFor(setting, isTurned), size / (LEAST_TEXT * HAIR));
}

const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** The size of a figure's smallest text, in its units. */
export function smallestTextOf(figure: Figure): number {
  const within = (shapes: readonly Shape[], size: number): number =>
    min(shapes, ({ tag, attributes, text, children = [] }) => {
      const own = Number(attributes['font-size'] ?? size);
      const [, scale = 1] = /scale\(([\d.]+)/.exec(String(attributes.transform)) ?? [];
      return Number(scale) * (tag === 'text' && text?.trim() ? own : within(children, own));
    }) ?? Infinity;
  return within(figure.draw(wholeOf(figure)).shapes, FONT_SIZE);
}

function largestScale(figure: Size, setting: Setting, isTurned: boolean): number {
  const { width, height } = roomFor(setting, isTurned);
  return Math.min(width / figure.width, height / figure.height);
}

/** The figure on one page, upright if it can be, or nothing if its text would be too small. */
export function fitted(
  figure: Figure,
  setting: Setting,
  turns = [false, true],
): Fitted | undefined {
  const least = (LEAST_TEXT * HAIR) / smallestTextOf(figure);
  const isTurned = turns.find((turn) => largestScale(figure, setting, turn) >= least - 1e-9);
  if (isTurned === undefined) return undefined;
  const scale = Math.min(Math.max(setting.usual, least), largestScale(figure, setting, isTurned));
  return { figure, scale, isTurned };
}

/**
 * A figure that no page holds: in a few overlapping tiles, or else whole without the text that
 * could not be read, and then the part where the step happens.
 */
export function divided(figure: Figure, setting: Setting): Fitted[] {
  const size = smallestTextOf(figure);
  const onPages = (
    boxes: readonly Box[],
    isTurned: boolean,
    name: (index: number) => string,
  ): Fitted[] =>
    boxes.map((box, index) => ({
      figure: windowOn(figure, box, `${figure.title}, ${name(index)}`),
      scale: (LEAST_TEXT * HAIR) / size,
      isTurned,
    }));
  const { shapes, origin = { x: 0, y: 0 } } = figure.draw(wholeOf(figure));
  const parts = boxesOf(shapes, origin);
  // A tree leaves much of its rectangle empty.
  const isWanted = (tile: Box): boolean =>
    parts.length === 0 || parts.some((part) => overlap(part, tile) > 0);
  const [upright, turned] = [false, true].map((turn) =>
    tilesOf(figure, unitsFor(setting, turn, size)).filter(isWanted),
  ) as [Box[], Box[]];
  const tiles = turned.length < upright.length ? turned : upright;
  if (tiles.length <= MOST_TILES)
    return onPages(
      tiles,
      tiles === turned,
      (index) => `part ${index + 1} of ${tiles.length} (${placeOf(tiles, index)})`,
    );

  const scale = largestScale(figure, setting, false);
  const outline: Figure = {
    ...figure,
    title: `${figure.title}, in outline`,
    draw(window) {
      const drawing = figure.draw(window);
      return { ...drawing, shapes: legible(drawing.shapes, (LEAST_TEXT * HAIR) / scale) };
    },
  };
  const room = unitsFor(setting, false, size);
  const focus = figure.focus ?? parts[0] ?? wholeOf(figure);
  const near = centredOn(focus, { ...room, height: room.height / 2 }, figure);
  return [{ figure: outline, scale, isTurned: false }, ...onPages([near], false, () => 'close up')];
}

function placeOf(tiles: readonly Box[], index: number): string {
  const along = (axis: 'x' | 'y'): number =>
    new Set(tiles.map((tile) => tile[axis]).filter((at) => at <= (tiles[index]?.[axis] ?? 0))).size;
  return `row ${along('y')}, column ${along('x')}`;
}

function centredOn(focus: Box, room: Size, whole: Size): Box {
  const [width, height] = [Math.min(room.width, whole.width), Math.min(room.height, whole.height)];
  return {
    x: Math.max(0, Math.min(whole.width - width, focus.x + (focus.width - width) / 2)),
    y: Math.max(0, Math.min(whole.height - height, focus.y + (focus.height - height) / 2)),
    width,
    height,
  };
}

function tilesOf(whole: Size, room: Size): Box[] {
  const stretches = (length: number, most: number): [start: number, length: number][] => {
    const count = Math.max(1, Math.ceil((length - TILE_OVERLAP) / (most - TILE_OVERLAP)));
    const stride = (length - TILE_OVERLAP) / count;
    return range(count).map((index) => [index * stride, stride + TILE_OVERLAP]);
  };
  return stretches(whole.height, room.height).flatMap(([y, height]) =>
    stretches(whole.width, room.width).map(([x, width]) => ({ x, y, width, height })),
  );
}

function windowOn(figure: Figure, box: Box, title: string): Figure {
  return {
    ...figure,
    title,
    width: box.width,
    height: box.height,
    draw() {
      const { shapes, origin = { x: 0, y: 0 } } = figure.draw(box);
      return { shapes, origin: { x: origin.x - box.x, y: origin.y - box.y } };
    },
  };
}
