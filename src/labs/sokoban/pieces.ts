import { circle, group, path, rect, text } from '../../diagrams/drawing/shape.ts';
import type { Point, Shape } from '../../diagrams/drawing/shape.ts';

/** A warehouse's colours, the same in every theme. Each piece has a shape of its own as well. */
export const COLOURS = {
  wall: '#7a4a3a',
  mortar: '#b08a78',
  floor: '#f4ecd8',
  tiles: '#00000014',
  goal: '#c02a1e',
  crate: '#e0a84c',
  crateAtHome: '#1f7a3a',
  outline: '#22180f',
  mark: '#e86a00',
};
export const ROBOT_COLOURS = ['#1558c9', '#8a2bb0', '#00707a', '#4d5560'];

const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

export function crateShape(centre: Point, isHome: boolean): Shape {
  const [fill, stroke] = isHome ? [COLOURS.crateAtHome, '#0d3d1c'] : [COLOURS.crate, '#6b4410'];
  const face = isHome
    ? path('M-9 0l6 7l12 -14', { stroke: '#ffffff', 'stroke-width': 4 })
    : path('M-11 -11h22v22h-22zl22 22m0 -22l-22 22', { stroke, 'stroke-width': 2 });
  const box = rect(
    { x: -17, y: -17, width: 34, height: 34 },
    { fill, stroke, 'stroke-width': 2, rx: 3 },
  );
  return group([box, face], { transform: at(centre), 'data-piece': 'crate' });
}

/** A larger one would not fit on a robot's chest. */
const LARGEST_NUMBER = 34;

/** A robot wears its player's number. One whose player is not in the game is hollow. */
export function robotShape(
  centre: Point,
  player: number,
  isPresent: boolean,
  textSize = 20,
): Shape {
  const size = Math.min(textSize, LARGEST_NUMBER);
  const colour = ROBOT_COLOURS[player - 1] ?? COLOURS.outline;
  const [fill, ink] = isPresent ? [colour, '#ffffff'] : ['#ffffff', colour];
  const stroke = isPresent ? COLOURS.outline : colour;
  const line = { fill, stroke, 'stroke-width': 1.5 };
  const number = { fill: ink, 'font-size': size, 'font-weight': 'bold', 'text-anchor': 'middle' };
  return group(
    [
      path('M-17 2v10M17 2v10M-6 15v4M6 15v4', { stroke, 'stroke-width': 4.5 }),
      rect({ x: -10, y: -19, width: 20, height: 14 }, { ...line, rx: 5 }),
      circle({ x: -4.5, y: -12.5 }, 2.6, { fill: ink }),
      circle({ x: 4.5, y: -12.5 }, 2.6, { fill: ink }),
      rect({ x: -14, y: -6, width: 28, height: 22 }, { ...line, rx: 4 }),
      text({ x: 0, y: 5 + size * 0.35 }, String(player), number),
    ],
    { transform: at(centre), 'data-piece': 'robot' },
  );
}

/** Pieces of a path, so that all the goals, and all the bricks, are one shape each. */
export const goalOutline = ({ x, y }: Point): string =>
  `M${x} ${y - 11}l11 11l-11 11l-11 -11zm0 8l3 3l-3 3l-3 -3z`;
export const brickOutline = ({ x, y }: Point): string =>
  `M${x - 20} ${y - 10}h40m-40 20h40m-30 -20v20m20 0v10m0 -30v-10`;
