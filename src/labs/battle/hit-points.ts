import { scaleLinear } from 'd3';
import type { ScaleLinear } from 'd3';
import type { Blow } from '../../../machines/battle/blow.ts';
import type { Fighter } from '../../../machines/battle/classes/fighter.ts';
import { timeOf } from '../../../machines/battle/game.ts';
import type { Game } from '../../../machines/battle/game.ts';
import { lineUp } from '../../../machines/battle/line-up.ts';
import { listed, withCommas } from '../../../machines/kit/words.ts';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { FONT_SIZE, textWidth } from '../../diagrams/drawing/font.ts';
import { roomForText, trimmed } from '../../diagrams/drawing/room.ts';
import { circle, group, polyline, rect, text } from '../../diagrams/drawing/shape.ts';
import type { Point, Shape } from '../../diagrams/drawing/shape.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Scene, View } from '../../diagrams/view.ts';
import { label } from './board/label.ts';
import { shortName } from './board/short-name.ts';
import { endOfTick } from './landmarks.ts';

const USUAL = { width: 520, height: 400 };
/** The room round the plot: for the title, for the times, and for the fighters' names. */
const [TOP, FOOT, KEY] = [34, 50, 175];
const DASHES = [undefined, '9 4', '2 4', '12 4 2 4', '5 5', '16 5'];
/** Mid tones, which stand out on light paper and on dark. */
const COLOURS = { 1: '#3d84e8', 2: '#d9553f' };
const MOST_BLOWS = 300;
const LABEL_HEIGHT = 19;

export const hitPointsView: View<Game> = {
  id: 'hp',
  title: 'HP',
  prepare: () => ({ figure: chart }),
};

function chart({ timeline, moment, theme, room }: Scene<Game>): Figure {
  const { width, height } = room ? trimmed(roomForText(room), USUAL) : USUAL;
  const [right, bottom] = [width - KEY, height - FOOT];
  const game = moment.context;
  const [now, fighters] = [timeOf(game), lineUp(game.battle)];
  const most = Math.max(5, ...fighters.map(({ badge }) => badge.fullHp));
  const y = scaleLinear([0, most], [bottom, TOP]).nice(5);
  const left = Math.ceil(textWidth(withCommas(y.domain()[1] ?? most))) + 18;
  const x = scaleLinear([0, Math.max(20, now)], [left, right]).nice(3);
  const blows = sampled(game);
  const heights = spread(
    fighters.map((one) => y(one.getHp())),
    bottom,
  );

  const series = (fighter: Fighter, place: number): Shape => {
    const { party, fullHp, label: name } = fighter.badge;
    const points: Point[] = [{ x: left, y: y(fullHp) }];
    for (const { time, hps } of blows) {
      const [was, is] = [points.at(-1)?.y ?? 0, y(hps[place] ?? 0)];
      if (is !== was) points.push({ x: x(time), y: was }, { x: x(time), y: is });
    }
    const end = { x: x(now), y: y(fighter.getHp()) };
    const key = { x: right + 14, y: heights[place] ?? 0 };
    const hp = withCommas(fighter.getHp());
    const rank = place - (party === 1 ? 0 : game.roster.party1.length);
    const stroke = {
      stroke: COLOURS[party],
      'stroke-width': 2.6,
      'stroke-dasharray': DASHES[rank],
    };
    return group([
      polyline([...points, end], stroke),
      marker(party, end),
      polyline([key, { ...key, x: key.x + 26 }], stroke),
      marker(party, { ...key, x: key.x + 30 }),
      label(
        { x: key.x + 40, y: key.y + 5 },
        `${shortName(name, (form) => textWidth(`${form} ${hp}`) <= KEY - 56)} ${hp}`,
        width - key.x - 42,
        FONT_SIZE,
        { fill: theme.ink },
      ),
    ]);
  };
  const falls = fighters.map(
    (one) =>
      `${one.badge.label} from ${withCommas(one.badge.fullHp)} to ${withCommas(one.getHp())}`,
  );
  return {
    title: `Hit points up to step ${withCommas(moment.step)}`,
    description: `From time 0 to ${withCommas(now)}: ${listed(falls)}.`,
    width,
    height,
    scales: [0.3, 2],
    smallestText: FONT_SIZE,
    draw: () => ({ shapes: [axes(x, y, theme), ...fighters.map(series)] }),
    actionAt: (point) =>
      point.x >= left && point.x <= right
        ? { type: 'seek', step: endOfTick(timeline, Math.round(x.invert(point.x))) }
        : undefined,
  };
}

type Scale = ScaleLinear<number, number>;

function axes(x: Scale, y: Scale, theme: Theme): Shape {
  const [right, bottom] = [x.range()[1] ?? 0, y(0)];
  const level = (hp: number): Shape[] => [
    polyline(
      [
        { x: x(0), y: y(hp) },
        { x: right, y: y(hp) },
      ],
      { stroke: hp ? theme.rule : theme.muted },
    ),
    text({ x: x(0) - 8, y: y(hp) + 5 }, withCommas(hp), { 'text-anchor': 'end' }),
  ];
  const tick = (time: number): Shape[] => [
    polyline(
      [
        { x: x(time), y: bottom },
        { x: x(time), y: bottom + 6 },
      ],
      { stroke: theme.muted },
    ),
    text({ x: x(time), y: bottom + 22 }, withCommas(time), { 'text-anchor': 'middle' }),
  ];
  const titles = [
    text({ x: 8, y: 18 }, 'Hit points', { 'font-weight': 'bold' }),
    text({ x: (x(0) + right) / 2, y: bottom + FOOT - 8 }, 'Time', {
      'font-weight': 'bold',
      'text-anchor': 'middle',
    }),
  ];
  return group([...y.ticks(5).flatMap(level), ...x.ticks(3).flatMap(tick), ...titles], {
    fill: theme.ink,
  });
}

function marker(party: 1 | 2, { x, y }: Point): Shape {
  const style = { fill: COLOURS[party] };
  return party === 1
    ? circle({ x, y }, 5, style)
    : rect({ x: x - 4.5, y: y - 4.5, width: 9, height: 9 }, style);
}

/** Evenly spaced blows, the last among them, so that a long battle draws as fast as a short one. */
function sampled({ blows }: Game): Blow[] {
  const count = Math.min(blows.length, MOST_BLOWS);
  const at = (_: unknown, index: number): number =>
    Math.ceil(((index + 1) * blows.length) / count) - 1;
  return Array.from({ length: count }, at).flatMap((index) => blows.get(index) ?? []);
}

/** Moves labels apart, keeping their order and staying inside the chart. */
function spread(wanted: readonly number[], bottom: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((one, other) => one.y - other.y);
  const placed: number[] = [];
  let above = -Infinity;
  order.forEach(({ y, index }, rank) => {
    const lowest = bottom - (order.length - 1 - rank) * LABEL_HEIGHT;
    placed[index] = above = Math.min(lowest, Math.max(y, above + LABEL_HEIGHT));
  });
  return placed;
}
