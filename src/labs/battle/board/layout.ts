import type { Roster } from '../../../../machines/battle/roster.ts';
import type { Box } from '../../../diagrams/drawing/shape.ts';

/** `wide` sets the parties face to face. `tall` sets one under the other, for a narrow panel. */
export type Format = 'wide' | 'tall';

export interface BoardLayout {
  readonly format: Format;
  readonly width: number;
  readonly height: number;
  readonly timeLine: Box;
  /** In the order of the line-up. */
  readonly cards: readonly Box[];
  readonly log: Box;
  readonly logLines: number;
}

export const LOG_LINE = 21;
const MARGIN = 6;
const TIME_LINE = 50;
const ARENA = 300;
const LEAST_PITCH = 64;

export function layOutBoard({ party1, party2 }: Roster, format: Format): BoardLayout {
  const isWide = format === 'wide';
  const width = isWide ? 720 : 370;
  const across = { x: MARGIN, width: width - 2 * MARGIN };
  const top = TIME_LINE + 2 * MARGIN;
  const rows = isWide ? Math.max(party1.length, party2.length) : party1.length + party2.length;
  const pitch = Math.max(LEAST_PITCH, Math.min(isWide ? 220 : 135, (isWide ? ARENA : 270) / rows));
  const arena = Math.max(isWide ? ARENA : 0, rows * pitch) + (isWide ? 0 : MARGIN);

  const column = (count: number, x: number, cardWidth: number, y: number): Box[] =>
    Array.from({ length: count }, (_, row) => ({
      x,
      y: y + row * pitch,
      width: cardWidth,
      height: pitch - 4,
    }));
  const centred = (count: number): number => top + (arena - count * pitch) / 2;
  const cards = isWide
    ? [
        ...column(party1.length, MARGIN, 334, centred(party1.length)),
        ...column(party2.length, width - MARGIN - 334, 334, centred(party2.length)),
      ]
    : [
        ...column(party1.length, MARGIN, across.width - 18, top),
        ...column(party2.length, MARGIN, across.width - 18, top + party1.length * pitch + MARGIN),
      ];
  const logLines = isWide && rows > 4 ? 1 : 3;
  const log = { ...across, y: top + arena, height: logLines * LOG_LINE + 4 };
  const timeLine = { ...across, y: MARGIN, height: TIME_LINE };
  return { format, width, height: log.y + log.height + 2, timeLine, cards, log, logLines };
}
