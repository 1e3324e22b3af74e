import { select } from 'd3';
import type { Selection } from 'd3';
import type { Action, Shape } from '../diagrams/drawing/shape.ts';
import { arrive, glide, leave } from './motion.ts';
import type { Move } from './motion.ts';

const SVG = 'http://www.w3.org/2000/svg';

type Joined = Selection<SVGElement, Shape, Element, unknown>;

/** What an element was last given. */
interface Outfit {
  /** The shape that its motion starts from. */
  shape?: Shape;
  /** Its children, without those that are still on their way out, and their shapes. */
  joined?: Joined;
  shapes: readonly Shape[];
}

const outfits = new WeakMap<Element, Outfit>();

function outfitOf(element: Element): Outfit {
  let outfit = outfits.get(element);
  if (!outfit) outfits.set(element, (outfit = { shape: undefined, joined: undefined, shapes: [] }));
  return outfit;
}

/**
 * A shape without a key is known as the third text, say, among its siblings. After a jump few keys
 * are left, so all are known in that way: taking an element over costs far less than making one.
 */
function keysOf(shapes: readonly Shape[], move: Move): string[] {
  const counts = { g: 0, rect: 0, circle: 0, path: 0, text: 0, title: 0 };
  return shapes.map(({ tag, key }) =>
    key === undefined || move === 'jump' ? tag + counts[tag]++ : `${tag} ${key}`,
  );
}

/** Whether nothing comes, goes or changes places, so that a join needs no keys. */
function isInLine(old: readonly Shape[], shapes: readonly Shape[], move: Move): boolean {
  return (
    old.length === shapes.length &&
    old.every(
      ({ tag, key }, at) => tag === shapes[at]?.tag && (move === 'jump' || key === shapes[at].key),
    )
  );
}

const moves = (shape: Shape, move: Move): boolean => move === 'step' && shape.key !== undefined;

/** Joins shapes to an element's children. */
export function joinShapes(parent: Element, shapes: readonly Shape[], move: Move = 'jump'): void {
  const outfit = outfitOf(parent);
  const { joined = select(parent).selectChildren<SVGElement, Shape>(), shapes: old } = outfit;
  outfit.shapes = shapes;
  outfit.joined = isInLine(old, shapes, move)
    ? joined.data(shapes)
    : joinByKey(joined, old, shapes, move);
  outfit.joined.each(function (shape) {
    const own = outfitOf(this);
    const worn = own.shape;
    if (worn === shape) return;
    own.shape = shape;
    dress(this, shape, worn);
    if (shape.children ?? worn?.children) joinShapes(this, shape.children ?? [], move);
    if (!moves(shape, move)) return;
    if (worn) glide(this, worn.attributes, shape.attributes);
    else arrive(this, shape.entrance ?? 'fade');
  });
}

function joinByKey(
  joined: Joined,
  old: readonly Shape[],
  shapes: readonly Shape[],
  move: Move,
): Joined {
  const [oldKeys, keys] = [keysOf(old, move), keysOf(shapes, move)];
  return joined
    .data(shapes, (_, at, all: unknown) => (all === shapes ? keys : oldKeys)[at] ?? '')
    .join(
      (enter) => enter.append(({ tag }) => document.createElementNS(SVG, tag)),
      (update) => update,
      (exit) =>
        exit.each(function (shape) {
          if (moves(shape, move)) dismiss(this);
          else this.remove();
        }),
    );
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
