import { marksOf } from '../../../../machines/battleship/drawing.ts';
import type { Mark } from '../../../../machines/battleship/drawing.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { shipName } from '../../../../machines/battleship/placement.ts';
import type { Placement } from '../../../../machines/battleship/placement.ts';
import { shotLine } from '../../../../machines/battleship/read-shot.ts';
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
import { legend, LEGEND_WIDTH } from './legend.ts';
import { crosshair, frame, HEAT, hull, SEA, sign } from './signs.ts';

const GRID = new Grid(SIDE, SIDE);
const WHOLE = { top: 0, left: 0, bottom: SIDE, right: SIDE };
const FILLS = Object.fromEntries([SEA.water, ...HEAT].map((fill) => [fill, { fill }]));
const cellOf = ({ x, y }: Point): Square => [y, x];

export const seaBoard: View<Match> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: seaFigure }),
};

function seaFigure({ moment: { context: match, step }, theme, flagged }: Scene<Match>): Figure {
  const { fleet, showFleet, wrecks, aim, looking } = match;
  const marks = marksOf(match);
  const axis = { fill: theme.ink, 'font-size': 19, 'font-weight': 'bold', 'font-style': 'italic' };
  const shapes: MaybeShape[] = [
    rect(GRID.boxOfExtent(WHOLE), { fill: SEA.unknown }),
    ...GRID.fill(WHOLE, fillOf(match, marks), FILLS),
    GRID.lines(WHOLE, '#12456e30'),
    rect(GRID.boxOfExtent(WHOLE), { fill: 'none', stroke: SEA.deep, 'stroke-width': 3 }),
    GRID.numbers(WHOLE, theme),
    text({ x: GRID.width - 30, y: 27 }, 'x', axis),
    text({ x: 13, y: GRID.height - 18 }, 'y', axis),
    group(
      (showFleet ? fleet : []).map((ship) =>
        hull(boxOf(ship), { fill: '#39444d38', stroke: SEA.hull, 'stroke-width': 3 }),
      ),
    ),
    group(wrecks.map((ship) => hull(boxOf(ship), { fill: SEA.hull }))),
    heatNumbers(match, marks),
    group(marks.map((mark, square) => sign(mark, GRID.centreOf(cellOf(pointOf(square)))))),
    GRID.flags(flagged),
    aim ? crosshair(GRID.centreOf(cellOf(aim))) : looking && frame(GRID.boxOf(cellOf(looking), 1)),
    legend(match, GRID.width - 12, theme),
  ];
  return {
    title: `The sea at step ${withCommas(step)}`,
    description: descriptionOf(match),
    width: GRID.width + LEGEND_WIDTH - 16,
    height: GRID.height - 10,
    scales: [0.2, 2],
    draw: () => ({ shapes: [group(shapes)] }),
    actionAt(point) {
      const square = GRID.squareAt(point);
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

function heatNumbers({ outlook }: Match, marks: readonly Mark[]): Shape {
  const numbers = (outlook?.unit ? outlook.heat : []).map((heat, square) => {
    const { x, y } = GRID.centreOf(cellOf(pointOf(square)));
    return (
      heat >= 0.5 &&
      marks[square] === 'unknown' &&
      text({ x, y: y + 7 }, String(Math.round(heat)), {})
    );
  });
  return group(numbers, { fill: SEA.ink, 'font-size': 20, 'text-anchor': 'middle' });
}

function boxOf(ship: Placement): Box {
  const box = GRID.boxOf(cellOf(ship), -3);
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
