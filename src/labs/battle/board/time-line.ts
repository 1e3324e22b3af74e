import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import { waitOf } from '../../../../machines/battle/formulas.ts';
import { timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { FONT_SIZE, textWidth } from '../../../diagrams/drawing/font.ts';
import { group, path, rect, rounded, text, tooltip } from '../../../diagrams/drawing/shape.ts';
import type { Box, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { ON_PARTY, PARTY_COLOURS } from './colours.ts';
import { label } from './label.ts';
import { shortName } from './short-name.ts';

const CLOCK = 58;
const MIDDLE = { 'text-anchor': 'middle' };

/** The living in the order of their next moves. The sort is stable, so ties keep the loop's order. */
export function moveOrder(game: Game): Fighter[] {
  const living = lineUp(game.battle).filter((fighter) => fighter.isAlive());
  return living.sort((one, other) => one.sheet.timeOfMove - other.sheet.timeOfMove);
}

/** The clock, and the ticks ahead of it with each fighter on the tick of its next move. */
export function drawTimeLine(game: Game, box: Box, theme: Theme, isVeiled = false): Shape {
  const now = timeOf(game);
  const centre = box.x + CLOCK / 2;
  const rest = { ...box, x: box.x + CLOCK + 4, width: box.width - CLOCK - 4 };
  return group([
    rect({ ...box, width: CLOCK }, { rx: 8, fill: theme.accentWash }),
    text({ x: centre, y: box.y + 17 }, 'Time', { ...MIDDLE, fill: theme.ink }),
    label({ x: centre, y: box.y + 42 }, withCommas(now), CLOCK - 6, 26, {
      ...MIDDLE,
      fill: theme.ink,
      'font-weight': 'bold',
    }),
    game.winner
      ? banner(game.winner, rest)
      : isVeiled
        ? waits(game, rest, theme)
        : ticks(moveOrder(game), now, rest, theme),
  ]);
}

function banner(winner: 1 | 2, box: Box): Shape {
  const style = { ...MIDDLE, fill: ON_PARTY, 'font-size': 26, 'font-weight': 'bold' };
  return group([
    rect(box, { rx: 8, fill: PARTY_COLOURS[winner] }),
    text({ x: box.x + box.width / 2, y: box.y + 34 }, `Party ${winner} wins`, style),
  ]);
}

/** The time of a fighter's last move, and its wait, as a sum to work out. */
export function readiness({ sheet: { timeOfMove, dexterity } }: Fighter): string {
  const wait = waitOf(dexterity);
  return `${withCommas(timeOfMove - wait)} + ${wait}`;
}

/** In place of the track while the class is asked who is next: all, as they are lined up. */
function waits(game: Game, box: Box, theme: Theme): Shape {
  const fighters = lineUp(game.battle);
  const width = box.width / fighters.length;
  const cells = fighters.map((one, index) => {
    const x = box.x + index * width;
    const long = `ready at ${readiness(one)}`;
    const words = textWidth(long) + 6 < width ? long : readiness(one);
    return group([
      token(one, { x: x + 2, y: box.y + 1, width: width - 4, height: 25 }),
      label({ x: x + width / 2, y: box.y + 46 }, words, width - 2, FONT_SIZE, {
        ...MIDDLE,
        fill: theme.ink,
      }),
    ]);
  });
  return group(cells);
}

function ticks(fighters: readonly Fighter[], now: number, box: Box, theme: Theme): Shape {
  const ticksLeft = ({ sheet }: Fighter): number => Math.max(0, sheet.timeOfMove - now);
  const count = Math.max(box.width > 400 ? 8 : 1, ...fighters.map(ticksLeft)) + 1;
  const due = Array.from({ length: count }, (_, wait) =>
    fighters.filter((one) => ticksLeft(one) === wait),
  );
  const idle = due.filter(({ length }) => length === 0).length;
  const widest = Math.max(46, ...fighters.map(({ badge }) => textWidth(badge.label) + 18));
  const tokenWidth = Math.min(
    widest,
    (box.width - idle * box.width * 0.03) / Math.max(1, fighters.length),
  );
  const idleWidth = (box.width - tokenWidth * fighters.length) / Math.max(1, idle);

  let left = box.x;
  const cells = due.map((movers, wait) => {
    const [x, width] = [left, movers.length * tokenWidth || idleWidth];
    left += width;
    const number = withCommas(now + wait);
    return group([
      path(`M${rounded(x + width / 2)} ${box.y + 27}v8`, { stroke: theme.muted }),
      textWidth(number) + 5 < width &&
        text({ x: x + width / 2, y: box.y + 49 }, number, {
          ...MIDDLE,
          fill: movers.length > 0 ? theme.ink : theme.muted,
          'font-weight': movers.length > 0 ? 'bold' : undefined,
        }),
      ...movers.map((one, index) =>
        token(one, {
          x: x + index * tokenWidth + 1,
          y: box.y + 1,
          width: tokenWidth - 2,
          height: 25,
        }),
      ),
    ]);
  });
  return group([
    path(`M${box.x} ${box.y + 31}h${box.width}`, { stroke: theme.muted, 'stroke-width': 1.5 }),
    ...cells,
  ]);
}

/** Party 1's tokens are round, and party 2's square. */
function token({ badge }: Fighter, box: Box): Shape {
  const name = shortName(badge.label, (form) => textWidth(form) + 4 <= box.width);
  return group([
    tooltip(badge.label),
    rect(box, { rx: badge.party === 1 ? 12 : 2, fill: PARTY_COLOURS[badge.party] }),
    text({ x: box.x + box.width / 2, y: box.y + 17.5 }, name, {
      ...MIDDLE,
      fill: ON_PARTY,
    }),
  ]);
}
