import { Player } from '../../../../machines/dungeon/classes/player.ts';
import type { Game } from '../../../../machines/dungeon/game.ts';
import { the } from '../../../../machines/dungeon/names.ts';
import { headed, namesOf, waysOut } from '../../../../machines/dungeon/replies.ts';
import { roomOf } from '../../../../machines/dungeon/world.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import type { Figure } from '../../../diagrams/drawing/figure.ts';
import { group, path, rect } from '../../../diagrams/drawing/shape.ts';
import type { Action, Box, Shape } from '../../../diagrams/drawing/shape.ts';
import type { View } from '../../../diagrams/view.ts';
import type { Moment } from '../../../timeline/timeline.ts';
import { drawCorridor, drawLock } from './corridors.ts';
import type { Corridor } from './corridors.ts';
import { layOutMap, PITCH } from './layout.ts';
import type { MapLayout } from './layout.ts';
import { drawRoom, drawUnexplored, NAME_SIZE } from './rooms.ts';
import { COLOURS } from './sprites.ts';

const BRICK = { width: 44, height: 22 };

export const dungeonBoard: View<Game> = {
  id: 'board',
  title: 'Map',
  prepare(timeline) {
    const layout = layOutMap(timeline.momentAt(0).context.world);
    return { figure: ({ moment }) => mapFigure(moment, layout) };
  },
};

function mapFigure({ context: game, step }: Moment<Game>, layout: MapLayout): Figure {
  const { width, height, boxes } = layout;
  const { location } = new Player(game);
  const explored = game.world.rooms.filter(({ id }) => game.visited.get(id));
  const here = boxes.get(game.here);
  return {
    title: `The map at step ${withCommas(step)}`,
    description: `The player is in ${the(location)}. ${waysOut(location.exits)} ${headed('Explored', namesOf(explored))}`,
    width,
    height,
    focus: here && grown(here, PITCH.x + 4, PITCH.y + 4),
    heart: here,
    scales: [0.66, 1.8],
    smallestText: NAME_SIZE,
    widestView: 4000,
    draw(window) {
      const near = grown(window, 160);
      const corridors = explored.flatMap(({ id, passages }) =>
        passages.flatMap((passage): Corridor[] => {
          const [from, to] = [boxes.get(id), boxes.get(passage.to)];
          const isSeen = from && to && (overlaps(from, near) || overlaps(to, near));
          return isSeen ? [{ passage, from, to }] : [];
        }),
      );
      const known = new Set([game.here, ...corridors.map(({ passage }) => passage.to)]);
      const rooms = [...boxes].flatMap(([id, box]) => {
        if (!overlaps(box, near)) return [];
        const action = walkTo(game, id);
        if (game.visited.get(id)) return [drawRoom(game, roomOf(game.world, id), box, action)];
        return known.has(id) ? [drawUnexplored(box, action)] : [];
      });
      const locks = corridors.map((corridor) => drawLock(game, corridor));
      return {
        shapes: [rock(window), group(corridors.map(drawCorridor)), group(rooms), group(locks)],
      };
    },
  };
}

/** A click on a neighbouring room types the line that goes there. */
function walkTo({ world, here, ending }: Game, id: number): Action | undefined {
  const passage = roomOf(world, here).passages.find(({ to }) => to === id);
  return passage && !ending ? { type: 'send', line: `go ${passage.direction}` } : undefined;
}

/** Courses of stone behind everything, over the whole window. */
function rock(window: Box): Shape {
  const joints: string[] = [];
  const [right, bottom] = [window.x + window.width, window.y + window.height];
  const isNear = window.width < 2000;
  for (
    let row = Math.floor(window.y / BRICK.height);
    isNear && row * BRICK.height < bottom;
    row += 1
  ) {
    const y = row * BRICK.height;
    joints.push(`M${Math.floor(window.x)} ${y}H${Math.ceil(right)}`);
    const first = (Math.floor(window.x / BRICK.width) + (row % 2) / 2) * BRICK.width;
    for (let x = first; x < right; x += BRICK.width) joints.push(`M${x} ${y}v${BRICK.height}`);
  }
  return group([
    rect(window, { fill: COLOURS.rock }),
    path(joints.join(''), { stroke: COLOURS.mortar, 'stroke-width': 2 }),
  ]);
}

function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

function overlaps(one: Box, other: Box): boolean {
  const across = one.x < other.x + other.width && other.x < one.x + one.width;
  return across && one.y < other.y + other.height && other.y < one.y + one.height;
}
