import { drag, pointer, select } from 'd3';
import type { D3DragEvent } from 'd3';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { group, outlineOf, path, rect, rounded } from '../diagrams/drawing/shape.ts';
import type { Box, Point, Shape, Size } from '../diagrams/drawing/shape.ts';
import { boxesOf, overlap } from '../diagrams/drawing/survey.ts';
import { onScreen, windowOf } from './camera.ts';
import type { Camera } from './camera.ts';
import { clearestCorner } from './corners.ts';
import { joinShapes } from './join-shapes.ts';

/** The map's longer side, as a share of the panel's shorter one, and its bounds in pixels. */
const MAP_SHARE = 0.24;
const [LEAST_SIDE, MOST_SIDE] = [28, 150];
const RAIL = 6;
const LEAST_THUMB = 8;

/** The whole figure, squeezed into a box of the panel. A rail stands for one direction only. */
interface Gauge extends Box {
  readonly kind: 'map' | 'across' | 'down';
}

/**
 * Shows where the window lies in a figure that does not fit: as a map in a corner that hides
 * nothing of the focus, or else as rails along the edges. Dragging either moves the window.
 */
export class Overview {
  private readonly svg: SVGSVGElement;
  private gauges: Gauge[] = [];
  private landmarks: { figure: Figure; boxes: Box[] } | undefined;
  private held: Gauge | undefined;

  /** `onPoint` hears the shares of the figure's width and height that were pointed at. */
  constructor(svg: SVGSVGElement, onPoint: (shares: Partial<Point>) => void) {
    this.svg = svg;
    const point = (event: D3DragEvent<SVGSVGElement, unknown, unknown>): void => {
      const source = event.sourceEvent as MouseEvent | TouchEvent;
      const [x, y] = pointer('touches' in source ? source.touches[0] : source, svg);
      const near = { x: x - RAIL, y: y - RAIL, width: 2 * RAIL, height: 2 * RAIL };
      const gauge = (this.held ??= this.gauges.find((one) => overlap(one, near) > 0));
      if (!gauge) return;
      onPoint({
        x: gauge.kind === 'down' ? undefined : (x - gauge.x) / gauge.width,
        y: gauge.kind === 'across' ? undefined : (y - gauge.y) / gauge.height,
      });
    };
    select(svg).call(
      drag<SVGSVGElement, unknown>()
        .on('start drag', point)
        .on('end', () => (this.held = undefined)),
    );
  }

  /** `taken` are the parts of the panel that must stay in sight. */
  draw(figure: Figure, camera: Camera, size: Size, taken: readonly Box[]): void {
    if (!this.held) this.gauges = this.place(figure, camera, size, taken);
    const window = windowOf(camera, size);
    joinShapes(
      this.svg,
      this.gauges.map((gauge) => this.drawGauge(gauge, figure, window)),
    );
  }

  private place(figure: Figure, camera: Camera, size: Size, taken: readonly Box[]): Gauge[] {
    const { width, height } = size;
    const rails: Gauge[] = [];
    if (figure.width * camera.k > width + 1)
      rails.push({ kind: 'across', x: 0, y: height - RAIL, width, height: RAIL });
    if (figure.height * camera.k > height + 1)
      rails.push({ kind: 'down', x: width - RAIL, y: 0, width: RAIL, height });
    // A figure that is slow to draw whole would leave a map empty.
    if (rails.length === 0 || figure.scrolls || figure.hasNoMap || figure.widestView) return rails;

    const side = Math.min(MOST_SIDE, MAP_SHARE * Math.min(width, height));
    const scale = side / Math.max(figure.width, figure.height);
    const map = {
      width: Math.max(LEAST_SIDE, figure.width * scale),
      height: Math.max(LEAST_SIDE, figure.height * scale),
    };
    const parts = this.landmarksOf(figure).map((box) => onScreen(box, camera));
    const corner = clearestCorner(map, size, taken, parts);
    return taken.some((box) => overlap(box, corner) > 0) ? rails : [{ ...corner, kind: 'map' }];
  }

  private landmarksOf(figure: Figure): Box[] {
    if (this.landmarks?.figure !== figure) {
      const { width, height } = figure;
      const { shapes, origin = { x: 0, y: 0 } } = figure.draw({ x: 0, y: 0, width, height });
      const isPart = (box: Box): boolean =>
        box.width > 1 && box.width * box.height < (width * height) / 4;
      this.landmarks = { figure, boxes: boxesOf(shapes, origin).filter(isPart) };
    }
    return this.landmarks.boxes;
  }

  private drawGauge(gauge: Gauge, figure: Figure, window: Box): Shape {
    const along = (
      start: number,
      length: number,
      whole: number,
      room: number,
      least: number,
    ): [number, number] => {
      const span = Math.min(room, Math.max(least, (length / whole) * room));
      const first = Math.max(0, Math.min(room - span, (start / whole) * room));
      return [rounded(first), rounded(span)];
    };
    const shrunk = (box: Box, least: number): Box => {
      const [x, width] = along(box.x, box.width, figure.width, gauge.width, least);
      const [y, height] = along(box.y, box.height, figure.height, gauge.height, least);
      return { x, y, width, height };
    };
    const outline = (box: Box): string => outlineOf(shrunk(box, 1));
    const isMap = gauge.kind === 'map';
    return group(
      [
        rect({ ...gauge, x: 0, y: 0 }, { class: 'whole', rx: 3 }),
        isMap && path(this.landmarksOf(figure).map(outline).join(''), { class: 'landmarks' }),
        rect(shrunk(window, isMap ? LEAST_THUMB : 4 * LEAST_THUMB), { class: 'window', rx: 3 }),
      ],
      { class: isMap ? 'map' : 'rail', transform: `translate(${gauge.x} ${gauge.y})` },
    );
  }
}
