import { arrow } from '../drawing/arrow.ts';
import { group, polyline } from '../drawing/shape.ts';
import type { Box, Point, Shape, Size } from '../drawing/shape.ts';
import { drawLabels, drawState } from './draw.ts';
import type { Pen } from './draw.ts';
import { LABEL_HEIGHT, NAME_HEIGHT, sizeOf, widthOf } from './measures.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState } from './model.ts';
import { linesOf, rewritten } from './rewrite.ts';
import { isTaken, isWithin, wayIn, waysOut } from './ways-out.ts';

/** The line that the arrows share, and where their labels begin. */
const [STEM, INSET] = [14, 22];
const LEAST_ARROW = 22;

export interface Card extends Size {
  readonly shape: Shape;
  /** Where the state itself lies on the card. */
  readonly own: Box;
}

/** A state with its ways out below it, and above it the way by which this step came, if asked. */
export function cardOf(
  chart: Chart,
  state: ChartState,
  width: number,
  hasWayIn: boolean,
  pen: Pen,
): Card {
  const { position, theme } = pen;
  const states = statesIn(chart.root);
  const shapes: Shape[] = [];
  let [y, right] = [0, width];
  const labelWidth = width - INSET - 6;
  const nameOnly = (key: string): ChartState => {
    const other = states.find((one) => one.key === key) ?? chart.root;
    return { ...other, children: [], behaviours: [], internal: [] };
  };
  const place = (shown: ChartState, at: Point, using: Pen): Size => {
    const size = sizeOf(shown);
    shapes.push(drawState(shown, { box: { ...at, ...size }, isRegion: false, routes: [] }, using));
    right = Math.max(right, at.x + size.width);
    return size;
  };
  // Only the state in the middle is drawn as active, and only the way in as taken.
  const idle = { ...pen, position: { states: [], transitions: [] } };

  const entrance = hasWayIn ? wayIn(chart, state, position) : undefined;
  if (entrance) {
    const lines = entrance.labels
      .filter((label) => isTaken([label], position))
      .flatMap((label) => linesOf(label, labelWidth));
    place(nameOnly(entrance.from), { x: 0, y }, idle);
    const length = Math.max(2, lines.length) * LABEL_HEIGHT + 10;
    const ends = [NAME_HEIGHT, NAME_HEIGHT + length].map((end) => ({ x: STEM, y: end }));
    const top = NAME_HEIGHT + (length - lines.length * LABEL_HEIGHT) / 2;
    shapes.push(
      arrow(ends, { head: 'open', colour: theme.lit, heavy: true }),
      drawLabels(lines, { x: INSET, y: top }, pen),
    );
    y = NAME_HEIGHT + length;
  } else if (hasWayIn) y = NAME_HEIGHT + 2 * LABEL_HEIGHT + 10;

  const inherited = states.filter(({ key }) => isWithin(state.key, key)).toReversed();
  const own = { ...state, internal: inherited.flatMap(({ internal }) => internal) };
  const written = rewritten(own, (label) => linesOf(label, width - 20));
  const ownBox = { x: 0, y, ...place(written, { x: 0, y }, pen) };
  y += ownBox.height;

  let fork = y;
  for (const { to, labels } of waysOut(chart, state)) {
    const target = nameOnly(to);
    const lines = labels.flatMap((label) => linesOf(label, labelWidth));
    const size = sizeOf(target);
    const x = Math.max(STEM + LEAST_ARROW, width - size.width);
    // The target rises beside the label's last line where there is room for both.
    const rise = INSET + widthOf(lines) + 16 <= x ? size.height / 2 - 2 : 0;
    shapes.push(drawLabels(lines, { x: INSET, y: y + 6 }, idle));
    y += 6 + lines.length * LABEL_HEIGHT + (rise ? -rise : 2);
    const level = y + size.height / 2;
    shapes.push(
      polyline(
        [fork, level].map((end) => ({ x: STEM, y: end })),
        { stroke: theme.accent, 'stroke-width': 1.3 },
      ),
      arrow(
        [STEM, x].map((end) => ({ x: end, y: level })),
        { head: 'open', colour: theme.accent },
      ),
    );
    [fork, y] = [level, y + place(target, { x, y }, idle).height];
  }
  return { shape: group(shapes, { class: 'ways-out' }), own: ownBox, width: right, height: y };
}
