import { circle, group, path, rect, tooltip } from '../../../diagrams/drawing/shape.ts';
import type { Point, Shape } from '../../../diagrams/drawing/shape.ts';

/** The map is a lamplit dungeon in both themes. */
export const COLOURS = {
  rock: '#221d29',
  mortar: '#2d2736',
  wall: '#756a7e',
  floor: '#d8c7a3',
  litFloor: '#fff0c2',
  tile: '#0000000f',
  ink: '#2a1f14',
  fog: '#b3a8bf',
  torch: '#ffb02e',
};

const OUTLINE = { stroke: COLOURS.ink, 'stroke-width': 1.2, 'stroke-linejoin': 'round' };

/** Each is about 20 pixels square, drawn around its centre. */
const SPRITES = {
  hero: [
    path('M-6 11l1.500 -11h9l1.500 11z', { fill: '#1f66e0' }),
    circle({ x: 0, y: -4 }, 5, { fill: '#ffd9b0' }),
    path('M-5.500 -5a5.500 6 0 0 1 11 0z', { fill: '#c3ccd6' }),
    path('M8.500 5v-13l1.500 -3l1.500 3v13zM6 5h8M10 5v4', { fill: '#f4f7fa' }),
    path('M-12 0h8v5q0 4 -4 6q-4 -2 -4 -6z', { fill: '#d92b21' }),
  ],
  character: [
    path('M-7 10q0 -10 7 -10t7 10z', { fill: '#8a4fbf' }),
    circle({ x: 0, y: -4 }, 4.5, { fill: '#ffd9b0' }),
  ],
  item: [
    path('M-8 -1l4 -5h8l4 5l-8 10z', { fill: '#2fc4b2' }),
    path('M-8 -1h16M-3 -1l3 10l3 -10', { 'stroke-width': 0.7 }),
  ],
  shop: [
    rect({ x: -8, y: -2, width: 16, height: 12 }, { fill: '#a9713a' }),
    path('M-10 -1l2 -8h16l2 8z', { fill: '#ffffff' }),
    path('M-10 -1l2 -8h4l-1 8zM0 -1v-8h4l1 8z', { fill: '#d92b21' }),
    circle({ x: 0, y: 4.5 }, 3, { fill: '#ffd23e' }),
  ],
  goal: [path('M-5 10v-19l13 5l-13 5', { fill: '#1a9340' })],
  locked: [
    circle({ x: 0, y: 0 }, 12, { fill: '#b3261e' }),
    path('M-3.500 -1v-3a3.500 3.500 0 0 1 7 0v3', { stroke: '#ffffff', 'stroke-width': 2 }),
    rect({ x: -6, y: -1, width: 12, height: 8 }, { fill: '#ffffff', stroke: 'none', rx: 1.5 }),
  ],
  unlocked: [
    circle({ x: 0, y: 0 }, 12, { fill: '#176b2c' }),
    path('M1 -1v-3a3.200 3.200 0 0 1 6.400 0v1', { stroke: '#ffffff', 'stroke-width': 2 }),
    rect({ x: -6.5, y: -1, width: 10, height: 7 }, { stroke: '#ffffff', fill: 'none', rx: 1.5 }),
  ],
} satisfies Record<string, Shape[]>;

export type SpriteName = keyof typeof SPRITES;

export function sprite(name: SpriteName, { x, y }: Point, title: string): Shape {
  const attributes = { ...OUTLINE, transform: `translate(${x} ${y})`, class: name };
  return group([tooltip(title), ...SPRITES[name]], attributes);
}
