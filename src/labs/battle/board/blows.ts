import { arithmeticOf } from '../../../../machines/battle/blow.ts';
import type { Blow } from '../../../../machines/battle/blow.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { arrow } from '../../../diagrams/drawing/arrow.ts';
import { BOLD, FONT_SIZE, textWidth, wrapped } from '../../../diagrams/drawing/font.ts';
import { group, polygon } from '../../../diagrams/drawing/shape.ts';
import type { Box, Point, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { label } from './label.ts';
import { LOG_LINE } from './layout.ts';
import type { BoardLayout } from './layout.ts';

export function blowLine(game: Game, blow: Blow, brief = false): string {
  const fighters = lineUp(game.battle);
  const [attacker, defender] = [blow.attacker, blow.defender].map(
    (at) => fighters[at]?.badge.label,
  );
  const outcome = blow.hit
    ? `hits ${defender} for ${withCommas(blow.hit.damage)}`
    : `misses ${defender}`;
  const deed = brief ? outcome : `attacks ${defender}, ${arithmeticOf(blow)}`;
  return `Time ${withCommas(blow.time)}: ${attacker} ${deed}`;
}

/** The latest blows in words, the newest on top. Its arithmetic is left out only for want of lines. */
export function drawLog(game: Game, { log, logLines }: BoardLayout, theme: Theme): Shape {
  const { blows } = game;
  const linesOf = (blow: Blow, most: number): string[] => {
    const whole = wrapped(blowLine(game, blow), log.width / BOLD, textWidth);
    return whole.length <= most ? whole : [blowLine(game, blow, true)];
  };
  const lines = Array.from({ length: logLines }, (_, age) => {
    const blow = blows.get(blows.length - 1 - age);
    if (!blow) return age === 0 ? [{ line: 'No blow has been struck yet.', isNew: false }] : [];
    return linesOf(blow, age === 0 ? logLines : 1).map((line) => ({ line, isNew: age === 0 }));
  });
  return group(
    lines
      .flat()
      .slice(0, logLines)
      .map(({ line, isNew }, index) => {
        const at = { x: log.x + log.width / 2, y: log.y + (index + 1) * LOG_LINE - 3 };
        const style = isNew ? { fill: theme.ink, 'font-weight': 'bold' } : { fill: theme.muted };
        return label(at, line, log.width, FONT_SIZE, style);
      }),
    { 'text-anchor': 'middle' },
  );
}

/** An arrow from the attacker's card to the defender's, through the gap beside them. */
export function drawAim(from: Box, to: Box, { format, width }: BoardLayout, colour: string): Shape {
  const lane = format === 'wide' ? width / 2 : width - 7;
  const side = ({ x, y, width: across, height }: Box): Point => ({
    x: x < lane ? x + across : x,
    y: y + height / 2,
  });
  const [start, end] = [side(from), side(to)];
  const points = [start, { x: lane, y: start.y }, { x: lane, y: end.y }, end];
  return arrow(points, { head: 'solid', colour, heavy: true });
}

/** A burst with the damage, or a grey one for a miss. */
export function drawBurst({ hit }: Blow, centre: Point, radius: number): Shape {
  const corners = Array.from({ length: 20 }, (_, index) => {
    const [reach, angle] = [index % 2 && hit ? radius * 0.74 : radius, (index * Math.PI) / 10];
    return {
      x: centre.x + Math.cos(angle) * reach * 1.15,
      y: centre.y + Math.sin(angle) * reach * (hit ? 0.9 : 0.6),
    };
  });
  const style = { fill: '#20262b', 'font-weight': 'bold', 'text-anchor': 'middle' };
  return group([
    polygon(corners, { fill: hit ? '#ffd94a' : '#e6eaed', stroke: '#20262b', 'stroke-width': 1.5 }),
    label(
      { x: centre.x, y: centre.y + radius * 0.25 },
      hit ? `−${hit.damage}` : 'miss',
      Infinity,
      hit && hit.damage > 999 ? FONT_SIZE : radius * 0.75,
      style,
    ),
  ]);
}
