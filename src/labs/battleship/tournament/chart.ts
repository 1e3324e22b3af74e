import { counted, listed } from '../../../../machines/kit/words.ts';
import type { Figure } from '../../../diagrams/drawing/figure.ts';
import { fitted, FONT_SIZE } from '../../../diagrams/drawing/font.ts';
import { group, path, polyline, text } from '../../../diagrams/drawing/shape.ts';
import type { Attributes } from '../../../diagrams/drawing/shape.ts';
import { DARK } from '../../../diagrams/drawing/theme.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { axes, bands, markToBeat } from './axes.ts';
import { MARK_TO_BEAT } from './marks.ts';
import { CHART_KINDS, nearestBar, outlineOf, plotOf } from './plot.ts';
import type { ChartKind } from './plot.ts';
import type { Tournament } from './run.ts';
import { gameWith } from './statistics.ts';

const ON_LIGHT = ['#0b62b0', '#c2410c', '#15803d', '#86309c', '#8a6a00', '#be185d'];
const ON_DARK = ['#7cbcf7', '#ffa270', '#7fdc9a', '#d9a2ea', '#ecd05e', '#ff9cc4'];
/** From the last bot backwards, so that the strongest of the ladder has the solid line. */
const DASHES = [undefined, '7 3', '2 3', '12 3 2 3', '14 5', '4 6'];
const KEY_WIDTH = 150;

/** Shots per game for each bot, against the grade bands. A click sends `BOT GAME`. */
export function chartOf(
  { plan, entries }: Tournament,
  kind: ChartKind,
  theme: Theme,
  { width, height } = { width: 760, height: 400 },
): Figure {
  const columns = Math.max(1, Math.floor((width - 20) / KEY_WIDTH));
  const top = 48 + 20 * Math.ceil(entries.length / columns);
  const plot = plotOf(entries, kind, {
    x: 64,
    y: top,
    width: width - 80,
    height: height - top - 46,
  });
  const colours = theme === DARK ? ON_DARK : ON_LIGHT;
  const lineOf = (index: number): Attributes => {
    const place = (entries.length - 1 - index) % colours.length;
    return { stroke: colours[place], 'stroke-dasharray': DASHES[place], 'stroke-width': 2.2 };
  };
  const keys = plot.curves.flatMap(({ entry, mean }, index) => {
    const [x, y] = [14 + (index % columns) * KEY_WIDTH, 18 + 20 * Math.floor(index / columns)];
    const label = `${fitted(entry.name, 58)} ${mean.toFixed(2)}`;
    return [
      path(`M${x} ${y - 5}h28`, lineOf(index)),
      text({ x: x + 33, y }, label, { fill: theme.ink }),
    ];
  });
  const shapes = [
    bands(plot, theme),
    axes(plot, kind === 'histogram' ? 'Games' : 'Games won', theme),
    group(plot.curves.map((curve, index) => polyline(outlineOf(plot, curve), lineOf(index)))),
    markToBeat(plot, theme),
    group(keys),
  ];
  const means = plot.curves.map(({ entry, mean }) => `${entry.name} ${mean.toFixed(2)}`);
  const boards =
    plan.boards === 'classic' ? "the course's boards" : `the boards of seed ${plan.seed}`;
  return {
    title: `${CHART_KINDS[kind]} chart of shots in ${counted(plan.games, 'game')}`,
    description: `On ${boards}, the means are ${listed(means)}. The mark to beat is ${MARK_TO_BEAT}.`,
    width,
    height,
    scales: [0.5, 2],
    smallestText: FONT_SIZE,
    draw: () => ({ shapes }),
    actionAt(point) {
      const bar = point.y >= plot.area.y ? nearestBar(plot, point) : undefined;
      return bar && { type: 'send', line: `${bar.entry.name} ${gameWith(bar.entry, bar.shots)}` };
    },
  };
}
