import { select } from 'd3';
import type { Selection } from 'd3';
import type { Action, Shape } from '../diagrams/drawing/shape.ts';
import { arrive, glide, leave } from './motion.ts';
import type { Move } from './motion.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** Each element's last join, which leaves out the children that are still on their way out. */
const joined = new WeakMap<Element, Selection<SVGElement, Shape, Element, unknown>>();
/** The shape that an element had before this join, and that its motion starts from. */
const worn = new WeakMap<Element, Shape>();

const byPlace = ({ tag }: Shape, index: number): string => `${index} ${tag}`;
const byKey = (shape: Shape, index: number): string =>
  shape.key === undefined ? byPlace(shape, index) : `${shape.tag} ${shape.key}`;

/**
 * Joins shapes to an element's children. After a jump few keys are left, so shapes take over the
 * elements in their places, which costs far less than making new ones.
 */
export function joinShapes(parent: Element, shapes: readonly Shape[], move: Move = 'jump'): void {
  const moves = (shape: Shape): boolean => move === 'step' && shape.key !== undefined;
  const children = (joined.get(parent) ?? select(parent).selectChildren<SVGElement, Shape>())
    .data(shapes, move === 'jump' ? byPlace : byKey)
    .join(
      (enter) => enter.append(({ tag }) => document.createElementNS(SVG, tag)),
      (update) => update,
      (exit) =>
        exit.each(function (shape) {
          if (moves(shape)) dismiss(this);
          else this.remove();
        }),
    )
    .each(function (shape) {
      const old = worn.get(this);
      if (old === shape) return;
      worn.set(this, shape);
      dress(this, shape, old);
      if (shape.children ?? old?.children) joinShapes(this, shape.children ?? [], move);
      if (!moves(shape)) return;
      if (old) glide(this, old.attributes, shape.attributes);
      else arrive(this, shape.entrance ?? 'fade');
    });
  joined.set(parent, children);
}

/** A browser lays an element out again for any attribute that is set, even to the same value. */
function dress(element: Element, { attributes, action, text }: Shape, old?: Shape): void {
  for (const name in old?.attributes)
    if (attributes[name] === undefined) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined && value !== old?.attributes[name])
      element.setAttribute(name, String(value));
  }
  if (!old?.action !== !action) element.toggleAttribute('data-action', !!action);
  if (text === old?.text) return;
  if (element.firstChild) element.firstChild.nodeValue = text ?? '';
  else element.append(text ?? '');
}

/** Its words and classes go at once, so that nothing of the last step can be read or clicked. */
function dismiss(element: SVGElement): void {
  const leaving = select<SVGElement, Shape>(element).attr('class', 'leaving');
  leaving.selectAll('text, title').remove();
  if (leaving.datum().text !== undefined) leaving.text(null);
  for (const part of [element, ...element.querySelectorAll<SVGElement>('*')]) {
    const { entrance } = select<SVGElement, Shape>(part).datum();
    if (entrance ?? part === element) leave(part, entrance ?? 'fade');
  }
}

/** What a click on an element asks for: its own shape's action, or an enclosing one's. */
export function actionOf(target: Element): Action | undefined {
  const holder = target.closest('[data-action]');
  return holder ? select<Element, Shape>(holder).datum().action : undefined;
}
