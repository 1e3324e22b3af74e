import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

type Choice = readonly [words: string, java: string];

/** How each bot picks a square: when hunting, and when a ship is wounded. */
const CHOICES = {
  random: [
    ['any untried square', 'anyOf(untried())'],
    ['any untried square', 'anyOf(untried())'],
  ],
  hunt: [
    ['next to any hit, else anywhere', 'nextToAHitOrAny()'],
    ['next to any hit', 'nextToAHitOrAny()'],
  ],
  parity: [
    ['any square of one colour', 'anyOf(oneColour())'],
    ['an end of the line of hits', 'anyOf(openEnds())'],
  ],
  density: [
    ['the square in most placements', 'most(placements(afloat))'],
    ['the same, through the hits', 'most(placementsOn(wounded))'],
  ],
  fast: [
    ["the best of the rows' bests", 'density.best()'],
    ['the end in most placements', 'bestEnd()'],
  ],
  best: [
    ['the best tuned score', 'hunting.best()'],
    ['the probe that wastes least', 'targeting.choose()'],
  ],
} as const satisfies Record<string, readonly [Choice, Choice]>;

export function listingOf(bot: keyof typeof CHOICES): Listing {
  const [hunt, target] = CHOICES[bot];
  return {
    Pseudocode: listingLines(`
      play       | play():
      initialize |   bot.initialize(this)
      allSunk    |   until all are sunk: bot.fireShot()
      fireShot   | fireShot():
                 |   if no ship is wounded, aim at
      hunt       |     ${hunt[0]}
                 |   else aim at
      target     |     ${target[0]}
      shoot      |   shoot, and mark the map
      count      |   if more ships are sunk than before:
      markSunk   |     the run of hits is that ship
                 |     cross its length off those afloat
    `),
    Java: listingLines(`
      play       | int play() {
      initialize |   bot.initialize(this);
      allSunk    |   while (!allSunk()) bot.fireShot();
                 |   return totalShotsTaken();
                 | }
      fireShot   | public void fireShot() {
                 |   Point p = wounded.isEmpty()
      hunt       |     ? ${hunt[1]}
      target     |     : ${target[1]};
      shoot      |   mark(p, battleship.shoot(p));
      count      |   if (battleship.numberOfShipsSunk() > sunk) {
      markSunk   |     sunk++; Ship ship = runThrough(p);
                 |     afloat.remove(ship);
                 |   }
                 | }
    `),
  };
}
