import { watchKey } from '../../../machines/playback/breakpoints.ts';
import { isReference } from '../../trace/memory.ts';
import type { Memory } from '../../trace/memory.ts';
import { arrow } from '../drawing/arrow.ts';
import { inRuns, RUN_STYLE } from '../drawing/runs.ts';
import { circle, group, keyed, outlineOf, path, polygon, rect, text } from '../drawing/shape.ts';
import type { Box, MaybeShape, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import type { Scene } from '../view.ts';
import { isCell } from './card.ts';
import type { Card, Plate, Pointer, Slot, Words } from './card.ts';
import type { Layout } from './layout.ts';
import { along, smoothed } from './lines.ts';
import { actionOf, isFresh, watchOf } from './stops.ts';
import { isFrame, isRunning } from './wiring.ts';
import type { Wire } from './wiring.ts';

interface Brush {
  readonly memory: Memory;
  readonly theme: Theme;
  readonly watched: ReadonlySet<string>;
  readonly isScreen: boolean;
  /** The cards that the running code has a variable for. */
  readonly held: ReadonlySet<Card>;
}

function written(
  { x, y, width, height }: Box,
  content: string,
  align: Words['align'],
  { fill, isBold }: { fill: string | undefined; isBold: boolean },
): Shape {
  const across = align === 'start' ? 4 : align === 'end' ? width - 4 : width / 2;
  return text({ x: x + across, y: y + height / 2 + 5 }, content, {
    'text-anchor': align === 'middle' ? undefined : align,
    fill,
    'font-weight': isBold ? 'bold' : undefined,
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
    fill: isLit ? theme.lit : isFaint ? theme.muted : undefined,
    isBold: isLit || (isName && !isFaint),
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
      isBold: true,
    }),
  ];
  return keyed(
    `marker ${pointer.text}`,
    group(shapes, { class: 'marker', transform: `translate(${x} ${y})` }),
  );
}

const isVertex = ({ look, thing }: Card): boolean => look === 'node' && !thing;

/** The box of a cell that stands out, or is round. */
function drawOwnBox(slot: Slot, card: Card, { memory, theme, held }: Brush): MaybeShape {
  const isRound = isVertex(card) || slot.spot.thing.type.kind === 'set';
  const rx = isRound ? Math.min(slot.width, slot.height) / 2 : undefined;
  if (isFresh(memory, slot)) {
    const isThrown = card.look === 'throw' && !watchOf(memory, slot.spot);
    const [fill, stroke] = isThrown ? [theme.badWash, theme.bad] : [theme.litWash, theme.lit];
    return rect(slot, { rx, fill, stroke, 'stroke-width': 2.6, class: 'changed' });
  }
  if (slot.look === 'indexed' || (isVertex(card) && (held.has(card) || card.tag)))
    return rect(slot, { rx, fill: theme.accentWash, stroke: theme.accent, 'stroke-width': 2 });
  return isRound && rect(slot, { rx, fill: theme.paper, stroke: theme.muted });
}

function drawValue(slot: Slot, { memory, theme }: Brush): MaybeShape {
  const { x, y, width, height, spot } = slot;
  const { value } = spot.cell;
  if (slot.text === undefined)
    return (
      !isReference(value) && path(`M${x} ${y + height}L${x + width} ${y}`, { stroke: theme.muted })
    );
  const isLit = isFresh(memory, slot);
  return written(slot, slot.text, 'middle', {
    fill: value === null && !isLit ? theme.muted : undefined,
    isBold: isLit,
  });
}

function drawFlag({ x, y, spot }: Slot, { memory, theme, watched }: Brush): MaybeShape {
  const watch = watchOf(memory, spot);
  if (!watch || !watched.has(watchKey(watch))) return false;
  return path(`M${x + 1} ${y + 9}V${y - 7}l11 4l-11 4`, {
    class: 'flag',
    fill: theme.bad,
    stroke: theme.bad,
    'stroke-width': 1.6,
  });
}

