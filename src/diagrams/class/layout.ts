import { BOLD, textWidth } from '../drawing/font.ts';
import { layOutGraph } from '../drawing/graph-layout.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { attributeText, operationText } from './model.ts';
import type { ClassInfo, ClassModel, Relation } from './model.ts';

export const LINE_HEIGHT = 20;
export const PADDING = 8;

export const isInheritance = ({ kind }: Relation): boolean =>
  kind === 'extends' || kind === 'implements';

export function relationLabel({ role, multiplicity }: Relation): string {
  return role === undefined ? '' : `${role}  ${multiplicity ?? ''}`;
}

/** The heights of a class's three compartments: name, attributes and operations. */
export function compartmentsOf({
  kind,
  attributes,
  operations,
}: ClassInfo): [number, number, number] {
  const height = (lines: number): number => lines * LINE_HEIGHT + PADDING;
  return [
    height(kind === 'class' ? 1 : 2) + 2,
    height(attributes.length),
    height(operations.length),
  ];
}

/** Parents stand above their children, unless a layout from the left reads much larger on a page. */
export async function layOutClasses(model: ClassModel): Promise<GraphLayout> {
  const [down, right] = [await layOutTowards('DOWN', model), await layOutTowards('RIGHT', model)];
  const extent = ({ width, height }: GraphLayout): number => Math.max(width / 4, height / 3);
  return extent(right) * 1.2 < extent(down) ? right : down;
}

/** A parent's children share one arrowhead, since many would overlap. */
const heirsPort = (parent: string): string => `heirs of ${parent}`;

function layOutTowards(
  direction: string,
  { classes, relations }: ClassModel,
): Promise<GraphLayout> {
  return layOutGraph({
    id: 'the classes',
    layoutOptions: {
      'elk.direction': direction,
      'elk.spacing.nodeNode': '28',
      'elk.spacing.edgeNode': '18',
      'elk.spacing.edgeLabel': '5',
      'elk.layered.spacing.nodeNodeBetweenLayers': '34',
      'elk.layered.spacing.edgeNodeBetweenLayers': '22',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
    },
    children: classes.map((info) => {
      const lines = [...info.attributes.map(attributeText), ...info.operations.map(operationText)];
      const widths = [textWidth(info.name, 17) * BOLD, 80, ...lines.map((line) => textWidth(line))];
      const height = compartmentsOf(info).reduce((sum, part) => sum + part);
      const isParent = relations.some((one) => isInheritance(one) && one.to === info.name);
      const ports = isParent ? [{ id: heirsPort(info.name) }] : [];
      return { id: info.name, width: Math.ceil(Math.max(...widths)) + 2 * PADDING, height, ports };
    }),
    edges: relations.map((relation, index) => {
      // A parent belongs above its children, so its edge is laid out from the parent down.
      const [source, target] = isInheritance(relation)
        ? [heirsPort(relation.to), relation.from]
        : [relation.from, relation.to];
      const label = relationLabel(relation);
      const layoutOptions = { 'elk.edgeLabels.placement': 'HEAD' };
      return {
        id: `relation ${index}`,
        sources: [source],
        targets: [target],
        layoutOptions: { 'elk.layered.priority.direction': isInheritance(relation) ? '10' : '1' },
        labels: label
          ? [{ text: label, width: textWidth(label, 14) + 4, height: 18, layoutOptions }]
          : [],
      };
    }),
  });
}
