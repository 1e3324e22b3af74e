import { centreOf, fits } from '../drawing/boxes.ts';
import type { Figure } from '../drawing/figure.ts';
import { textWidth } from '../drawing/font.ts';
import { miniature } from '../drawing/miniature.ts';
import { group, keyed, text } from '../drawing/shape.ts';
import type { Box, Shape, Size } from '../drawing/shape.ts';
import { foldedBox, fullBox, LINE_HEIGHT, sizeOf } from './box.ts';
import type { ClassBox } from './box.ts';
import { drawClass, drawRelation } from './draw.ts';
import type { Pen } from './draw.ts';
import { isInheritance, relationLabel } from './layout.ts';
import { classNamed } from './model.ts';
import type { ClassInfo, ClassModel, Relation } from './model.ts';

const MOST_FOLDED_LINES = 8;
const [MARGIN, GAP, ARROW_PITCH, LEAST_ARROW, OVERVIEW_HEIGHT] = [8, 5, 24, 40, 150];

interface Neighbour extends Size {
  readonly shown: ClassBox;
  readonly relations: readonly Relation[];
}

/** One class, with each class that it is related to beside it, over a miniature of the whole. */
export function closeUp(
  model: ClassModel,
  info: ClassInfo,
  whole: Figure,
  room: Size,
  pen: Pen,
): Figure {
  const inner = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN };
  const inUse = pen.activity.open.get(info.name);
  const least = sizeOf(foldedBox(info, 1, inUse));
  const labels = relationsOf(model, info).map((one) => textWidth(relationLabel(one)));
  const named = neighboursOf(model, info, 0, pen);
  const labelled = Math.max(2 * LEAST_ARROW, ...labels.map((width) => width + 28));
  const hasLabels = least.width + labelled + columnOf(named).width <= inner.width;
  const span = hasLabels ? labelled : LEAST_ARROW;
  const hasOverview = Math.max(200, columnOf(named).height) + OVERVIEW_HEIGHT <= inner.height;
  const height = inner.height - (hasOverview ? OVERVIEW_HEIGHT : 0);

  const beside = { width: inner.width - span - Math.max(least.width, inner.width * 0.42), height };
  const richer = [MOST_FOLDED_LINES, 4, 1].map((lines) => neighboursOf(model, info, lines, pen));
  const neighbours = richer.find((some) => fits(columnOf(some), beside)) ?? cut(named, height);
  const column = columnOf(neighbours);
  const across = inner.width - (neighbours.length > 0 ? span + column.width : 0);
  const shown = fullestBox(info, { width: across, height }, inUse);
  const size = sizeOf(shown);
  const reach = neighbours.length > 0 ? span + column.width : 0;
  const tallest = Math.max(size.height, column.height);
  const own = {
    x: MARGIN + Math.max(0, inner.width - size.width - reach) / 2,
    y: MARGIN + (neighbours.length < named.length ? 0 : Math.max(0, height - tallest) / 2),
    width: size.width,
    height: tallest,
  };
  const left = own.x + own.width + span;

  let top = own.y + (own.height - column.height) / 2;
  const shapes = neighbours.flatMap((neighbour) => {
    const box = { x: left, y: top, width: column.width, height: neighbour.height };
    top += box.height + GAP;
    const key = neighbour.shown.info === info ? 'its own kind' : neighbour.shown.info.name;
    return [
      keyed(`${info.name} and ${key}`, arrows(info, neighbour, own, box, hasLabels, pen)),
      placed(key, neighbour.shown, box, pen),
    ];
  });
  shapes.push(placed(info.name, shown, own, pen));
  if (neighbours.length < named.length) {
    const rest = `and ${named.length - neighbours.length} more`;
    shapes.push(keyed('the rest', text({ x: left, y: top + 13 }, rest, { fill: pen.theme.muted })));
  }
  if (hasOverview && whole.focus) {
    const strip = {
      x: MARGIN,
      y: MARGIN + height + 10,
      width: inner.width,
      height: OVERVIEW_HEIGHT - 10,
    };
    shapes.push(keyed('the whole', miniature(whole, strip, centreOf(whole.focus), pen.theme)));
  }
  const width = Math.max(room.width, size.width + reach + 2 * MARGIN);
  return {
    ...whole,
    width,
    height: room.height,
    focus: own,
    heart: { ...own, height: 0 },
    draw: () => ({ shapes }),
  };
}

const relationsOf = ({ relations }: ClassModel, { name }: ClassInfo): Relation[] =>
  relations.filter(({ from, to }) => from === name || to === name);

/** Parents first and heirs last, as in the whole diagram. */
function neighboursOf(model: ClassModel, info: ClassInfo, lines: number, pen: Pen): Neighbour[] {
  const otherEnd = ({ from, to }: Relation): string => (from === info.name ? to : from);
  const rank = (one: Relation): number =>
    isInheritance(one) ? (one.to === info.name ? 1 : -1) : 0;
  const all = relationsOf(model, info).sort((one, other) => rank(one) - rank(other));
  return [...new Set(all.map(otherEnd))].map((name) => {
    const relations = all.filter((one) => otherEnd(one) === name);
    const shown = foldedBox(classNamed(model, name), lines, pen.activity.open.get(name));
    const { width, height } = sizeOf(shown);
    return { shown, relations, width, height: Math.max(height, relations.length * ARROW_PITCH) };
  });
}

function columnOf(neighbours: readonly Neighbour[]): Size {
  return {
    width: Math.max(0, ...neighbours.map(({ width }) => width)),
    height: neighbours.reduce((sum, { height }) => sum + GAP + height, -GAP),
  };
}

/** As many as fit, with a line to spare for the count of the rest. */
function cut(neighbours: readonly Neighbour[], height: number): readonly Neighbour[] {
  if (columnOf(neighbours).height <= height) return neighbours;
  return neighbours.filter(
    (_, index) => columnOf(neighbours.slice(0, index + 1)).height + LINE_HEIGHT <= height,
  );
}

function fullestBox(info: ClassInfo, room: Size, inUse: string | undefined): ClassBox {
  const full = fullBox(info, room.width);
  if (room.width >= 220 && fits(sizeOf(full), room)) return full;
  for (let lines = MOST_FOLDED_LINES; lines > 1; lines -= 1) {
    const folded = foldedBox(info, lines, inUse);
    if (fits(sizeOf(folded), room)) return folded;
  }
  return foldedBox(info, 1, inUse);
}

function placed(key: string, shown: ClassBox, box: Box, pen: Pen): Shape {
  const transform = `translate(${box.x} ${box.y})`;
  return keyed(key, group([drawClass(shown, { ...box, x: 0, y: 0 }, pen)], { transform }));
}

function arrows(
  info: ClassInfo,
  { relations }: Neighbour,
  own: Box,
  other: Box,
  hasLabels: boolean,
  { theme }: Pen,
): Shape {
  const first = centreOf(other).y - ((relations.length - 1) * ARROW_PITCH) / 2 + 4;
  return group(
    relations.map((relation, index) => {
      const y = first + index * ARROW_PITCH;
      const ends = [own.x + own.width, other.x].map((x) => ({ x, y }));
      const isOutward = relation.from === info.name;
      const width = textWidth(relationLabel(relation)) + 4;
      const x = isOutward ? other.x - width - 10 : own.x + own.width + 10;
      const label = hasLabels && relation.role ? { x, y: y - 19, width, height: 18 } : undefined;
      return drawRelation(relation, { points: isOutward ? ends : ends.toReversed(), label }, theme);
    }),
  );
}
