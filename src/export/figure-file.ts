import { LIGHT } from '../diagrams/drawing/theme.ts';
import type { Folding } from '../diagrams/sequence/figure.ts';
import type { View } from '../diagrams/view.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { svgOf } from './svg.ts';

export interface FigureFile {
  readonly svg: string;
  /** Set where the figure had to leave something out. */
  readonly warning: string | undefined;
}

/** One view of one step as a file. The page and the command line both call this. */
export async function figureFile(
  view: View,
  timeline: Timeline,
  step: number,
  folding: Folding,
): Promise<FigureFile> {
  const moment = timeline.momentAt(step);
  const painter = await view.prepare(timeline);
  const figure = painter.figure({
    timeline,
    moment,
    theme: LIGHT,
    medium: 'print',
    folding,
    flagged: [],
  });
  return { svg: svgOf(figure, LIGHT), warning: figure.warning };
}
