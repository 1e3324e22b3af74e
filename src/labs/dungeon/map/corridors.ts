import { Exit } from '../../../../machines/dungeon/classes/exit.ts';
import type { Game } from '../../../../machines/dungeon/game.ts';
import type { Passage } from '../../../../machines/dungeon/world.ts';
import { group, polyline } from '../../../diagrams/drawing/shape.ts';
import type { Box, MaybeShape, Point, Shape } from '../../../diagrams/drawing/shape.ts';
import { COLOURS, sprite } from './sprites.ts';

export interface Corridor {
  readonly passage: Passage;
  readonly from: Box;
  readonly to: Box;
}

const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Drawn from centre to centre, under the rooms. Stairs are striped. */
export function drawCorridor({ passage, from, to }: Corridor): Shape {
  const line = [centreOf(from), centreOf(to)];
  const isStairs = passage.direction === 'up' || passage.direction === 'down';
  return group([
    polyline(line, { stroke: COLOURS.wall, 'stroke-width': 22 }),
    polyline(line, {
      stroke: COLOURS.floor,
      'stroke-width': 14,
      'stroke-dasharray': isStairs ? '4 3' : undefined,
    }),
  ]);
}

export function drawLock(game: Game, { passage, from, to }: Corridor): MaybeShape {
  if (!passage.door) return false;
  const [near, far] = [centreOf(from), centreOf(to)];
  const state = new Exit(game, passage).locked ? 'locked' : 'unlocked';
  const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
  return sprite(state, middle, `${passage.door.name}: ${state}`);
}
