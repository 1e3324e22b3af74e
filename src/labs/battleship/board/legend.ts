import type { Match } from '../../../../machines/battleship/match.ts';
import { SHIP_SIZES } from '../../../../machines/battleship/rules.ts';
import { capitalised } from '../../../../machines/kit/words.ts';
import { textWidth } from '../../../diagrams/drawing/font.ts';
import { group, path, rect, text } from '../../../diagrams/drawing/shape.ts';
import type { MaybeShape, Point, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { HEAT, hull, SEA, sign } from './signs.ts';

/** The most that the legend takes of a scene's room. */
export const LEGEND_ROOM = 90;
export const legendWidth = (textSize: number): number =>
  Math.ceil(52 + textWidth('Ruled out', textSize));

const UNIT = 18;
const KEYS = [
  ['miss', 'Miss', SEA.water],
  ['ruledOut', 'Ruled out', SEA.water],
  ['hit', 'Hit', SEA.unknown],
  ['sunk', 'Sunk', SEA.hull],
] as const;

/** The strip beside the sea: the count of shots, the fleet as the bot sees it, and a key. */
export function legend(match: Match, at: Point, textSize: number, theme: Theme): Shape {
  const shapes = [
    text({ x: 0, y: 60 }, 'Shots', { fill: theme.muted }),
    text({ x: 0, y: 104 }, String(match.shots.length), { 'font-size': 46, 'font-weight': 'bold' }),
    text({ x: 0, y: 150 }, 'Fleet', { fill: theme.muted }),
    ...fleetRows(match, theme),
    ...KEYS.flatMap(([mark, label, fill], index) => {
      const y = 384 + index * 40;
      return [
        rect({ x: 0, y, width: 34, height: 34 }, { fill, rx: 4 }),
        sign(mark, { x: 17, y: y + 17 }),
        text({ x: 42, y: y + 24 }, label, {}),
      ];
    }),
    ...heatKey(match, theme),
  ];
  return group(shapes, {
    transform: `translate(${at.x} ${at.y})`,
    fill: theme.ink,
    'font-size': textSize,
  });
}

function fleetRows({ afloat }: Match, theme: Theme): MaybeShape[] {
  return SHIP_SIZES.toReversed().flatMap((length, index, sizes) => {
    const twinsBefore = index - sizes.indexOf(length);
    const isSunk = afloat.filter((one) => one === length).length <= twinsBefore;
    const box = { x: 22, y: 166 + index * 33, width: length * UNIT, height: 20 };
    const style = isSunk
      ? { stroke: theme.muted, 'stroke-dasharray': '4 3' }
      : { fill: theme.muted };
    return [
      text({ x: 0, y: box.y + 17 }, String(length), {}),
      hull(box, { ...style, 'stroke-width': 1.5 }),
      isSunk &&
        path(`M${box.x + box.width / 2 - 9} ${box.y + 1}l18 18m0 -18l-18 18`, {
          stroke: theme.bad,
          'stroke-width': 4,
        }),
    ];
  });
}

function heatKey({ outlook }: Match, theme: Theme): MaybeShape[] {
  const unit = outlook?.unit ?? (outlook ? 'candidates' : 'heat');
  return [
    text({ x: 0, y: 578 }, capitalised(unit), {
      fill: theme.muted,
    }),
    ...HEAT.map((fill, index) => rect({ x: index * 19, y: 588, width: 19, height: 22 }, { fill })),
    text({ x: 0, y: 634 }, 'low', {}),
    text({ x: HEAT.length * 19, y: 634 }, 'high', { 'text-anchor': 'end' }),
  ];
}