/** The ordinary boxes of a card are one path, since a browser's time goes by the element. */
function drawBoxes(cells: readonly Slot[], card: Card, brush: Brush): MaybeShape[] {
  const { theme } = brush;
  const own: Shape[] = [];
  let outline = '';
  for (const cell of cells) {
    const box = drawOwnBox(cell, card, brush);
    if (box) own.push(box);
    else outline += outlineOf(cell);
  }
  // A heavy edge must not be painted over by the cell beside it.
  const weightOf = ({ attributes }: Shape): number => Number(attributes['stroke-width'] ?? 1);
  return [
    outline !== '' && path(outline, { fill: theme.paper, stroke: theme.muted }),
    ...own.sort((one, other) => weightOf(one) - weightOf(other)),
  ];
}

function drawCard(card: Card, brush: Brush): Shape {
  const { theme, watched, isScreen } = brush;
  const { key, look, pieces, x, y, width, height } = card;
  const cells = pieces.filter(isCell);
  const shapes = [
    ...pieces.filter((one) => one.kind === 'plate').map((one) => drawPlate(one, card, brush)),
    ...drawBoxes(cells, card, brush),
    ...pieces.filter((one) => one.kind === 'words').map((one) => drawWords(one, card, brush)),
    ...cells.map((cell) => drawValue(cell, brush)),
    ...pieces.filter((one) => one.kind === 'pointer').map((one) => drawPointer(one, brush)),
    ...(watched.size > 0 ? cells.map((cell) => drawFlag(cell, brush)) : []),
  ];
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
  const all = [...shapes, outline].filter((shape) => !!shape);
  const whole = group(isScreen ? inRuns(all) : all, { transform: `translate(${x} ${y})` });
  return keyed(key, whole, isFrame(card) ? 'slide' : 'fade');
}

/** An arrow, and what stands at its ends. */
function drawWire(wire: Wire, { memory, theme }: Brush): { line: Shape; ends: MaybeShape[] } {
  const { key, from, spot, points, way, isLit, hasTail, label } = wire;
  const isOwn = isRunning(from) || points.length === 0;
  const isFaint = from.look === 'frame' || way === 'back';
  const colour = isLit ? theme.lit : isOwn ? theme.accent : isFaint ? theme.muted : theme.ink;
  const style = { head: 'solid', colour, heavy: isLit, dashed: way === 'back' } as const;
  const [tail, next] = points;
  const action = spot && actionOf(spot, watchOf(memory, spot));
  const line = arrow(smoothed(points), style);
  const extras = [
    way === 'both' && tail && next && arrow([along(tail, next, 0.01), tail], style),
    label &&
      written(label.box, label.text, 'middle', {
        fill: colour,
        isBold: isLit || isOwn,
      }),
  ];
  return {
    line: keyed(
      key,
      group(line.children ?? [], { ...line.attributes, class: 'reference' }, action),
      'grow',
    ),
    ends: [
      hasTail && tail && circle(tail, 3, { fill: colour }),
      extras.some(Boolean) && keyed(key, group(extras, {}, action)),
    ],
  };
}

/** Like things share a layer, so that after a jump each takes over elements that nearly suit it. */
export function drawLayout(
  { memory, cards, wires }: Layout,
  { theme, medium, watches = [] }: Scene,
): Shape[] {
  const held = new Set(wires.filter(({ from }) => isRunning(from)).map(({ to }) => to));
  const brush = {
    memory,
    theme,
    held,
    watched: new Set(watches.map(watchKey)),
    isScreen: medium === 'screen',
  };
  const isStacked = (card: Card): boolean => isFrame(card) || card.look === 'fold';
  const drawn = wires.map((wire) => drawWire(wire, brush));
  const layers = [
    cards.filter(isStacked).map((card) => drawCard(card, brush)),
    cards.filter((card) => !isStacked(card)).map((card) => drawCard(card, brush)),
    drawn.map(({ line }) => line),
    drawn.flatMap(({ ends }) => ends),
  ];
  const style = { fill: theme.ink, 'text-anchor': 'middle', ...(brush.isScreen && RUN_STYLE) };
  return layers.map((layer) => group(layer, style));
}
