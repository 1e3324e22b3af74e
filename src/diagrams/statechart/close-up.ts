import { centreOf, fits } from '../drawing/boxes.ts';
import type { Figure } from '../drawing/figure.ts';
import { miniature } from '../drawing/miniature.ts';
import { group, keyed, polyline } from '../drawing/shape.ts';
import type { Box, Shape, Size } from '../drawing/shape.ts';
import { cardOf } from './card.ts';
import type { Card } from './card.ts';
import type { Pen } from './draw.ts';
import type { Chart, ChartState } from './model.ts';

const MARGIN = 8;
const [NARROWEST_CARD, USUAL_CARD, WIDEST_CARD] = [165, 260, 330];
const LEAST_MINIATURE = 80;
/** A tall map moves by this much at a time, and so not at every step. */
const STRIDE = 120;

/** The chart without its labels, and the box in it of the active state. */
export interface ChartMap {
  readonly figure: Figure;
  readonly here: Box;
}

/** The map, and beside it the active state with its ways out. A map too wide becomes a miniature. */
export function closeUp(
  chart: Chart,
  state: ChartState,
  { figure, here }: ChartMap,
  room: Size,
  pen: Pen,
): Figure {
  const spare = room.width - figure.width - 2 * MARGIN;
  const isMapLegible = spare >= NARROWEST_CARD;
  const usual = Math.min(isMapLegible ? spare : USUAL_CARD, WIDEST_CARD, room.width - 2 * MARGIN);
  const card = fittingCard(chart, state, usual, room, pen);
  const left = Math.max(MARGIN, room.width - MARGIN - card.width);
  const column = { x: 0, y: MARGIN, width: left - MARGIN, height: room.height - 2 * MARGIN };
  const isWhole = figure.width <= column.width;

  const height = Math.max(room.height, card.height + 2 * MARGIN, isWhole ? figure.height : 0);
  const wanted = Math.round((centreOf(here).y - room.height / 2) / STRIDE) * STRIDE;
  const top = isWhole ? Math.max(0, Math.min(height - room.height, wanted)) : 0;
  const map = (): Shape | false => {
    if (!isWhole)
      return (
        column.width >= LEAST_MINIATURE &&
        keyed(
          'miniature',
          miniature(figure, { ...column, width: column.width - MARGIN }, centreOf(here), pen.theme),
        )
      );
    const [x, y] = [(column.width - figure.width) / 2, (height - figure.height) / 2];
    const { shapes } = figure.draw({ x: 0, y: 0, width: figure.width, height: figure.height });
    return keyed('map', group(shapes, { transform: `translate(${x} ${y})` }));
  };
  const rule = [MARGIN, height - MARGIN].map((y) => ({ x: left - MARGIN, y }));
  const transform = `translate(${left} ${top + MARGIN})`;
  return {
    ...figure,
    width: Math.max(room.width, left + card.width + MARGIN),
    height,
    focus: { x: 0, y: top, ...room },
    heart: { ...card.own, x: left, y: top + MARGIN + card.own.y },
    draw: () => ({
      shapes: [
        group([
          keyed('rule', polyline(rule, { stroke: left > MARGIN ? pen.theme.rule : undefined })),
          map(),
          keyed('card', group([card.shape], { transform })),
        ]),
      ],
    }),
  };
}

/** A card too tall loses its way in, and then takes the map's room as well. */
function fittingCard(chart: Chart, state: ChartState, usual: number, room: Size, pen: Pen): Card {
  const inner = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN };
  for (const hasWayIn of [true, false]) {
    const card = cardOf(chart, state, usual, hasWayIn, pen);
    if (fits(card, inner)) return card;
  }
  return cardOf(chart, state, inner.width, false, pen);
}
