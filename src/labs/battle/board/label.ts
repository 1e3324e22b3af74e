import { BOLD, fitted, textWidth } from '../../../diagrams/drawing/font.ts';
import { rounded, text } from '../../../diagrams/drawing/shape.ts';
import type { Attributes, Point, Shape } from '../../../diagrams/drawing/shape.ts';

/** Text that shrinks a little to fit its room, and past that is cut. */
export function label(
  at: Point,
  content: string,
  room: number,
  size: number,
  attributes: Attributes,
): Shape {
  const plainRoom = room / (attributes['font-weight'] ? BOLD : 1);
  const fitting = (size * plainRoom) / Math.max(1, textWidth(content, size));
  const chosen = rounded(Math.min(size, Math.max(11, fitting - 0.01)));
  return text(at, fitted(content, plainRoom, chosen), { ...attributes, 'font-size': chosen });
}
