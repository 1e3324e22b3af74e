import type { Square } from '../../../machines/kit/square.ts';
import type { Watch } from '../../../machines/playback/track.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** What a click on part of a figure asks for. */
export type Action =
  /** With Shift, a click sets or clears `watch` instead. */
  | { readonly type: 'seek'; readonly step: number; readonly watch?: Watch }
  | { readonly type: 'fold'; readonly call: number }
  | { readonly type: 'square'; readonly square: Square }
  | { readonly type: 'send'; readonly line: string };

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An SVG element as data. D3 joins it to the page, and an export writes it as text. */
export interface Shape {
  readonly tag: 'g' | 'rect' | 'circle' | 'path' | 'text' | 'title';
  readonly attributes: Attributes;
  readonly text?: string;
  readonly children?: readonly Shape[];
  readonly action?: Action;
  /**
   * Names the same thing from step to step, and is unique among its siblings. On the page, a keyed
   * shape glides to its new place (`transform`, `x`, `y`, `cx`, `cy`, `width`, `height`), and comes
   * and goes by its `entrance`. A shape without one is matched by its position, and changes at once.
   */
  readonly key?: string;
  readonly entrance?: Entrance;
}

/** How a keyed shape arrives; it leaves the same way backwards. `grow` is for an `arrow`. */
export type Entrance = 'fade' | 'slide' | 'grow';

/** Every shape has every field: V8 is many times slower to spread an object and add a field to it. */
function made(
  tag: Shape['tag'],
  attributes: Attributes,
  { text, children, action }: Pick<Shape, 'text' | 'children' | 'action'> = {},
  key?: string,
  entrance?: Entrance,
): Shape {
  return { tag, attributes, text, children, action, key, entrance };
}

export function keyed(key: string, shape: Shape, entrance: Entrance = 'fade'): Shape {
  return made(shape.tag, shape.attributes, shape, key, entrance);
}

/** Lets a list of shapes hold `condition && shape`. */
export type MaybeShape = Shape | false | undefined;

export function group(
  children: readonly MaybeShape[],
  attributes: Attributes = {},
  action?: Action,
): Shape {
  return made('g', attributes, { children: children.filter((child) => !!child), action });
}

export function rect({ x, y, width, height }: Box, attributes: Attributes): Shape {
  return made('rect', { x, y, width, height, ...attributes });
}

export function circle({ x, y }: Point, r: number, attributes: Attributes): Shape {
  return made('circle', { cx: x, cy: y, r, ...attributes });
}

export function path(d: string, attributes: Attributes): Shape {
  return made('path', { d, fill: 'none', ...attributes });
}

/** A box as a part of a path's `d`. */
export function outlineOf({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function polyline(points: readonly Point[], attributes: Attributes): Shape {
  return path(outline(points), attributes);
}

export function polygon(points: readonly Point[], attributes: Attributes): Shape {
  return path(`${outline(points)}Z`, attributes);
}

/** One line of text whose baseline starts at the point, unless `text-anchor` says otherwise. */
export function text({ x, y }: Point, content: string, attributes: Attributes): Shape {
  // SVG would draw several spaces as one, and so show another string.
  const spaced = content.includes('  ') ? content.replace(/(?<= ) /g, '\u00a0') : content;
  return made('text', { x, y, ...attributes }, { text: spaced });
}

export function tooltip(content: string): Shape {
  return made('title', {}, { text: content });
}

/** Two decimals are finer than any printer, and keep a figure's bytes the same everywhere. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function outline(points: readonly Point[]): string {
  let outline = '';
  for (const { x, y } of points) outline += `${outline ? 'L' : 'M'}${rounded(x)} ${rounded(y)}`;
  return outline;
}
