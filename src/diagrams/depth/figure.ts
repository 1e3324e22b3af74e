import { line, scaleLinear } from 'd3';
import { withCommas } from '../../../machines/kit/words.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Figure } from '../drawing/figure.ts';
import { circle, group, path, rounded, text } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [600, 400, 64, 34, 570, 346];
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
export function depthFigure(timeline: Timeline, step: number, theme: Theme): Figure {
  const outline = outlineOf(timeline);
  const greatest = Math.max(...outline.map(([, depth]) => depth));
  const x = scaleLinear([0, timeline.last || 1], [LEFT, RIGHT]).clamp(true);
  const y = scaleLinear([0, greatest || 1], [BOTTOM, TOP]).nice();
  const whole = (ticks: number[]): number[] => ticks.filter(Number.isInteger);
  const curve =
    line<Outline[number]>(
      ([at]) => x(at),
      ([, depth]) => y(depth),
    ).digits(1)(outline) ?? '';
  return {
    title: `Depth over time, at step ${withCommas(step)}`,
    description: `The depth is ${timeline.depthAt(step)} now, and at most ${withCommas(greatest)} in ${withCommas(timeline.last)} steps.`,
    width: WIDTH,
    height: HEIGHT,
    scales: [0.3, 1.6],
    actionAt: (point) => ({ type: 'seek', step: Math.round(x.invert(point.x)) }),
    draw: () => ({
      shapes: [
        path(
          whole(y.ticks(5))
            .map((depth) => `M${LEFT} ${rounded(y(depth))}H${RIGHT}`)
            .join(''),
          { stroke: theme.rule },
        ),
        path(`${curve}V${BOTTOM}H${LEFT}Z`, { fill: theme.accentWash }),
        path(curve, { stroke: theme.accent, 'stroke-width': 2, 'stroke-linejoin': 'round' }),
        group(
          [
            text({ x: LEFT - 8, y: TOP - 18 }, 'depth', {}),
            ...whole(y.ticks(5)).map((depth) =>
              text({ x: LEFT - 8, y: y(depth) + 5 }, withCommas(depth), {}),
            ),
          ],
          { fill: theme.ink, 'text-anchor': 'end' },
        ),
        group(
          [
            text({ x: (LEFT + RIGHT) / 2, y: HEIGHT - 10 }, 'step', {}),
            ...whole(x.ticks(4)).map((at) =>
              text({ x: x(at), y: BOTTOM + 22 }, withCommas(at), {}),
            ),
          ],
          { fill: theme.ink, 'text-anchor': 'middle' },
        ),
        path(`M${rounded(x(step))} ${TOP}V${BOTTOM}`, { stroke: theme.lit, 'stroke-width': 2 }),
        circle({ x: x(step), y: y(timeline.depthAt(step)) }, 6, { fill: theme.lit }),
      ],
    }),
  };
}
