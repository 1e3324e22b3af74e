import { wornOf } from '../../../../machines/battle/console-text.ts';
import { timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import { latestBlow } from '../../../../machines/battle/system.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import type { Figure } from '../../../diagrams/drawing/figure.ts';
import { FONT_SIZE } from '../../../diagrams/drawing/font.ts';
import { roomForText, trimmed } from '../../../diagrams/drawing/room.ts';
import { group } from '../../../diagrams/drawing/shape.ts';
import type { MaybeShape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import type { Scene, View } from '../../../diagrams/view.ts';
import { menuAt } from '../landmarks.ts';
import { blowLine, drawAim, drawBurst, drawLog } from './blows.ts';
import { drawCard, spriteCentre } from './card.ts';
import type { Card } from './card.ts';
import { layOutBoard, usualSize } from './layout.ts';
import type { BoardLayout } from './layout.ts';
import { drawTimeLine, moveOrder, readiness } from './time-line.ts';

export const battleBoard: View<Game> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: boardFigure }),
};

function boardFigure({ moment, timeline, theme, room }: Scene<Game>): Figure {
  const game = moment.context;
  const usual = usualSize(game.roster, 'wide');
  const layout = layOutBoard(game.roster, room ? trimmed(roomForText(room), usual) : usual);
  const isChoosing = menuAt(moment, timeline) !== undefined;
  const blow = latestBlow(game);
  const cards = lineUp(game.battle).map((fighter, place): Card => {
    const { party } = fighter.badge;
    const number = place + 1 - (party === 1 ? 0 : game.roster.party1.length);
    const isTarget = isChoosing && party !== game.asking && fighter.isAlive();
    const before = game.blows.get(game.blows.length - 2)?.hps[place] ?? fighter.badge.fullHp;
    return {
      fighter,
      box: layout.cards[place] ?? layout.log,
      facing: layout.format === 'wide' && party === 2 ? -1 : 1,
      lit: game.looking === place,
      lost: blow?.defender === place ? before - fighter.getHp() : 0,
      action: isTarget ? { type: 'send', line: `attack ${number}` } : undefined,
    };
  });
  return {
    title: `The battle at step ${withCommas(moment.step)}`,
    description: describe(game, moment.isVeiled),
    width: layout.width,
    height: layout.height,
    focus: layout.cards[game.looking ?? blow?.defender ?? 0],
    scales: [0.1, 2.5],
    smallestText: FONT_SIZE,
    draw: () => ({
      shapes: [
        drawTimeLine(game, layout.timeLine, theme, moment.isVeiled),
        group(cards.map((card) => drawCard(card, theme))),
        group(attackMarks(game, cards, layout, theme), { 'pointer-events': 'none' }),
        drawLog(game, layout, theme),
      ],
    }),
  };
}

/** The attack that is under way, or else the latest blow, until its tick is over. */
function attackMarks(
  game: Game,
  cards: readonly Card[],
  layout: BoardLayout,
  theme: Theme,
): MaybeShape[] {
  const pending = game.looking === undefined ? undefined : game.event;
  const latest = latestBlow(game);
  const blow =
    !pending && latest && (latest.time === timeOf(game) || game.menu) ? latest : undefined;
  const from = cards[pending?.getAttacker().badge.place ?? blow?.attacker ?? -1];
  const to = cards[pending?.getDefender().badge.place ?? blow?.defender ?? -1];
  if (!from || !to) return [];
  const { x, y } = spriteCentre(to);
  const radius = Math.max(20, Math.min(27, to.box.height * 0.36));
  const beside = {
    x: x + to.facing * radius * 0.5,
    y: Math.min(y + 34, to.box.y + to.box.height - radius),
  };
  return [drawAim(from.box, to.box, layout, theme.lit), blow && drawBurst(blow, beside, radius)];
}

function describe(game: Game, isVeiled = false): string {
  const fighters = lineUp(game.battle).map((one) => {
    const health = one.isAlive()
      ? `${withCommas(one.getHp())} of ${withCommas(one.badge.fullHp)} hp`
      : 'dead';
    const stats = [`strength ${one.getStrength()}`, `dexterity ${one.getDexterity()}`];
    const facts = [health, ...stats, ...wornOf(one.sheet.equipment)];
    return `${one.badge.label} of party ${one.badge.party}: ${facts.join(', ')}.`;
  });
  const [blow, [next]] = [latestBlow(game), moveOrder(game)];
  const coming =
    next && `${next.badge.label} moves next, at time ${withCommas(next.sheet.timeOfMove)}.`;
  const waits = lineUp(game.battle).map(
    (one) => `${one.badge.label} is ready at ${readiness(one)}.`,
  );
  const ending = game.winner ? `Party ${game.winner} wins.` : isVeiled ? waits.join(' ') : coming;
  const parts = [
    `The time is ${withCommas(timeOf(game))}.`,
    ending,
    ...fighters,
    blow && `${blowLine(game, blow, true)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}
