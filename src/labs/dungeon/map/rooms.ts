import { locationOf } from '../../../../machines/dungeon/classes/player.ts';
import type { Game } from '../../../../machines/dungeon/game.ts';
import { namesOf } from '../../../../machines/dungeon/replies.ts';
import type { Room } from '../../../../machines/dungeon/world.ts';
import { BOLD, fitted, textWidth } from '../../../diagrams/drawing/font.ts';
import { group, path, rect, text, tooltip } from '../../../diagrams/drawing/shape.ts';
import type { Action, Box, Shape } from '../../../diagrams/drawing/shape.ts';
import { COLOURS, sprite } from './sprites.ts';
import type { SpriteName } from './sprites.ts';

export const NAME_SIZE = 15;
const TILE = 17;

/** A room that the player has been in: its name, and a row of what is there. */
export function drawRoom(game: Game, room: Room, box: Box, action: Action | undefined): Shape {
  const isHere = room.id === game.here;
  const lines = wrapped(room.name, (box.width - 6) / BOLD);
  const centre = box.x + box.width / 2;
  const figures = figuresIn(game, room);
  const spacing = Math.min(27, (box.width - 8) / Math.max(1, figures.length));
  return group(
    [
      tooltip(room.name),
      rect(box, {
        rx: 4,
        fill: isHere ? COLOURS.litFloor : COLOURS.floor,
        stroke: isHere ? COLOURS.torch : COLOURS.wall,
        'stroke-width': isHere ? 6 : 4,
      }),
      path(tiles(box), { stroke: COLOURS.tile }),
      ...lines.map((line, index) =>
        text({ x: centre, y: box.y + (lines.length > 1 ? 19 : 25) + index * 16 }, line, {
          fill: COLOURS.ink,
          'font-size': NAME_SIZE,
          'font-weight': 'bold',
          'text-anchor': 'middle',
        }),
      ),
      ...figures.map(([name, title], index) => {
        const x = centre + (index - (figures.length - 1) / 2) * spacing;
        return sprite(name, { x, y: box.y + box.height - (lines.length > 1 ? 17 : 21) }, title);
      }),
    ],
    { class: isHere ? 'room here' : 'room' },
    action,
  );
}

/** A room that is known only by an exit that leads to it. */
export function drawUnexplored(box: Box, action: Action | undefined): Shape {
  const outline = { stroke: COLOURS.wall, 'stroke-width': 2, 'stroke-dasharray': '6 5' };
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 + 9 };
  const mark = { fill: COLOURS.fog, 'font-size': 26, 'text-anchor': 'middle' };
  return group(
    [rect(box, { rx: 4, fill: COLOURS.mortar, ...outline }), text(middle, '?', mark)],
    { class: 'unexplored' },
    action,
  );
}

function figuresIn(game: Game, room: Room): [SpriteName, string][] {
  const { floor, characters, wares } = locationOf(game, room.id);
  const all: [present: boolean, SpriteName, string][] = [
    [room.id === game.here, 'hero', 'You'],
    [characters.length > 0, 'character', namesOf(characters).join(', ')],
    [room.stock !== undefined, 'shop', `For sale: ${namesOf(wares).join(', ') || 'nothing'}`],
    [floor.items.length > 0, 'item', namesOf(floor.items).join(', ')],
    [room.id === game.world.goal?.room, 'goal', 'The goal'],
  ];
  return all.filter(([present]) => present).map(([, name, title]) => [name, title]);
}

/** One line if it fits, or else two. */
function wrapped(name: string, room: number): string[] {
  const words = name.split(' ');
  let count = words.length;
  while (count > 1 && textWidth(words.slice(0, count).join(' '), NAME_SIZE) > room) count -= 1;
  const lines = [words.slice(0, count).join(' '), words.slice(count).join(' ')];
  return lines.filter(Boolean).map((line) => fitted(line, room, NAME_SIZE));
}

function tiles({ x, y, width, height }: Box): string {
  const lines: string[] = [];
  for (let across = TILE; across < width - 4; across += TILE)
    lines.push(`M${x + across} ${y}v${height}`);
  for (let down = TILE; down < height; down += TILE) lines.push(`M${x} ${y + down}h${width}`);
  return lines.join('');
}
