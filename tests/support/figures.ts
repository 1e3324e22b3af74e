import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import type { View } from '../../src/diagrams/view.ts';
import { printScene } from '../../src/diagrams/view.ts';
import { svgOf } from '../../src/export/svg.ts';
import type { Timeline } from '../../src/timeline/timeline.ts';

export async function drawnSvg(view: View, timeline: Timeline, step: number) {
  const scene = printScene(timeline, timeline.momentAt(step), LIGHT);
  return svgOf((await view.prepare(timeline)).figure(scene), LIGHT);
}
