import { listed, withCommas } from '../../../machines/kit/words.ts';
import type { Figure } from '../drawing/figure.ts';
import { FONT_SIZE } from '../drawing/font.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { group } from '../drawing/shape.ts';
import type { ClassBox } from './box.ts';
import { drawClass, drawRelation } from './draw.ts';
import type { Pen } from './draw.ts';
import { routeOf } from './layout.ts';
import type { ClassInfo, ClassModel } from './model.ts';

export function classFigure(
  model: ClassModel,
  layout: GraphLayout,
  boxOf: (info: ClassInfo) => ClassBox,
  pen: Pen,
): Figure {
  const { running, subject } = pen.activity;
  const now = running ? ` ${running.owner}.${running.operation} is running.` : '';
  const focus = subject === undefined ? undefined : layout.boxOf(subject);
  return {
    title: `Class diagram at step ${withCommas(pen.step)}`,
    description: `The classes ${listed(model.classes.map(({ name }) => name))}.${now}`,
    width: layout.width,
    height: layout.height,
    focus,
    heart: focus && { ...focus, height: 0 },
    scales: [0.7, 1.6],
    smallestText: FONT_SIZE,
    draw: () => ({
      shapes: [
        group(
          model.relations.map((relation, index) =>
            drawRelation(relation, routeOf(relation, index, layout), pen.theme),
          ),
        ),
        ...model.classes.map((info) => drawClass(boxOf(info), layout.boxOf(info.name), pen)),
      ],
    }),
  };
}
