import type { ChartPosition } from '../../timeline/step-source.ts';
import type { Moment } from '../../timeline/timeline.ts';
import type { Painter, Scene } from '../view.ts';
import type { Pen } from './draw.ts';
import { statechartFigure } from './figure.ts';
import { layOutChart } from './layout.ts';
import type { Chart } from './model.ts';
import { chartPages } from './pages.ts';

export async function chartPainter<Context>(
  chart: Chart,
  positionAt: (moment: Moment<Context>) => ChartPosition,
): Promise<Painter<Context>> {
  const layout = await layOutChart(chart);
  const penOf = ({ moment, theme }: Scene<Context>): Pen & { step: number } => ({
    position: positionAt(moment),
    step: moment.step,
    theme,
  });
  return {
    figure: (scene) => statechartFigure(chart, layout, penOf(scene)),
    pages: (scene, room) => chartPages(chart, room, penOf(scene)),
  };
}
