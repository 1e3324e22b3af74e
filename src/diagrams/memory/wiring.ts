import { isReference } from '../../trace/memory.ts';
import { centreOf } from '../drawing/boxes.ts';
import { textWidth } from '../drawing/font.ts';
import type { Box, Point, Size } from '../drawing/shape.ts';
import { boxAt, boxIn } from './card.ts';
import type { Card, Link, Slot } from './card.ts';
import { along, between, passage, shifted } from './lines.ts';
import { cutFor, GRID, LINE, ROW, widthFor } from './measures.ts';
import { Router } from './router.ts';
import type { Start } from './router.ts';
import type { Spot } from './spots.ts';

/** An arrow, with its way worked out. */
export interface Wire {
  readonly key: string;
  readonly from: Card;
  readonly to: Card;
  readonly spot: Spot | undefined;
  readonly points: readonly Point[];
  readonly way: Link['way'];
  readonly isLit: boolean;
  readonly hasTail: boolean;
  label?: { readonly text: string; readonly box: Box };
}

export const isFrame = ({ look }: Card): boolean =>
  ['frame', 'current', 'return', 'throw'].includes(look);
export const isRunning = (card: Card): boolean => isFrame(card) && card.look !== 'frame';

const bodyOf = (card: Card): Box => (card.body ? boxIn(card, card.body) : card);

/** Where an arrow's dot stands in its slot. */
function tailOf(card: Card, slot: Slot): Point {
  const { x, y, width, height } = boxIn(card, slot);
  return { x: x + width - Math.min(width / 2, ROW / 2), y: y + height / 2 };
}

/** The straight way for a link, if its ends face each other. */
function straight(
  from: Card,
  to: Card,
  { slot, shift = 0, way }: Link,
  isTree: boolean,
): Point[] | undefined {
  if (from === to) return undefined;
  const [top, foot] = [
    { x: centreOf(to).x, y: to.y },
    { x: centreOf(to).x, y: to.y + to.height },
  ];
  const isBelow = to.y > from.y + from.height;
  if (!slot)
    return isTree && isBelow
      ? [{ x: centreOf(from).x, y: from.y + from.height }, top]
      : between(from, to, shift);
  const tail = tailOf(from, slot);
  if (isTree && way === 'back')
    return to.y < from.y
      ? [tail, { ...foot, x: foot.x + Math.sign(tail.x - foot.x) * 6 }]
      : undefined;
  if (isTree) return isBelow ? [tail, top] : undefined;
  const isRight = to.x > from.x;
  if (to.y !== from.y || isRight === (slot.x === 0)) return undefined;
  return shifted(tail, { x: isRight ? to.x : to.x + to.width, y: tail.y }, shift);
}

function startsOf(card: Card, slot: Slot | undefined): Start[] {
  const box = slot ? boxIn(card, slot) : card;
  const { x, y } = centreOf(box);
  const all: Start[] = [
    { point: { x: box.x + box.width + 1, y }, heading: 0 },
    { point: { x, y: box.y + box.height + 1 }, heading: 1 },
    { point: { x: box.x - 1, y }, heading: 2 },
    { point: { x, y: box.y - 1 }, heading: 3 },
  ];
  const heading = card.look === 'node' && slot?.x === 0 ? 2 : 0;
  return slot ? all.filter((start) => start.heading === heading) : all;
}

/** Beside the line, as near to its middle, or for a variable's name to its head, as there is room. */
function labelFor(
  text: string,
  points: readonly Point[],
  router: Router,
  isAtHead: boolean,
): Wire['label'] {
  const shown = cutFor(text, 96);
  const width = textWidth(shown) * (isAtHead ? 1.1 : 1) + 2;
  const boxes: Box[] = [];
  for (let index = points.length - 1; index > Math.max(0, points.length - 3); index -= 1) {
    const [from, to] = [points[index - 1], points[index]] as [Point, Point];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [across, down] = [Math.abs(to.y - from.y) / length, Math.abs(to.x - from.x) / length];
    const clearance = (across * width + down * (LINE - 2)) / 2;
    const reach = (down * width + across * LINE) / 2 + 1;
    const shares = isAtHead
      ? [0, 8, 16, 32].map((back) => 1 - (reach + back) / length)
      : [0.5, 0.38, 0.62, 0.26, 0.74];
    for (const away of [5, 8])
      for (const share of shares.filter((one) => one > -0.3))
        for (const side of [-1, 1]) {
          const { x, y } = along(...shifted(from, to, side * (clearance + away)), share);
          boxes.push(boxAt(x - width / 2, y - LINE / 2 + 2, width, LINE - 4));
        }
  }
  // A weight must be shown, but a variable's name only repeats what its arrow says.
  const box = boxes.find((one) => router.isClear(one)) ?? (isAtHead ? undefined : boxes[0]);
  if (box) router.block(box);
  return box && { text: shown, box };
}

