import fc from 'fast-check';
import type { Game } from '../../machines/battle/game.ts';
import { ITEMS } from '../../machines/battle/items.ts';
import type { Slot } from '../../machines/battle/roster.ts';
import { lab } from '../../src/labs/battle/lab.ts';
import type { Timeline } from '../../src/timeline/timeline.ts';
import { opened } from './runs.ts';

export const HEADER = 'party,name,hp,strength,dexterity,playable,head,armor,left,right';

export function battleOf(text: string, changes = {}, options = {}) {
  const one = opened(lab, text, options, changes);
  return { ...one, timeline: one.timeline as Timeline<Game> };
}

/** The built-in example with its recorded game, played to the end. */
export function demoBattle() {
  const [{ text, demo }] = lab.examples;
  const one = battleOf(text, { events: demo });
  one.timeline.finish();
  return one;
}

export const momentsOf = (timeline: Timeline<Game>) =>
  Array.from({ length: timeline.last + 1 }, (_, step) => timeline.momentAt(step));

const item = (slot: Slot) => fc.constantFrom('', ...ITEMS[slot].map(({ name }) => name));
const stat = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 255 }));
const recruit = fc.record({
  name: fc.constantFrom('Ann', 'Ann A', 'Bob', 'Zoë', '勇者', 'a:b', '7', 'x, "y"', '<b>|\\'),
  hp: fc.integer({ min: 1, max: 25 }),
  strength: stat,
  dexterity: stat,
  playable: fc.boolean(),
  equipment: fc.record({
    head: item('head'),
    armor: item('armor'),
    left: item('left'),
    right: item('right'),
  }),
});
const party = fc.array(recruit, { minLength: 1, maxLength: 6 });
export const rosters = fc.record({ party1: party, party2: party });
