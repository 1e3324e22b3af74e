import type { Roster } from '../../../../machines/battle/roster.ts';
import type { Box, Size } from '../../../diagrams/drawing/shape.ts';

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
const LANE = 30;
const [LEAST_PITCH, MOST_PITCH] = [42, 190];
/** A card this high has room for its fighter's numbers, which matter more than older blows. */
const EASY_PITCH = 84;
const LEAST_WIDE = 450;

/** The size that the board would choose: for print, and for a page that scrolls. */
export function usualSize(roster: Roster, format: Format): Size {
  const arena = Math.max(300, rowsOf(roster, format) * EASY_PITCH);
  return {
    width: format === 'wide' ? 720 : 370,
    height: TIME_LINE + arena + 3 * LOG_LINE + 4 * MARGIN,
  };
}

function rowsOf({ party1, party2 }: Roster, format: Format): number {
  return format === 'wide' ? Math.max(party1.length, party2.length) : party1.length + party2.length;
}

/** Fills the room, and is higher only if that cannot hold a name and a bar for each fighter. */
export function layOutBoard(roster: Roster, { width, height }: Size): BoardLayout {
  const { party1, party2 } = roster;
  const format = width >= LEAST_WIDE ? 'wide' : 'tall';
  const across = { x: MARGIN, width: width - 2 * MARGIN };
  const top = TIME_LINE + 2 * MARGIN;
  const rows = rowsOf(roster, format);
  const pitchWith = (lines: number): number =>
    (height - top - lines * LOG_LINE - 2 * MARGIN) / rows;
  const logLines = [3, 2].find((lines) => pitchWith(lines) >= EASY_PITCH) ?? 1;
  const pitch = Math.floor(Math.max(LEAST_PITCH, Math.min(MOST_PITCH, pitchWith(logLines))));
  const arena = rows * pitch + MARGIN;

  const cardWidth = format === 'wide' ? (across.width - LANE) / 2 : across.width - 18;
  const column = (count: number, x: number, y: number): Box[] =>
    Array.from({ length: count }, (_, row) => ({
      x,
      y: y + row * pitch,
      width: cardWidth,
      height: pitch - 4,
    }));
  const centred = (count: number): number => top + (arena - count * pitch) / 2;
  const cards =
    format === 'wide'
      ? [
          ...column(party1.length, MARGIN, centred(party1.length)),
          ...column(party2.length, width - MARGIN - cardWidth, centred(party2.length)),
        ]
      : [
          ...column(party1.length, MARGIN, top),
          ...column(party2.length, MARGIN, top + party1.length * pitch + MARGIN),
        ];
  const log = { ...across, y: top + arena, height: logLines * LOG_LINE + 4 };
  const timeLine = { ...across, y: MARGIN, height: TIME_LINE };
  return { format, width, height: log.y + log.height + 2, timeLine, cards, log, logLines };
}
