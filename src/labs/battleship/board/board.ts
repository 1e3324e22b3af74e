import { marksOf } from '../../../../machines/battleship/drawing.ts';
import type { Mark } from '../../../../machines/battleship/drawing.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { shipName } from '../../../../machines/battleship/placement.ts';
import type { Placement } from '../../../../machines/battleship/placement.ts';
import { pointName, pointOf, SIDE } from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { summary } from '../../../../machines/battleship/steps.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { listed, withCommas } from '../../../../machines/kit/words.ts';
import type { Figure } from '../../../diagrams/drawing/figure.ts';
import { CELL, Grid } from '../../../diagrams/drawing/grid.ts';
import { group, rect, text } from '../../../diagrams/drawing/shape.ts';
import type { Box, MaybeShape, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Scene, View } from '../../../diagrams/view.ts';
import { shotLine } from '../read/shot.ts';
import { legend, LEGEND_ROOM, legendWidth } from './legend.ts';
import { crosshair, frame, HEAT, hull, SEA, sign } from './signs.ts';

/** The legend's rows have no room for larger text, so a panel that needs it shows the sea alone. */
const LARGEST_TEXT = 31;
const WHOLE = { top: 0, left: 0, bottom: SIDE, right: SIDE };
const FILLS = Object.fromEntries([SEA.water, ...HEAT].map((fill) => [fill, { fill }]));
const cellOf = ({ x, y }: Point): Square => [y, x];

export const seaBoard: View<Match> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: seaFigure }),
};

function seaFigure({
  moment: { context, step, isVeiled },
  theme,
  flagged,
  room,
}: Scene<Match>): Figure {
  const match = isVeiled ? { ...context, outlook: undefined, showFleet: false } : context;
  const { fleet, showFleet, wrecks, aim, looking } = match;
  const marks = marksOf(match);
  const beside = new Grid(SIDE, SIDE, room && { ...room, width: room.width - LEGEND_ROOM });
  const hasLegend = beside.textSize <= LARGEST_TEXT;
  const grid = hasLegend ? beside : new Grid(SIDE, SIDE, room);
  const sea = grid.boxOfExtent(WHOLE);
  const axis = {
    fill: theme.ink,
    'font-size': grid.textSize,
    'font-weight': 'bold',
    'font-style': 'italic',
  };
  const shapes: MaybeShape[] = [
    rect(sea, { fill: SEA.unknown }),
    ...grid.fill(WHOLE, fillOf(match, marks), FILLS),
    grid.lines(WHOLE, '#12456e30'),
    rect(sea, { fill: 'none', stroke: SEA.deep, 'stroke-width': 3 }),
    grid.numbers(WHOLE, theme),
    text({ x: sea.x + sea.width + 6, y: sea.y - 8 }, 'x', axis),
    text({ x: sea.x - grid.textSize, y: sea.y + sea.height + grid.textSize * 0.8 }, 'y', axis),
    group(
      (showFleet ? fleet : []).map((ship) =>
        hull(boxOf(ship, grid), { fill: '#39444d38', stroke: SEA.hull, 'stroke-width': 3 }),
      ),
    ),
    group(wrecks.map((ship) => hull(boxOf(ship, grid), { fill: SEA.hull }))),
    heatNumbers(match, marks, grid),
    group(marks.map((mark, square) => sign(mark, grid.centreOf(cellOf(pointOf(square)))))),
    grid.flags(flagged),
    aim ? crosshair(grid.centreOf(cellOf(aim))) : looking && frame(grid.boxOf(cellOf(looking), 1)),
    hasLegend && legend(match, { x: grid.width - 16, y: sea.y - 36 }, grid.textSize, theme),
  ];
  return {
    title: `The sea at step ${withCommas(step)}`,
    description: descriptionOf(match),
    width: grid.width + (hasLegend ? legendWidth(grid.textSize) - 16 : 0),
    height: grid.height - 6,
    scales: [0.2, 2],
    draw: () => ({ shapes: [group(shapes)] }),
    actionAt(point) {
      const square = grid.squareAt(point);
      if (!square || !match.byHand) return square && { type: 'square', square };
      return { type: 'send', line: shotLine({ x: square[1], y: square[0] }) };
    },
  };
}

function fillOf(
  { outlook }: Match,
  marks: readonly Mark[],
): (y: number, x: number) => string | undefined {
  const hottest = Math.max(...(outlook?.heat ?? []));
  return (y, x) => {
    const mark = marks[y * SIDE + x];
    if (mark !== 'unknown') return mark === 'hit' ? undefined : SEA.water;
    const heat = outlook?.heat[y * SIDE + x] ?? 0;
    if (heat <= 0) return undefined;
    // Squared, since the choice lies among the few hottest squares.
    return HEAT[outlook?.unit ? Math.floor((heat / hottest) ** 2 * (HEAT.length - 1)) : 3];
  };
}

function heatNumbers({ outlook }: Match, marks: readonly Mark[], grid: Grid): Shape {
  const size = Math.min(grid.textSize, LARGEST_TEXT);
  const numbers = (outlook?.unit ? outlook.heat : []).map((heat, square) => {
    const { x, y } = grid.centreOf(cellOf(pointOf(square)));
    return (
      heat >= 0.5 &&
      marks[square] === 'unknown' &&
      text({ x, y: y + size * 0.35 }, String(Math.round(heat)), {})
    );
  });
  return group(numbers, { fill: SEA.ink, 'font-size': size, 'text-anchor': 'middle' });
}

function boxOf(ship: Placement, grid: Grid): Box {
  const box = grid.boxOf(cellOf(ship), -3);
  const more = (ship.length - 1) * CELL;
  return ship.across ? { ...box, width: box.width + more } : { ...box, height: box.height + more };
}

function descriptionOf(match: Match): string {
  const { wrecks, wounded, aim, showFleet, fleet } = match;
  return [
    `A sea of 15 by 15 squares. ${summary(match)}`,
    wrecks.length > 0 && `Sunk: ${listed(wrecks.map(shipName))}.`,
    wounded.length > 0 && `Hit and afloat: ${listed(wounded.map(pointOf).map(pointName))}.`,
    aim && `The bot aims at ${pointName(aim)}.`,
    showFleet && `The fleet is ${listed(fleet.map(shipName))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
