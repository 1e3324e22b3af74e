import { BOLD, fitted, FONT_SIZE, textWidth } from '../../../diagrams/drawing/font.ts';
import { rounded, text } from '../../../diagrams/drawing/shape.ts';
import type { Attributes, Point, Shape } from '../../../diagrams/drawing/shape.ts';

/** Text that shrinks to fit its room, though not below FONT_SIZE, and past that is cut. */
export function label(
  at: Point,
  content: string,
  room: number,
  size: number,
  attributes: Attributes,
): Shape {
  const plainRoom = room / (attributes['font-weight'] ? BOLD : 1);
  const fitting = (size * plainRoom) / Math.max(1, textWidth(content, size));
  const chosen = rounded(Math.max(FONT_SIZE, Math.min(size, fitting - 0.01)));
  return text(at, fitted(content, plainRoom, chosen), { ...attributes, 'font-size': chosen });
}
