import { group, path, rect, text } from '../../../diagrams/drawing/shape.ts';
import type { MaybeShape, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { MARK_TO_BEAT, SHOT_BANDS } from './marks.ts';
import type { Plot } from './plot.ts';

/** The grade bands as stripes, each with its marks above it. */
export function bands({ area, x }: Plot, theme: Theme): Shape {
  const [least = 0, most = 0] = x.domain();
  const stripes = [...SHOT_BANDS, { below: Infinity, marks: 0 }].flatMap(
    ({ below, marks }, index): MaybeShape[] => {
      const [left, right] = [x(SHOT_BANDS[index - 1]?.below ?? least), x(Math.min(below, most))];
      if (right <= left) return [];
      const box = { x: left, y: area.y - 22, width: right - left, height: area.height + 22 };
      const label = index === 0 ? `${marks} marks` : String(marks);
      // The first band's label ends short of the line of the mark to beat.
      const place =
        index === 0
          ? { x: x(MARK_TO_BEAT) - 6, anchor: 'end' }
          : { x: (left + right) / 2, anchor: 'middle' };
      return [
        rect(box, { fill: index % 2 ? theme.paper : theme.accentWash, 'fill-opacity': 0.6 }),
        box.width > 9 &&
          text({ x: place.x, y: area.y - 6 }, label, { 'text-anchor': place.anchor }),
      ];
    },
  );
  return group(stripes, { fill: theme.ink });
}

export function axes({ area, x, y }: Plot, upwards: string, theme: Theme): Shape {
  const bottom = area.y + area.height;
  const middle = { 'text-anchor': 'middle' };
  const shapes = [
    ...y
      .ticks(4)
      .flatMap((share) => [
        path(`M${area.x} ${y(share).toFixed(1)}h${area.width}`, { stroke: theme.rule }),
        text({ x: area.x - 6, y: y(share) + 5 }, `${share}%`, { 'text-anchor': 'end' }),
      ]),
    ...x
      .ticks(area.width / 70)
      .flatMap((shots) => [
        path(`M${x(shots).toFixed(1)} ${bottom}v5`, { stroke: theme.muted }),
        text({ x: x(shots), y: bottom + 20 }, String(shots), middle),
      ]),
    text({ x: area.x + area.width / 2, y: bottom + 39 }, 'Shots to sink the fleet', middle),
    text({ x: -(area.y + area.height / 2), y: 15 }, upwards, {
      ...middle,
      transform: 'rotate(-90)',
    }),
  ];
  return group(shapes, { fill: theme.muted });
}

/** Its label stands above the plot, where no curve can cross it. */
export function markToBeat({ area, x }: Plot, theme: Theme): Shape {
  const across = x(MARK_TO_BEAT);
  return group([
    path(`M${across.toFixed(1)} ${area.y - 24}v${area.height + 24}`, {
      stroke: theme.ink,
      'stroke-width': 1.5,
      'stroke-dasharray': '5 3',
    }),
    text({ x: across, y: area.y - 28 }, `${MARK_TO_BEAT} to beat`, {
      fill: theme.ink,
      'font-weight': 'bold',
      'text-anchor': 'middle',
    }),
  ]);
}
