import { withCommas } from '../../../machines/kit/words.ts';
import type { Watch } from '../../../machines/playback/track.ts';
import type { Memory } from '../../trace/memory.ts';
import { show } from '../../trace/show.ts';
import { watchOn } from '../../trace/watches.ts';
import { holds } from '../drawing/boxes.ts';
import type { Stop } from '../drawing/figure.ts';
import type { Action, Point } from '../drawing/shape.ts';
import { boxIn } from './card.ts';
import type { Card, Slot } from './card.ts';
import type { Layout } from './layout.ts';
import { isLetters } from './letters.ts';
import { spelledOut, thingAt } from './spots.ts';
import type { Spot } from './spots.ts';

/** Nothing can change a result, which has no key, or a letter. */
export const watchOf = (memory: Memory, { thing, part, key }: Spot): Watch | undefined =>
  (key === '' && thing.call) || isLetters(thing) ? undefined : watchOn(memory, thing, part, key);

export const actionOf = (spot: Spot, watch: Watch | undefined): Action => ({
  type: 'seek',
  step: spot.cell.step,
  watch,
});

const toldOf = (memory: Memory, spot: Spot, watch: Watch | undefined): string =>
  `${watch?.label ?? spot.label}: ${show(memory, spot.cell.value)}`;

/** The last step that wrote a cell, or changed a collection that is written out in it. */
export function writtenAt(memory: Memory, { spot: { cell }, text }: Slot): number {
  const changed = thingAt(memory, cell.value)?.changed ?? 0;
  const isInside = changed > cell.step && !!text && text === spelledOut(memory, cell.value);
  return isInside ? changed : cell.step;
}

export const isFresh = (memory: Memory, slot: Slot): boolean =>
  writtenAt(memory, slot) === memory.step;

function partAt({ cards }: Layout, point: Point): { card?: Card; slot?: Slot } {
  for (const card of cards) {
    const pieces = card.pieces.filter((piece) => holds(boxIn(card, piece), point));
    if (pieces.length > 0) return { card, slot: pieces.find((piece) => piece.kind === 'slot') };
  }
  return {};
}

/** A cell leads to its last write, and the rest of a card to the step that made it. */
export function actionAt(layout: Layout, point: Point): Action | undefined {
  const { card, slot } = partAt(layout, point);
  if (slot) return actionOf(slot.spot, watchOf(layout.memory, slot.spot));
  return card?.thing && { type: 'seek', step: card.thing.born };
}

export function tipAt(layout: Layout, point: Point): string | undefined {
  const spot = partAt(layout, point).slot?.spot;
  if (!spot) return undefined;
  const watch = watchOf(layout.memory, spot);
  const told = toldOf(layout.memory, spot, watch);
  const step = withCommas(spot.cell.step);
  return watch
    ? `${told}\nClick for its last write, at step ${step}. Shift-click to watch it.`
    : told;
}

/** Each cell that can be watched, for the keyboard, as the picture reads. */
export function stopsOf({ memory, cards }: Layout): Stop[] {
  return cards.flatMap((card) =>
    card.pieces.flatMap((slot): Stop[] => {
      if (slot.kind !== 'slot' || slot.look === 'bare') return [];
      const { spot } = slot;
      const watch = watchOf(memory, spot);
      if (!watch) return [];
      const key = `${spot.thing.id} ${spot.part} ${spot.key}`;
      return [
        {
          key,
          label: toldOf(memory, spot, watch),
          box: boxIn(card, slot),
          action: actionOf(spot, watch),
        },
      ];
    }),
  );
}
