import { textWidth } from '../drawing/font.ts';
import { layOutGraph } from '../drawing/graph-layout.ts';
import type { GraphLayout, Route } from '../drawing/graph-layout.ts';
import type { Size } from '../drawing/shape.ts';
import { fullBox, LINE_HEIGHT, sizeOf } from './box.ts';
import type { ClassInfo, ClassModel, Relation } from './model.ts';

export type Direction = 'DOWN' | 'RIGHT';

const relationId = (index: number): string => `relation ${index}`;

export const isInheritance = ({ kind }: Relation): boolean =>
  kind === 'extends' || kind === 'implements';

export function relationLabel({ role, multiplicity }: Relation): string {
  return [role, role && multiplicity].filter(Boolean).join(' ');
}

/** Parents stand above their children, unless a layout from the left reads much larger on a page. */
export async function layOutInFull(model: ClassModel): Promise<GraphLayout> {
  const towards = (direction: Direction): Promise<GraphLayout> =>
    layOutClasses(model, direction, (info) => sizeOf(fullBox(info)));
  const [down, right] = [await towards('DOWN'), await towards('RIGHT')];
  const extent = ({ width, height }: GraphLayout): number => Math.max(width / 4, height / 3);
  return extent(right) * 1.2 < extent(down) ? right : down;
}

/** A parent's children share one arrowhead, since many would overlap. */
const heirsPort = (parent: string): string => `heirs of ${parent}`;
/** That arrowhead is long, so the port keeps the first bend away from the parent. */
const HEAD_ROOM = 9;

/** From the relation's `from` to its `to`. */
export function routeOf(relation: Relation, index: number, layout: GraphLayout): Route {
  const { points, label } = layout.routeOf(relationId(index));
  const [port, ...rest] = points;
  if (!isInheritance(relation) || !port) return { points, label };
  const { x, y, width, height } = layout.boxOf(relation.to);
  const tip = {
    x: Math.max(x, Math.min(port.x, x + width)),
    y: Math.max(y, Math.min(port.y, y + height)),
  };
  return { points: [...rest.toReversed(), tip], label };
}

export function layOutClasses(
  { classes, relations }: ClassModel,
  direction: Direction,
  sizeOfClass: (info: ClassInfo) => Size,
  gap = 24,
): Promise<GraphLayout> {
  return layOutGraph({
    id: 'the classes',
    layoutOptions: {
      'elk.direction': direction,
      'elk.padding': '[top=8,left=8,bottom=8,right=8]',
      'elk.spacing.nodeNode': String(gap),
      'elk.spacing.edgeNode': '12',
      'elk.spacing.edgeLabel': '3',
      'elk.layered.spacing.nodeNodeBetweenLayers': '18',
      'elk.layered.spacing.edgeNodeBetweenLayers': '12',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
      // ELK keeps other arrows off a label only if it is a centre label, so one is moved to the head.
      'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'HEAD_LAYER',
    },
    children: classes.map((info) => {
      const isParent = relations.some((one) => isInheritance(one) && one.to === info.name);
      const port = { id: heirsPort(info.name), width: HEAD_ROOM, height: HEAD_ROOM };
      return { id: info.name, ...sizeOfClass(info), ports: isParent ? [port] : [] };
    }),
    edges: relations.map((relation, index) => {
      // A parent belongs above its children, so its edge is laid out from the parent down.
      const [source, target] = isInheritance(relation)
        ? [heirsPort(relation.to), relation.from]
        : [relation.from, relation.to];
      const label = relationLabel(relation);
      return {
        id: relationId(index),
        sources: [source],
        targets: [target],
        layoutOptions: { 'elk.layered.priority.direction': isInheritance(relation) ? '10' : '1' },
        labels: label
          ? [{ text: label, width: textWidth(label) + 4, height: LINE_HEIGHT - 2 }]
          : [],
      };
    }),
  });
}
