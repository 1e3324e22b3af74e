import { parseLifeline } from '../../../machines/kit/message.ts';
import type { Lifeline } from '../../../machines/kit/message.ts';
import { counted } from '../../../machines/kit/words.ts';
import { BOLD, fitted, SMALL_FONT_SIZE } from '../drawing/font.ts';
import { circle, group, keyed, polyline, rect, text, tooltip } from '../drawing/shape.ts';
import type { MaybeShape, Point, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { FOLDED_X, HEAD_PADDING, headLines, headWidth } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import { FOLDED_WIDTH, HEAD_HEIGHT, MARGIN } from './measures.ts';

/** The participants' names, on a strip that hides the rows scrolling under it. */
export function drawHeads(lanes: Lanes, theme: Theme): Shape {
  const strip = rect(
    { x: 0, y: -1, width: lanes.width, height: HEAD_HEIGHT - 3 },
    { fill: theme.paper },
  );
  const heads = lanes.lifelines.map((lifeline) =>
    keyed(
      lifeline,
      group(head(lifeline, lanes, theme), { transform: `translate(${lanes.xOf(lifeline)} 0)` }),
    ),
  );
  return group([strip, foldedHead(lanes, theme), ...heads], {
    fill: theme.ink,
    'font-size': SMALL_FONT_SIZE,
    'text-anchor': 'middle',
    class: 'lifelines',
  });
}

function head(lifeline: Lifeline, { widestHead }: Lanes, theme: Theme): MaybeShape[] {
  const width = Math.min(headWidth(lifeline), widestHead);
  const lines = headLines(lifeline);
  const line = (index: number, y: number): Shape => {
    const room = (width - HEAD_PADDING) / (index ? 1 : BOLD);
    return text({ x: 0, y }, fitted(lines[index] ?? '', room, SMALL_FONT_SIZE), {
      'font-weight': index ? undefined : 'bold',
    });
  };
  const name = width < headWidth(lifeline) && tooltip(lines.join(' '));
  if (parseLifeline(lifeline).className === undefined)
    return [name, stickFigure({ x: 0, y: 4 }, theme), line(0, 51)];
  return [
    name,
    rect(
      { x: -width / 2, y: 10, width, height: 44 },
      { fill: theme.panel, stroke: theme.ink, rx: 3 },
    ),
    ...(lines.length === 1 ? [line(0, 37)] : [line(0, 28), line(1, 46)]),
  ];
}

function foldedHead({ folded }: Lanes, theme: Theme): MaybeShape {
  if (folded === 0) return false;
  const x = FOLDED_X;
  return group(
    [
      tooltip(`${counted(folded, 'lifeline')} folded away`),
      rect(
        { x: MARGIN, y: 10, width: FOLDED_WIDTH, height: 44 },
        { fill: theme.paper, stroke: theme.muted, 'stroke-dasharray': '3 3', rx: 3 },
      ),
      text({ x, y: 28 }, folded < 1000 ? String(folded) : `${Math.floor(folded / 1000)}k`, {
        fill: theme.muted,
      }),
      text({ x, y: 46 }, 'more', { fill: theme.muted }),
    ],
    { class: 'idle' },
  );
}

function stickFigure({ x, y }: Point, theme: Theme): Shape {
  const at = (across: number, down: number): Point => ({ x: x + across, y: y + down });
  return group(
    [
      circle(at(0, 6), 5, { fill: 'none' }),
      polyline([at(0, 11), at(0, 23)], {}),
      polyline([at(-9, 16), at(9, 16)], {}),
      polyline([at(-8, 33), at(0, 23), at(8, 33)], {}),
    ],
    { stroke: theme.ink, 'stroke-width': 1.5 },
  );
}
