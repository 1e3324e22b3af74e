import { select } from 'd3';
import type { Action, Shape } from '../diagrams/drawing/shape.ts';

const SVG = 'http://www.w3.org/2000/svg';
const drawn = new WeakMap<Element, Shape>();

/** Makes an element's children match the shapes, touching only what has changed. */
export function joinShapes(parent: Element, shapes: readonly Shape[]): void {
  const { children } = parent;
  // From one step to the next, most groups keep their kinds of shape, and need no join.
  if (
    children.length === shapes.length &&
    shapes.every(({ tag }, index) => children[index]?.localName === tag)
  )
    return shapes.forEach((shape, index) => update(children[index] as Element, shape));
  const keyOf = (shape: Shape, index: number): string => `${index} ${shape.tag}`;
  select(parent)
    .selectChildren<Element, Shape>()
    .data(shapes, keyOf)
    .join((enter) => enter.append<Element>(({ tag }) => document.createElementNS(SVG, tag)))
    .each(function (shape) {
      update(this, shape);
    });
}

function update(element: Element, shape: Shape): void {
  const old = drawn.get(element);
  drawn.set(element, shape);
  for (const name in old?.attributes)
    if (shape.attributes[name] === undefined) element.removeAttribute(name);
  for (const name in shape.attributes) {
    const value = shape.attributes[name];
    if (value !== undefined && value !== old?.attributes[name])
      element.setAttribute(name, String(value));
  }
  if (!old?.action !== !shape.action) element.toggleAttribute('data-action', !!shape.action);
  if (shape.text !== old?.text) element.textContent = shape.text ?? '';
  if (shape.children ?? old?.children) joinShapes(element, shape.children ?? []);
}

/** What a click on an element asks for: its own shape's action, or an enclosing one's. */
export function actionOf(target: Element): Action | undefined {
  const holder = target.closest('[data-action]');
  return holder ? drawn.get(holder)?.action : undefined;
}
