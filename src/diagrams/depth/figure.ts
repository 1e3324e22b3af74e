import { line, scaleLinear } from 'd3';
import { withCommas } from '../../../machines/kit/words.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Figure } from '../drawing/figure.ts';
import { SMALL_FONT_SIZE, textWidth } from '../drawing/font.ts';
import { circle, group, keyed, path, rect, rounded, text } from '../drawing/shape.ts';
import type { Size } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';

const PRINTED: Size = { width: 600, height: 400 };
const TOP = 34;
/** A room larger than the printed chart enlarges the text, up to this much. */
const MOST_SCALE = 1.5;
const COLUMNS = 500;

type Outline = readonly (readonly [step: number, depth: number])[];
const outlines = new WeakMap<Timeline, { last: number; outline: Outline }>();

/** The least and the greatest depth in each column, which is all of a million steps that can be seen. */
function outlineOf(timeline: Timeline): Outline {
  const { last } = timeline;
  const kept = outlines.get(timeline);
  if (kept?.last === last) return kept.outline;
  const stride = Math.ceil((last + 1) / COLUMNS);
  const outline: [number, number][] = [];
  for (let first = 0; first <= last; first += stride) {
    let [least, greatest] = [Infinity, 0];
    for (let step = first; step <= Math.min(last, first + stride - 1); step += 1) {
      least = Math.min(least, timeline.depthAt(step));
      greatest = Math.max(greatest, timeline.depthAt(step));
    }
    outline.push([first, least], [first, greatest]);
  }
  outlines.set(timeline, { last, outline });
  return outline;
}

/** Depth over time. A click seeks. */
export function depthFigure(
  timeline: Timeline,
  step: number,
  theme: Theme,
  room = PRINTED,
  hidesFuture = false,
): Figure {
  const outline = outlineOf(timeline);
  const greatest = Math.max(...outline.map(([, depth]) => depth));
  const fit = Math.min(room.width / PRINTED.width, room.height / PRINTED.height);
  const scale = Math.max(1, Math.min(MOST_SCALE, fit));
  const [width, height] = [Math.floor(room.width / scale), Math.floor(room.height / scale)];
  const left = Math.max(56, Math.ceil(textWidth(withCommas(greatest))) + 24);
  const [right, bottom] = [width - 36, height - 58];
  const x = scaleLinear([0, timeline.last || 1], [left, right]).clamp(true);
  const y = scaleLinear([0, greatest || 1], [bottom, TOP]).nice();
  const marker = { x: rounded(x(step)), y: rounded(y(timeline.depthAt(step))) };
  const whole = (ticks: number[]): number[] => ticks.filter(Number.isInteger);
  const curve =
    line<Outline[number]>(
      ([at]) => x(at),
      ([, depth]) => y(depth),
    ).digits(1)(hidesFuture ? outline.filter(([at]) => at <= step) : outline) ?? '';
  return {
    title: `Depth over time, at step ${withCommas(step)}`,
    description: `The depth is ${timeline.depthAt(step)} now, and at most ${withCommas(greatest)} in ${withCommas(timeline.last)} steps.`,
    width,
    height,
    scales: [1, MOST_SCALE],
    smallestText: SMALL_FONT_SIZE,
    focus: { x: marker.x - 20, y: marker.y - 20, width: 40, height: 40 },
    actionAt: (point) => ({ type: 'seek', step: Math.round(x.invert(point.x)) }),
    draw: () => ({
      shapes: [
        path(
          whole(y.ticks(5))
            .map((depth) => `M${left} ${rounded(y(depth))}H${right}`)
            .join(''),
          { stroke: theme.rule },
        ),
        path(`${curve}V${bottom}H${left}Z`, { fill: theme.accentWash }),
        path(curve, { stroke: theme.accent, 'stroke-width': 2, 'stroke-linejoin': 'round' }),
        group(
          [
            text({ x: left - 8, y: TOP - 18 }, 'depth', {}),
            ...whole(y.ticks(5)).map((depth) =>
              text({ x: left - 8, y: y(depth) + 5 }, withCommas(depth), {}),
            ),
          ],
          { fill: theme.ink, 'text-anchor': 'end' },
        ),
        group(
          [
            text({ x: (left + right) / 2, y: height - 10 }, 'step', {}),
            ...whole(x.ticks(width / 150)).map((at) =>
              text({ x: x(at), y: bottom + 22 }, withCommas(at), {}),
            ),
          ],
          { fill: theme.ink, 'text-anchor': 'middle' },
        ),
        keyed(
          'cursor',
          rect({ x: marker.x - 1, y: TOP, width: 2, height: bottom - TOP }, { fill: theme.lit }),
        ),
        keyed('marker', circle(marker, 7, { fill: theme.lit })),
      ],
    }),
  };
}
