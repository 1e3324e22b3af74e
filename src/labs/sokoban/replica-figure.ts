import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { counted } from '../../../machines/kit/words.ts';
import type { Level } from '../../../machines/sokoban/classes/level.ts';
import { playerOf } from '../../../machines/sokoban/replica.ts';
import type { Replica } from '../../../machines/sokoban/replica.ts';
import { nameOf } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { CELL, Grid } from '../../diagrams/drawing/grid.ts';
import { group, path, rect } from '../../diagrams/drawing/shape.ts';
import type { Shape, Size } from '../../diagrams/drawing/shape.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import { brickOutline, COLOURS, crateShape, goalOutline, robotShape } from './pieces.ts';

/** A grid leaves room on every side. Only the numbers need it here, so the rest is trimmed. */
const [TRIM_BEFORE, KEPT_AFTER] = [8, 4];
const MOST_LISTED = 12;

/** The square of the robot that the latest request is about, as one screen has it. */
export function markedIn(session: Session, player: number): Square | undefined {
  return session.request && playerOf(screenOf(session, player), session.request.player).position;
}

export function replicaFigure(
  replica: Replica,
  theme: Theme,
  marked?: Square,
  flagged: readonly Square[] = [],
  room?: Size,
): Figure {
  const { level, players, crates, present } = replica;
  const grid = new Grid(level.rows, level.cols, room);
  const extent = { top: 0, left: 0, bottom: level.rows, right: level.cols };
  const shapes = [
    sceneryOf(level, grid),
    grid.numbers(extent, theme),
    marked &&
      rect(grid.boxOf(marked, 1), {
        fill: '#ffc23866',
        stroke: COLOURS.mark,
        'stroke-width': 3,
        rx: 5,
      }),
    group(crates.toArray().map((crate) => crateShape(grid.centreOf(crate), level.isGoal(crate)))),
    group(
      players.map(({ position }, index) =>
        robotShape(grid.centreOf(position), index + 1, present.includes(index + 1), grid.textSize),
      ),
    ),
    grid.flags(flagged),
  ];
  const whole = group(shapes, { transform: `translate(${-TRIM_BEFORE} ${-TRIM_BEFORE})` });
  return {
    title: 'The board',
    description: inWords(replica),
    width: grid.width - TRIM_BEFORE - grid.edge + KEPT_AFTER,
    height: grid.height - TRIM_BEFORE - grid.edge + KEPT_AFTER,
    focus: marked && grid.boxOf(marked, 3 * CELL),
    scales: [0.25, 1.8],
    draw: () => ({ shapes: [whole] }),
    actionAt({ x, y }) {
      const square = grid.squareAt({ x: x + TRIM_BEFORE, y: y + TRIM_BEFORE });
      return square && { type: 'square', square };
    },
  };
}

const sceneries = new WeakMap<Level, { edge: number; scenery: Shape }>();

/** Walls, floor and goals never change, so they are laid out once for a level. */
function sceneryOf(level: Level, grid: Grid): Shape {
  const known = sceneries.get(level);
  if (known?.edge === grid.edge) return known.scenery;
  const extent = { top: 0, left: 0, bottom: level.rows, right: level.cols };
  const kindAt = (row: number, col: number): 'wall' | 'floor' | undefined =>
    level.isWall([row, col]) ? 'wall' : level.isInside([row, col]) ? 'floor' : undefined;
  let [bricks, tiles] = ['', ''];
  for (let row = 0; row < level.rows; row += 1) {
    for (let col = 0; col < level.cols; col += 1) {
      const { x, y } = grid.boxOf([row, col]);
      if (kindAt(row, col) === 'wall') bricks += brickOutline(grid.centreOf([row, col]));
      if (kindAt(row, col) === 'floor') tiles += `M${x} ${y + CELL}v-${CELL}h${CELL}`;
    }
  }
  const goals = level.goals.map((goal) => goalOutline(grid.centreOf(goal))).join('');
  const scenery = group([
    ...grid.fill(extent, kindAt, { wall: { fill: COLOURS.wall }, floor: { fill: COLOURS.floor } }),
    path(bricks, { stroke: COLOURS.mortar, 'stroke-width': 1.5 }),
    path(tiles, { stroke: COLOURS.tiles, 'stroke-width': 1.5 }),
    path(goals, { stroke: COLOURS.goal, 'stroke-width': 3 }),
  ]);
  sceneries.set(level, { edge: grid.edge, scenery });
  return scenery;
}

function inWords({ level, players, crates, cratesLeft }: Replica): string {
  const some = (squares: readonly Square[]): string =>
    squares.slice(0, MOST_LISTED).map(squareName).join(', ') +
    (squares.length > MOST_LISTED ? ' and more' : '');
  const robots = players.map(
    ({ position }, index) => `${nameOf(index + 1)} is at ${squareName(position)}.`,
  );
  const pieces = `Crates: ${some(crates.toArray()) || 'none'}. Goals: ${some(level.goals) || 'none'}.`;
  return `${level.rows} by ${level.cols} squares. ${robots.join(' ')} ${pieces} ${counted(cratesLeft, 'crate')} to go.`;
}
