import { withCommas } from '../../../machines/kit/words.ts';
import { watchKey } from '../../../machines/playback/breakpoints.ts';
import type { Watch } from '../../../machines/playback/track.ts';
import { isReference } from '../../trace/memory.ts';
import type { Memory } from '../../trace/memory.ts';
import { arrow } from '../drawing/arrow.ts';
import { circle, group, keyed, path, polygon, rect, text, tooltip } from '../drawing/shape.ts';
import type { Action, Attributes, Box, MaybeShape, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import type { Card, Piece, Plate, Pointer, Slot, Words } from './card.ts';
import type { Layout } from './layout.ts';
import { along, smoothed } from './lines.ts';
import { actionOf, isFresh, toldOf, watchOf } from './stops.ts';
import { isFrame, isRunning } from './wiring.ts';
import type { Wire } from './wiring.ts';

interface Brush {
  readonly memory: Memory;
  readonly theme: Theme;
  readonly watched: ReadonlySet<string>;
  /** The cards that the running code has a variable for. */
  readonly held: ReadonlySet<Card>;
}

function written(
  { x, y, width, height }: Box,
  content: string,
  align: Words['align'],
  attributes: Attributes,
): Shape {
  const across = { start: 4, middle: width / 2, end: width - 4 }[align];
  const anchor = align === 'middle' ? undefined : align;
  return text({ x: x + across, y: y + height / 2 + 5 }, content, {
    'text-anchor': anchor,
    ...attributes,
  });
}

function drawPlate(plate: Plate, card: Card, { theme, held }: Brush): Shape {
  if (plate.tone === 'gap')
    return rect(plate, { fill: 'none', stroke: theme.muted, 'stroke-dasharray': '3 3' });
  const isHeld = isRunning(card) || (held.has(card) && card.look === 'node');
  const head = card.look === 'throw' ? theme.badWash : isHeld ? theme.accentWash : theme.panel;
  return rect(plate, { fill: plate.tone === 'head' ? head : theme.paper, stroke: theme.muted });
}

function drawWords(words: Words, { thing, look }: Card, { theme, memory }: Brush): Shape {
  const isName = words.tone === 'name';
  const isLit = isName && !thing?.call && thing?.changed === memory.step;
  const isFaint = words.tone === 'muted' || (isName && look === 'node');
  return written(words, words.text, words.align, {
    fill: isLit ? theme.lit : isFaint ? theme.muted : theme.ink,
    'font-weight': isLit || (isName && !isFaint) ? 'bold' : undefined,
  });
}

function drawPointer(pointer: Pointer, { theme }: Brush): Shape {
  const { x, y, width, height, tip } = pointer;
  const [middle, level] = [x + width / 2, y + height / 2];
  const corners = {
    up: [
      { x: middle, y: y + 1 },
      { x: middle + 6, y: y + 9 },
      { x: middle - 6, y: y + 9 },
    ],
    left: [
      { x: x + 2, y: level },
      { x: x + 10, y: level - 6 },
      { x: x + 10, y: level + 6 },
    ],
  };
  const box =
    tip === 'left'
      ? { ...pointer, x: x + 10, width: width - 10 }
      : { ...pointer, y: y + height - 16, height: 16 };
  const from = ({ x: px, y: py }: { x: number; y: number }): { x: number; y: number } => ({
    x: px - x,
    y: py - y,
  });
  const shapes = [
    tip && polygon(corners[tip].map(from), { fill: theme.accent }),
    written({ ...box, ...from(box) }, pointer.text, 'middle', {
      fill: theme.accent,
      'font-weight': 'bold',
    }),
  ];
  return keyed(
    `marker ${pointer.text}`,
    group(shapes, { class: 'marker', transform: `translate(${x} ${y})` }),
  );
}

function drawSlot(slot: Slot, card: Card, brush: Brush): MaybeShape {
  const { memory, theme, watched, held } = brush;
  const { x, y, width, height, spot, look } = slot;
  const { value, step } = spot.cell;
  if (look === 'bare' || slot.text === '') return undefined;
  const isLit = isFresh(memory, slot);
  const watch = watchOf(memory, spot);
  const isWatched = watched.size > 0 && watch && watched.has(watchKey(watch));
  const isVertex = card.look === 'node' && !card.thing;
  const isIndexed = look === 'indexed' || (isVertex && (held.has(card) || !!card.tag));
  const [wash, edge] =
    card.look === 'throw' && !watch ? [theme.badWash, theme.bad] : [theme.litWash, theme.lit];
  const told = toldOf(memory, spot, watch);
  const parts = [
    tooltip(
      watch
        ? `${told}\nClick for its last write, at step ${withCommas(step)}. Shift-click to watch it.`
        : told,
    ),
    rect(slot, {
      rx: isVertex || spot.thing.type.kind === 'set' ? Math.min(width, height) / 2 : undefined,
      fill: isLit ? wash : isIndexed ? theme.accentWash : theme.paper,
      stroke: isLit ? edge : isIndexed ? theme.accent : theme.muted,
      'stroke-width': isLit ? 2.6 : isIndexed ? 2 : undefined,
    }),
    slot.text === undefined
      ? !isReference(value) &&
        path(`M${x} ${y + height}L${x + width} ${y}`, { stroke: theme.muted })
      : written(slot, slot.text, 'middle', {
          fill: value === null && !isLit ? theme.muted : theme.ink,
          'font-weight': isLit ? 'bold' : undefined,
        }),
    isWatched &&
      path(`M${x + 1} ${y + 9}V${y - 7}l11 4l-11 4`, {
        class: 'flag',
        fill: theme.bad,
        stroke: theme.bad,
        'stroke-width': 1.6,
      }),
  ];
  return group(parts, { class: isLit ? 'cell changed' : 'cell' }, actionOf(spot, watch));
}

function drawCard(card: Card, brush: Brush): Shape {
  const { theme, memory } = brush;
  const { key, look, thing, pieces, x, y, width, height } = card;
  // A heavy edge must not be painted over by the cell beside it.
  const layerOf = (piece: Piece): number =>
    piece.kind !== 'slot' ? 0 : isFresh(memory, piece) ? 2 : Number(!!piece.look);
  const shapes = [...pieces]
    .sort((one, other) => layerOf(one) - layerOf(other))
    .map((piece) => {
      if (piece.kind === 'plate') return drawPlate(piece, card, brush);
      if (piece.kind === 'words') return drawWords(piece, card, brush);
      return piece.kind === 'slot' ? drawSlot(piece, card, brush) : drawPointer(piece, brush);
    });
  const outline =
    isRunning(card) &&
    rect(
      { x: 0, y: 0, width, height },
      {
        fill: 'none',
        stroke: look === 'throw' ? theme.bad : theme.accent,
        'stroke-width': 2.4,
        'stroke-dasharray': look === 'current' ? undefined : '7 4',
      },
    );
  const action: Action | undefined = thing && { type: 'seek', step: thing.born };
  const whole = group(
    [...shapes, outline],
    { class: `card ${look}`, transform: `translate(${x} ${y})` },
    action,
  );
  return keyed(key, whole, isFrame(card) ? 'slide' : 'fade');
}

function drawWire(wire: Wire, { memory, theme }: Brush): Shape[] {
  const { key, from, spot, points, way, isLit, hasTail, label } = wire;
  const isOwn = isRunning(from) || points.length === 0;
  const isFaint = from.look === 'frame' || way === 'back';
  const colour = isLit ? theme.lit : isOwn ? theme.accent : isFaint ? theme.muted : theme.ink;
  const style = { head: 'solid', colour, heavy: isLit, dashed: way === 'back' } as const;
  const [tail, next] = points;
  const action = spot && actionOf(spot, watchOf(memory, spot));
  const line = arrow(smoothed(points), style);
  const extras = [
    hasTail && tail && circle(tail, 3, { fill: colour }),
    way === 'both' && tail && next && arrow([along(tail, next, 0.01), tail], style),
    label &&
      written(label.box, label.text, 'middle', {
        fill: colour,
        'font-weight': isLit || isOwn ? 'bold' : undefined,
      }),
  ];
  return [
    keyed(key, { ...line, attributes: { ...line.attributes, class: 'reference' }, action }, 'grow'),
    keyed(`${key} ends`, group(extras, {}, action)),
  ];
}

export function drawLayout(
  { memory, cards, wires }: Layout,
  theme: Theme,
  watches: readonly Watch[],
): Shape[] {
  const held = new Set(wires.filter(({ from }) => isRunning(from)).map(({ to }) => to));
  const brush = { memory, theme, held, watched: new Set(watches.map(watchKey)) };
  return [
    group(
      cards.map((card) => drawCard(card, brush)),
      { 'text-anchor': 'middle' },
    ),
    group(
      wires.flatMap((wire) => drawWire(wire, brush)),
      { 'text-anchor': 'middle' },
    ),
  ];
}
