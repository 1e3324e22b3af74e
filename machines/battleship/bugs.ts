import { leftOut } from '../kit/listing.ts';
import type { Bot } from './classes/bot.ts';
import { ALL_SQUARES, isOnBoard, pointOf, SHIP_SIZES, SIDE } from './rules.ts';

/** Mistakes that students make in a bot. Each replaces one part of a new bot. */
export const BATTLESHIP_BUGS = [
  {
    id: 'forgets-misses',
    title: 'Forgets its misses',
    edits: [
      ['shoot, and mark the map', 'shoot, and mark the map only if it hit'],
      ['mark(p, battleship.shoot(p));', 'if (battleship.shoot(p)) mark(p, true);'],
    ],
    spoil(this: void, bot: Bot): void {
      bot.markMiss = () => undefined;
    },
  },
  {
    id: 'sunk-still-afloat',
    title: 'Still counts sunk ships',
    edits: ['cross its length off', 'afloat.remove('].map(leftOut),
    spoil(this: void, bot: Bot): void {
      Object.defineProperty(bot, 'afloat', { get: () => [...SHIP_SIZES], set: () => undefined });
    },
  },
  {
    id: 'corners-are-water',
    title: 'Thinks corners cannot touch',
    edits: [
      ['is that ship', 'is that ship\n    mark its four corners as misses'],
      ['runThrough(p);', 'runThrough(p);\n    for (Point c : corners(ship)) mark(c, false);'],
    ],
    spoil(this: void, bot: Bot): void {
      const sound = Object.getPrototypeOf(bot) as Bot;
      bot.markSunk = function (shot) {
        const ship = sound.markSunk.call(this, shot);
        const [width, height] = ship.across ? [ship.length, 1] : [1, ship.length];
        const corners = [-1, width].flatMap((right) =>
          [-1, height].map((down) => ({ x: ship.x + right, y: ship.y + down })),
        );
        for (const corner of corners.filter(isOnBoard)) this.mark(corner, false);
        return ship;
      };
    },
  },
  {
    id: 'off-by-one',
    title: 'Skips the last row and column',
    edits: [
      [/(?<=bot\.initialize\(this\))$/, '\n    which marks x = 14 and y = 14 as misses'],
      [
        'bot.initialize(this);',
        'bot.initialize(this); // which also runs:\n    for (Point p : lastRowAndColumn()) mark(p, false);',
      ],
    ],
    spoil(this: void, bot: Bot): void {
      const sound = Object.getPrototypeOf(bot) as Bot;
      const edge = ALL_SQUARES.map(pointOf).filter(({ x, y }) => Math.max(x, y) === SIDE - 1);
      bot.initialize = function (battleship) {
        sound.initialize.call(this, battleship);
        for (const point of edge) this.markMiss(point);
      };
    },
  },
] as const;
