import { isReference } from '../../trace/memory.ts';
import type { Memory, Thing } from '../../trace/memory.ts';
import type { Box, Size } from '../drawing/shape.ts';
import { extentOf, moved } from './card.ts';
import type { Block, Card } from './card.ts';
import type { Marks } from './markers.ts';
import { GRID, MARGIN, snapped } from './measures.ts';
import { anchorsOf, freePlace, isFree } from './packing.ts';
import type { Contents, Plan } from './plan.ts';
import { spelledOut } from './spots.ts';
import { stackCards } from './stack.ts';
import { wiresOf } from './wiring.ts';
import type { Wire } from './wiring.ts';

/** A step, laid out. */
export interface Layout extends Size {
  readonly memory: Memory;
  readonly marks: Marks;
  readonly blocks: readonly Block[];
  readonly cards: readonly Card[];
  readonly wires: readonly Wire[];
  readonly isFolded: boolean;
}

/** Blocks take their planned places, and any others what is free, the oldest first. */
function placesOf(
  blocks: readonly Block[],
  planned: ReadonlyMap<string, Box>,
  frames: readonly Card[],
  room: Size,
): Map<string, Box> {
  const anchors = anchorsOf(frames, blocks);
  const places = new Map<string, Box>();
  const ageOf = ({ key, cards }: Block): number =>
    planned.has(key) ? Number.MIN_SAFE_INTEGER : Math.min(...cards.flatMap(({ ids }) => ids));
  for (const block of [...blocks].sort((one, other) => ageOf(one) - ageOf(other))) {
    const kept = planned.get(block.key);
    const size = {
      width: Math.max(block.width, kept?.width ?? 0),
      height: Math.max(block.height, kept?.height ?? 0),
    };
    const taken = [...places.values()];
    const isKept = kept && isFree({ ...kept, ...size }, taken);
    const anchor = anchors.get(block.key);
    const { x, y } = isKept
      ? kept
      : freePlace(size, taken, room, anchor, places.get(anchor?.from ?? ''));
    places.set(block.key, { x, y, ...size });
  }
  return places;
}

/** A little panning is better than objects that come and go. */
const MOST_ROOMS = 1.2;

/**
 * Where the objects would run past the room, those that only callers hold are left as names. If the
 * rest still do, and it helps, each array keeps one line.
 */
export function fittedContents(plan: Plan, memory: Memory): Contents {
  const roomsFor = (contents: Contents): number => {
    const { room } = contents.setting;
    const places = placesOf(plan.blocksOf(contents), plan.places, [], room);
    return extentOf([...places.values()]).height / room.height;
  };
  let contents = plan.contentsAt(memory);
  let rooms = roomsFor(contents);
  for (const calls of [2, 1]) {
    if (memory.depth <= calls || rooms <= MOST_ROOMS) continue;
    contents = plan.heldBy(calls, contents);
    rooms = roomsFor(contents);
  }
  if (rooms <= 1 || !contents.structures.some(({ form }) => form === 'strip')) return contents;
  const setting = { ...contents.setting, isCrowded: true };
  const crowded = { ...contents, setting, strips: new Map<Thing, Block>() };
  return roomsFor(crowded) < rooms ? crowded : contents;
}

export function layOut(
  plan: Plan,
  contents: Contents,
  planned: ReadonlyMap<string, Box> = plan.places,
): Layout {
  const { levels, frames, left, setting } = contents;
  const stack = stackCards(levels, frames, setting);
  const blocks = plan.blocksOf(contents);
  const origin = { x: levels.length > 0 ? left : MARGIN + 2 * GRID, y: MARGIN };
  const places = placesOf(blocks, planned, stack.cards, setting.room);
  const cards = [
    ...stack.cards.map((card) => moved(card, { x: MARGIN, y: MARGIN })),
    ...blocks.flatMap(({ key, cards }) =>
      cards.map((card) => moved(card, moved(places.get(key) as Box, origin))),
    ),
  ];
  const links = blocks.flatMap(({ links, form }) =>
    links.map((link) => ({ ...link, isTree: form === 'tree' })),
  );
  const { width, height } = extentOf(cards);
  const ground = { width: snapped(width) + 3 * GRID, height: snapped(height) + 3 * GRID };
  const wires = wiresOf(cards, links, ground, setting.memory.step);
  const ends = wires.flatMap(({ points, label }) => [
    ...points.map((point) => ({ ...point, width: 0, height: 0 })),
    ...(label ? [label.box] : []),
  ]);
  const all = extentOf([...cards, ...ends]);
  const values = cards.flatMap(({ pieces }) =>
    pieces.flatMap((one) => (one.kind === 'slot' ? [one.spot.cell.value] : [])),
  );
  const isNamed = values.some(
    (value) =>
      isReference(value) && !setting.isDrawn(value.ref) && !spelledOut(setting.memory, value),
  );
  return {
    memory: setting.memory,
    marks: setting.marks,
    blocks,
    cards,
    wires,
    isFolded: stack.isFolded || isNamed || blocks.some(({ isFolded }) => isFolded),
    width: Math.ceil(all.width) + MARGIN,
    height: Math.ceil(all.height) + MARGIN,
  };
}
