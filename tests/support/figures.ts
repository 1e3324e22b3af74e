import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import type { View } from '../../src/diagrams/view.ts';
import { svgOf } from '../../src/export/svg.ts';
import type { Timeline } from '../../src/timeline/timeline.ts';

export async function drawnSvg(view: View, timeline: Timeline, step: number) {
  const scene = {
    timeline,
    moment: timeline.momentAt(step),
    theme: LIGHT,
    folding: { folded: true },
    flagged: [],
  };
  return svgOf((await view.prepare(timeline)).figure({ ...scene, medium: 'print' }), LIGHT);
}
