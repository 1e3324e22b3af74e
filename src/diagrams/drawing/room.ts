import { FONT_SIZE, SMALL_FONT_SIZE } from './font.ts';
import type { Size } from './shape.ts';

export function scaled({ width, height }: Size, factor: number): Size {
  return { width: Math.floor(width * factor), height: Math.floor(height * factor) };
}

/** A scene's room, for a figure whose smallest text is FONT_SIZE. */
export const roomForText = (room: Size): Size => scaled(room, FONT_SIZE / SMALL_FONT_SIZE);

/** A room of the same shape that is no larger than enough, so that what is spare enlarges the text. */
export function trimmed(room: Size, enough: Size): Size {
  const factor = Math.max(enough.width / room.width, enough.height / room.height);
  return scaled(room, Math.min(1, factor));
}
