import type { Watch } from '../../../machines/playback/track.ts';
import type { Memory } from '../../trace/memory.ts';
import { show } from '../../trace/show.ts';
import { watchOn } from '../../trace/watches.ts';
import type { Stop } from '../drawing/figure.ts';
import type { Action } from '../drawing/shape.ts';
import { moved } from './card.ts';
import type { Slot } from './card.ts';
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

export const toldOf = (memory: Memory, spot: Spot, watch: Watch | undefined): string =>
  `${watch?.label ?? spot.label}: ${show(memory, spot.cell.value)}`;

/** Whether this step wrote a cell, or changed a collection that is written out in it. */
export function isFresh(memory: Memory, { spot: { cell }, text }: Slot): boolean {
  if (cell.step === memory.step) return true;
  return (
    thingAt(memory, cell.value)?.changed === memory.step &&
    !!text &&
    text === spelledOut(memory, cell.value)
  );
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
          box: moved(slot, card),
          action: actionOf(spot, watch),
        },
      ];
    }),
  );
}