function tagFor({ tag = '', x, y, width, height }: Card, router: Router): Wire['label'] {
  const span = widthFor([tag], 96);
  const places = [y - LINE, y + height, y + GRID].flatMap((top) =>
    [x + (width - span) / 2, x + width, x - span].map((left) => boxAt(left, top, span, LINE)),
  );
  const box = places.find((one) => router.isClear(one));
  if (box) router.block(box);
  return box && { text: cutFor(tag, span), box };
}

/** Every arrow of a picture: the links of structures first, then whatever else a slot refers to. */
export function wiresOf(
  cards: readonly Card[],
  links: readonly (Link & { readonly isTree: boolean })[],
  size: Size,
  step: number,
): Wire[] {
  const router = new Router(size);
  const byKey = new Map(cards.map((card) => [card.key, card]));
  const homes = new Map(cards.flatMap((card) => card.ids.map((id) => [id, card] as const)));
  for (const card of cards) {
    if (!card.body) router.block(card);
    else for (const piece of card.pieces) router.block(boxIn(card, piece));
  }
  const linked = new Set(links.map(({ slot }) => slot));
  const loose = [...cards.filter((card) => !isFrame(card)), ...cards.filter(isFrame)].flatMap(
    (card) =>
      card.pieces.flatMap((slot): (typeof links)[number][] => {
        if (slot.kind !== 'slot' || slot.text !== undefined || linked.has(slot)) return [];
        const { value, step: written } = slot.spot.cell;
        const to = isReference(value) && homes.get(value.ref)?.key;
        return to
          ? [{ from: card.key, to, spot: slot.spot, slot, isLit: written === step, isTree: false }]
          : [];
      }),
  );
  // The callers in a recursion hold one object many times over.
  const bundleOf = (from: Card, to: Card): number =>
    from.look === 'frame' ? 1 + cards.indexOf(to) : 0;
  const wires: Wire[] = [];
  const keys = new Set<string>();
  const add = (link: Link, points: Point[]): Wire => {
    const { spot, way, isLit = false, slot } = link;
    const [from, to] = [byKey.get(link.from), byKey.get(link.to)] as [Card, Card];
    let key = `${link.from} ${spot?.thing.id} ${spot?.key} ${link.to}`;
    while (keys.has(key)) key += '+';
    keys.add(key);
    router.occupy(points, bundleOf(from, to));
    const wire = { key, from, to, spot, points, way, isLit, hasTail: !!slot };
    wires.push(wire);
    return wire;
  };
  const labelled: [Wire, string | undefined][] = [];
  const crooked = links.filter((link) => {
    const [from, to] = [byKey.get(link.from), byKey.get(link.to)] as [Card, Card];
    const [start, end] = straight(from, to, link, link.isTree) ?? [];
    const isHit = (card: Card): boolean =>
      card !== from && card !== to && !!start && !!end && !!passage(start, end, card);
    if (!start || !end || cards.some(isHit)) return true;
    labelled.push([add(link, [start, end]), link.label]);
    return false;
  });
  const routed = (link: Link): Wire => {
    const [from, to] = [byKey.get(link.from), byKey.get(link.to)] as [Card, Card];
    const [first, ...rest] = router.route(
      startsOf(from, link.slot).slice(0, from === to ? 1 : 4),
      bodyOf(to),
      to.look === 'row',
      bundleOf(from, to),
    );
    if (!first) return add(link, []);
    const nearest = (value: number, low: number, length: number): number =>
      Math.max(low, Math.min(low + length, value));
    const tail = link.slot
      ? { x: tailOf(from, link.slot).x, y: first.y }
      : { x: nearest(first.x, from.x, from.width), y: nearest(first.y, from.y, from.height) };
    const isInLine = rest[0] && (rest[0].x === tail.x || rest[0].y === tail.y);
    return add(link, [tail, ...(isInLine ? [] : [first]), ...rest]);
  };
  for (const link of crooked) labelled.push([routed(link), link.label]);
  for (const [wire, text] of labelled)
    if (text) wire.label = labelFor(text, wire.points, router, false);
  for (const card of cards.filter(({ tag }) => tag))
    add({ from: card.key, to: card.key }, []).label = tagFor(card, router);
  for (const link of loose) {
    const wire = routed(link);
    const [tail, head] = [wire.points[0], wire.points.at(-1)];
    const isFar = tail && head && Math.hypot(head.x - tail.x, head.y - tail.y) > 12 * GRID;
    if (isRunning(wire.from) && wire.to.look === 'node' && isFar && link.spot?.key)
      wire.label = labelFor(link.spot.label, wire.points, router, true);
  }
  return wires;
}
