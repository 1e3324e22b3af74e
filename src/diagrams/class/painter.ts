import { fits } from '../drawing/boxes.ts';
import type { Figure } from '../drawing/figure.ts';
import { once } from '../drawing/once.ts';
import { roomForText, trimmed } from '../drawing/room.ts';
import type { Painter, Scene } from '../view.ts';
import { activityAt } from './activity.ts';
import { foldedBox, fullBox } from './box.ts';
import { closeUp } from './close-up.ts';
import type { Pen } from './draw.ts';
import { classFigure } from './figure.ts';
import { layOutInFull } from './layout.ts';
import { classNamed } from './model.ts';
import type { ClassModel } from './model.ts';
import { outlinesOf } from './outlines.ts';
import type { Outline } from './outlines.ts';
import { classPages } from './pages.ts';

const CLOSE_UP = { width: 640, height: 480 };

/**
 * A panel shows the most that it can hold: every member, or every class folded, or one class with
 * its neighbours. The room alone decides which, so that the picture does not change its kind in a run.
 */
export async function classPainter(model: ClassModel): Promise<Painter> {
  const full = await once(model, 'full', () => layOutInFull(model));
  const outlines = await once(model, 'outlines', () => outlinesOf(model));
  const flattest = outlines.reduce((best, one) =>
    one.layout.height < best.layout.height ? one : best,
  );
  const penOf = ({ timeline, moment: { step }, theme }: Scene): Pen => ({
    activity: activityAt(model, timeline, step),
    step,
    theme,
  });
  return {
    figure(scene) {
      const pen = penOf(scene);
      const unfolded = classFigure(model, full, fullBox, pen);
      const room = scene.room && roomForText(scene.room);
      const { subject } = pen.activity;
      if (!room || fits(full, room) || subject === undefined) return unfolded;
      const outline = outlines.find(({ layout }) => fits(layout, room));
      if (outline) return { ...outlineFigure(outline, pen), unfolded };
      const whole = outlineFigure(flattest, pen);
      const info = classNamed(model, subject);
      return { ...closeUp(model, info, whole, trimmed(room, CLOSE_UP), pen), unfolded };
    },
    pages: (scene, room) => classPages(model, room, penOf(scene)),
  };
}

function outlineFigure({ model, lines, layout }: Outline, pen: Pen): Figure {
  const { open } = pen.activity;
  return classFigure(model, layout, (info) => foldedBox(info, lines, open.get(info.name)), pen);
}
