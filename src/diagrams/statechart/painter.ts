import type { ChartPosition } from '../../timeline/step-source.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { fits } from '../drawing/boxes.ts';
import { once } from '../drawing/once.ts';
import { roomForText, trimmed } from '../drawing/room.ts';
import type { Painter, Scene } from '../view.ts';
import { closeUp } from './close-up.ts';
import type { Pen } from './draw.ts';
import { statechartFigure } from './figure.ts';
import { layOutChart, stateId } from './layout.ts';
import type { Chart, ChartState } from './model.ts';
import { chartPages } from './pages.ts';
import { unlabelled } from './rewrite.ts';
import { subjectOf } from './ways-out.ts';

/** A larger chart is a miniature in any panel, which needs no layout of its own. */
const MOST_MAPPED_ARROWS = 50;
const CARD_ROOM = 300;

/**
 * A panel shows the chart itself if it fits, and else a map without labels beside the active state's ways out.
 * The room alone decides which, so that the picture does not change its kind in a run.
 */
export async function chartPainter<Context>(
  chart: Chart,
  positionAt: (moment: Moment<Context>) => ChartPosition,
): Promise<Painter<Context>> {
  const layout = await layOutChart(chart);
  const map = await once(chart, 'map', async () => {
    const bare = chart.edges.length > MOST_MAPPED_ARROWS ? chart : unlabelled(chart);
    return { chart: bare, layout: await layOutChart(bare) };
  });
  const penOf = ({ moment, theme }: Scene<Context>): Pen & { step: number } => ({
    position: positionAt(moment),
    isLive: true,
    step: moment.step,
    theme,
  });
  return {
    figure(scene) {
      const pen = penOf(scene);
      const unfolded = statechartFigure(chart, layout, pen);
      const room = scene.room && roomForText(scene.room);
      if (!room || fits(layout, room)) return unfolded;
      // A child machine that has not started shows where it will.
      const state = subjectOf(chart, pen.position) ?? startOf(chart.root);
      const figure = statechartFigure(map.chart, map.layout, pen);
      const here = map.layout.boxOf(stateId(state.key));
      const enough = { width: Math.min(figure.width, 500) + CARD_ROOM, height: 480 };
      const near = closeUp(chart, state, { figure, here }, trimmed(room, enough), pen);
      return { ...near, description: unfolded.description, unfolded };
    },
    pages: (scene, room) => chartPages(chart, room, penOf(scene)),
  };
}

function startOf(state: ChartState): ChartState {
  const first = state.children.find(({ key }) => key === state.initial) ?? state.children[0];
  return first ? startOf(first) : state;
}
