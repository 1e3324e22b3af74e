import { centreOf } from './boxes.ts';
import type { Figure } from './figure.ts';
import { circle, group, keyed, rounded } from './shape.ts';
import type { Box, Point, Shape } from './shape.ts';
import type { Theme } from './theme.ts';

const wordless = (shapes: readonly Shape[]): Shape[] =>
  shapes
    .filter(({ tag }) => tag !== 'text')
    .map((shape) => (shape.children ? { ...shape, children: wordless(shape.children) } : shape));

/** A whole figure without its text, shrunk into a box, with a ring round the place given. */
export function miniature(figure: Figure, box: Box, here: Point, theme: Theme): Shape {
  const { width, height } = figure;
  const scale = Math.min(0.6, box.width / width, box.height / height);
  const middle = centreOf(box);
  const [x, y] = [middle.x - (width * scale) / 2, middle.y - (height * scale) / 2];
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${scale.toPrecision(3)})`;
  const ring = { fill: 'none', stroke: theme.lit, 'stroke-width': 2.4 };
  return group([
    group(wordless(figure.draw({ x: 0, y: 0, width, height }).shapes), { transform }),
    keyed('here', circle({ x: x + here.x * scale, y: y + here.y * scale }, 11, ring)),
  ]);
}
