import type { Timeline } from '../../timeline/timeline.ts';
import type { Memory } from '../../trace/memory.ts';
import type { Traced } from '../../trace/trace-source.ts';
import type { Figure } from '../drawing/figure.ts';
import { roomForText } from '../drawing/room.ts';
import type { Size } from '../drawing/shape.ts';
import type { Painter } from '../view.ts';
import { figureOf, lateFigure } from './figure.ts';
import { fittedContents, layOut } from './layout.ts';
import type { Layout } from './layout.ts';
import { pagesOf } from './pages.ts';
import { Plan } from './plan.ts';
import { surveyOf } from './survey.ts';

const PRINTED: Size = { width: 1040, height: 800 };
const UNFOLDED: Size = { width: 1920, height: 1920 };
const LEAST_ROOM: Size = { width: 360, height: 280 };
/** Rooms are rounded down to this, so that dragging a pane makes few plans. */
const ROOM_STEP = 40;
const KEPT_PLANS = 6;

/** Lays out any step of a run for any room. */
export function layouts(timeline: Timeline<Traced>): {
  planFor(room: Size): Plan;
  layoutOf(memory: Memory, room?: Size): Layout;
} {
  const survey = surveyOf(timeline);
  const plans = new Map<string, Plan>();
  const planFor = (room: Size): Plan => {
    const [width, height] = (['width', 'height'] as const).map((side) =>
      Math.max(LEAST_ROOM[side], ROOM_STEP * Math.floor(room[side] / ROOM_STEP)),
    ) as [number, number];
    const key = `${width} ${height}`;
    const plan = plans.get(key) ?? new Plan(survey, { width, height });
    if (plans.size >= KEPT_PLANS && !plans.has(key)) plans.clear();
    plans.set(key, plan);
    return plan;
  };
  const layoutOf = (memory: Memory, room = PRINTED): Layout => {
    const plan = planFor(room);
    return layOut(plan, plan.contentsAt(memory));
  };
  return { planFor, layoutOf };
}

export function memoryPainter(timeline: Timeline<Traced>): Painter<Traced> {
  const all = layouts(timeline);
  return {
    figure(scene) {
      const { memory } = scene.moment.context;
      const stage = scene.isInSeries ? all.planFor(PRINTED).extent : undefined;
      if (!scene.room) return figureOf(all.layoutOf(memory), scene, stage);
      const room = roomForText(scene.room);
      const plan = all.planFor(room);
      const layout = layOut(plan, fittedContents(plan, memory));
      const figure = figureOf(layout, scene, plan.extent, room);
      if (!layout.isFolded) return figure;
      const whole = (): Figure => figureOf(all.layoutOf(memory, UNFOLDED), scene, room, room);
      return { ...figure, unfolded: lateFigure(whole) };
    },
    pages(scene, room) {
      const pages = pagesOf(all.planFor(room), scene.moment.context.memory, room);
      const figures = pages.map((layout, index) => {
        const figure = figureOf(layout, scene);
        const part = pages.length > 1 ? `, part ${index + 1} of ${pages.length}` : '';
        return { ...figure, title: `${figure.title}${part}` };
      });
      return Promise.resolve(figures);
    },
  };
}
