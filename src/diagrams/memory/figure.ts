import { withCommas } from '../../../machines/kit/words.ts';
import type { Figure } from '../drawing/figure.ts';
import { FONT_SIZE } from '../drawing/font.ts';
import type { Size } from '../drawing/shape.ts';
import type { Scene } from '../view.ts';
import { describe } from './describe.ts';
import { drawLayout } from './draw.ts';
import { focusOf } from './focus.ts';
import type { Layout } from './layout.ts';
import { actionAt, stopsOf, tipAt } from './stops.ts';

/** `stage` is the size that other steps need, and that a screen keeps so that its boxes stay still. */
export function figureOf(layout: Layout, scene: Scene, stage: Size = layout, room = stage): Figure {
  return {
    title: `Memory at step ${withCommas(layout.memory.step)}`,
    description: describe(layout),
    width: Math.max(layout.width, stage.width),
    height: Math.max(layout.height, stage.height),
    focus: focusOf(layout, room),
    scales: [0.5, 1.3],
    hasNoMap: true,
    smallestText: FONT_SIZE,
    stops: () => stopsOf(layout),
    draw: () => ({ shapes: drawLayout(layout, scene) }),
    actionAt: (point) => actionAt(layout, point),
    tipAt: (point) => tipAt(layout, point),
  };
}

/** A figure that is laid out only if it is looked at. */
export function lateFigure(make: () => Figure): Figure {
  let made: Figure | undefined;
  const figure = (): Figure => (made ??= make());
  return new Proxy({} as Figure, {
    get: (_, part): unknown => Reflect.get(figure(), part),
    ownKeys: () => Reflect.ownKeys(figure()),
    getOwnPropertyDescriptor: (_, part) => Reflect.getOwnPropertyDescriptor(figure(), part),
  });
}
