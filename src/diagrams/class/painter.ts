import { once } from '../drawing/once.ts';
import type { Painter, Scene } from '../view.ts';
import { activityAt } from './activity.ts';
import { fullBox } from './box.ts';
import type { Pen } from './draw.ts';
import { classFigure } from './figure.ts';
import { layOutInFull } from './layout.ts';
import type { ClassModel } from './model.ts';
import { classPages } from './pages.ts';

export async function classPainter(model: ClassModel): Promise<Painter> {
  const full = await once(model, 'full', () => layOutInFull(model));
  const penOf = ({ timeline, moment: { step }, theme }: Scene): Pen & { step: number } => ({
    activity: activityAt(model, timeline, step),
    step,
    theme,
  });
  return {
    figure: (scene) => classFigure(model, full, fullBox, penOf(scene)),
    pages: (scene, room) => classPages(model, room, penOf(scene)),
  };
}
