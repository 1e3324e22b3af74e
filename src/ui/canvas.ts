import type { Figure } from '../diagrams/drawing/figure.ts';
import { group } from '../diagrams/drawing/shape.ts';
import type { Point, Size } from '../diagrams/drawing/shape.ts';
import { legible } from '../diagrams/drawing/survey.ts';
import { windowOf } from './camera.ts';
import type { Camera } from './camera.ts';
import { joinShapes } from './join-shapes.ts';
import { settle } from './motion.ts';
import type { Move } from './motion.ts';
import { leastText } from './room.ts';

/** Text is left out under this share of the least size that a figure opens at: 9 px of 14. */
const LEGIBLE_SHARE = 9 / 14;

/** Draws figures in an SVG element, as a camera sees them. */
export class Canvas {
  private readonly svg: SVGSVGElement;
  private origin: Point = { x: 0, y: 0 };

  constructor(svg: SVGSVGElement) {
    this.svg = svg;
  }

  draw(figure: Figure, camera: Camera, size: Size, move: Move): void {
    const { x, y, k } = camera;
    const drawing = figure.draw(windowOf(camera, size), this.origin);
    const { shapes, pinned = [], origin = { x: 0, y: 0 } } = drawing;
    // Shapes cannot glide between places that are measured from two origins.
    const isShifted = origin.x !== this.origin.x || origin.y !== this.origin.y;
    this.origin = origin;
    const view = `translate(${x + origin.x * k} ${y + origin.y * k}) scale(${k})`;
    // The layers have keys, so the camera glides like any shape.
    const layers = [
      { ...group(shapes, { transform: view }), key: 'figure' },
      { ...group(pinned, { transform: `translate(${x} 0) scale(${k})` }), key: 'pinned' },
    ];
    settle(this.svg);
    joinShapes(
      this.svg,
      legible(layers, LEGIBLE_SHARE * leastText()),
      isShifted && move === 'step' ? 'rush' : move,
    );
  }

  close(): void {
    settle(this.svg);
    joinShapes(this.svg, []);
  }
}
