import { FONT_SIZE } from './font.ts';
import type { Box, Point, Shape } from './shape.ts';

/** The shapes without any text that is smaller than `least` once their groups have scaled it. */
export function legible(shapes: readonly Shape[], least: number, size = FONT_SIZE): Shape[] {
  const sizeOf = ({ attributes }: Shape): number => Number(attributes['font-size'] ?? size);
  return shapes
    .filter((shape) => shape.tag !== 'text' || sizeOf(shape) >= least)
    .map((shape) => {
      if (!shape.children) return shape;
      const [scale = 1] = numbersOf(shape, /scale\(([^)]+)\)/);
      return { ...shape, children: legible(shape.children, least / scale, sizeOf(shape)) };
    });
}

/** Where the rectangles lie, and as a speck each, the texts. */
export function boxesOf(shapes: readonly Shape[], origin: Point): Box[] {
  return shapes.flatMap((shape) => {
    const [across = 0, down = 0] = numbersOf(shape, /translate\(([^)]+)\)/);
    const at = { x: origin.x + across, y: origin.y + down };
    if (shape.tag !== 'rect' && shape.tag !== 'text') return boxesOf(shape.children ?? [], at);
    const read = (name: string): number => Number(shape.attributes[name] ?? 1);
    return {
      x: at.x + read('x'),
      y: at.y + read('y'),
      width: read('width'),
      height: read('height'),
    };
  });
}

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

function numbersOf({ attributes: { transform } }: Shape, part: RegExp): number[] {
  const found = transform === undefined ? undefined : part.exec(String(transform))?.[1];
  return found?.split(/[ ,]+/).map(Number) ?? [];
}
