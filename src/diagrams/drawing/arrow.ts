import { circle, group, path, polygon, polyline, rounded } from './shape.ts';
import type { Point, Shape } from './shape.ts';

export interface ArrowStyle {
  /** UML's four: a call, a reply or association, inheritance, and nesting. */
  readonly head: 'solid' | 'open' | 'hollow' | 'anchor';
  readonly colour: string;
  /** What a hollow head is filled with. */
  readonly paper?: string;
  readonly dashed?: boolean;
  readonly heavy?: boolean;
}

const ANCHOR = 4.5;

/** A circle with a cross in it. */
function anchor({ x, y }: Point, fill: string | undefined): Shape {
  const cross = `M${rounded(x - ANCHOR)} ${rounded(y)}h${2 * ANCHOR}m${-ANCHOR} ${-ANCHOR}v${2 * ANCHOR}`;
  return group([circle({ x, y }, ANCHOR, { fill }), path(cross, {})]);
}

/** Heads are drawn as shapes of their own, because Word and some PDF tools drop SVG markers. */
export function arrow(points: readonly Point[], style: ArrowStyle): Shape {
  const [tail, tip] = points.slice(-2);
  if (!tail || !tip) return group([]);
  const distance = Math.hypot(tip.x - tail.x, tip.y - tail.y) || 1;
  const along = { x: (tip.x - tail.x) / distance, y: (tip.y - tail.y) / distance };
  const [length, half] = style.head === 'hollow' ? [15, 9] : [9, 4.5];
  const base = { x: tip.x - along.x * length, y: tip.y - along.y * length };
  const head = [
    { x: base.x - along.y * half, y: base.y + along.x * half },
    tip,
    { x: base.x + along.y * half, y: base.y - along.x * half },
  ];
  const fill = style.head === 'hollow' ? style.paper : style.colour;
  return group(
    [
      polyline(points, { 'stroke-dasharray': style.dashed ? '6 4' : undefined }),
      style.head === 'anchor'
        ? anchor({ x: tip.x - along.x * ANCHOR, y: tip.y - along.y * ANCHOR }, style.paper)
        : style.head === 'open'
          ? polyline(head, {})
          : polygon(head, { fill }),
    ],
    {
      stroke: style.colour,
      'stroke-width': style.heavy ? 2.4 : 1.3,
      'stroke-linejoin': 'round',
      class: 'arrow',
    },
  );
}
