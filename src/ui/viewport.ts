import { pointer, select, zoom, zoomIdentity } from 'd3';
import type { D3ZoomEvent, ZoomTransform } from 'd3';
import type { Figure } from '../diagrams/drawing/figure.ts';
import type { Action, Size } from '../diagrams/drawing/shape.ts';
import { confined, following, leastScale, readingScale, windowOf } from './camera.ts';
import type { Camera } from './camera.ts';
import { actionOf, joinShapes } from './join-shapes.ts';
import { leastText } from './room.ts';

const MOST_SCALE = 5;
const transformOf = ({ x, y, k }: Camera): ZoomTransform => zoomIdentity.translate(x, y).scale(k);

/** Shows a figure in an SVG element, which pans and zooms and follows the figure's focus. */
export class Viewport {
  private readonly svg: SVGSVGElement;
  private readonly layer: SVGGElement;
  private readonly behaviour = zoom<SVGSVGElement, unknown>();
  private readonly observer: ResizeObserver;
  private figure: Figure | undefined;
  private size: Size;
  private camera: Camera = { x: 0, y: 0, k: 1 };
  /** Once the user has zoomed, the scale is theirs until they ask to fit again. */
  private zoomed = false;

  constructor(svg: SVGSVGElement) {
    this.svg = svg;
    this.layer = select(svg).append('g').node() as SVGGElement;
    this.size = svg.getBoundingClientRect();
    this.behaviour
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .clickDistance(4)
      .filter((event: WheelEvent) =>
        event.type === 'wheel' ? !this.figure?.scrolls || event.ctrlKey : !event.button,
      )
      .constrain((camera) =>
        this.figure ? transformOf(confined(camera, this.figure, this.size)) : camera,
      )
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        this.zoomed ||= !!sourceEvent && transform.k !== this.camera.k;
        this.camera = transform;
        this.draw();
      });
    select(svg).call(this.behaviour).on('dblclick.zoom', null);
    select(svg).on('wheel.scroll', (event: WheelEvent) => this.scroll(event), { passive: false });
    this.observer = new ResizeObserver(() => {
      this.size = svg.getBoundingClientRect();
      if (this.figure) this.show(this.figure, true);
    });
    this.observer.observe(svg);
  }

  show(figure: Figure, follow: boolean): void {
    this.figure = figure;
    const { size } = this;
    if (size.width === 0 || size.height === 0) return;
    this.behaviour.scaleExtent([leastScale(figure, size), MOST_SCALE]);
    const k = this.zoomed
      ? Math.max(this.camera.k, leastScale(figure, size))
      : readingScale(figure, size, leastText());
    const camera = (follow ? following : confined)({ ...this.camera, k }, figure, size);
    this.behaviour.transform(select(this.svg), transformOf(camera));
  }

  fit(): void {
    this.zoomed = false;
    if (this.figure) this.show(this.figure, true);
  }

  zoomBy(factor: number): void {
    this.zoomed = true;
    this.behaviour.scaleBy(select(this.svg), factor);
  }

  panBy(across: number, down: number): void {
    this.behaviour.translateBy(select(this.svg), -across / this.camera.k, -down / this.camera.k);
  }

  actionAt(event: MouseEvent): Action | undefined {
    const [x, y] = transformOf(this.camera).invert(pointer(event, this.svg));
    return actionOf(event.target as Element) ?? this.figure?.actionAt?.({ x, y });
  }

  close(): void {
    this.observer.disconnect();
    select(this.svg).on('.zoom .scroll', null);
    this.layer.remove();
  }

  private scroll(event: WheelEvent): void {
    if (!this.figure?.scrolls || event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    this.panBy(event.deltaX * pixels, event.deltaY * pixels);
  }

  private draw(): void {
    if (!this.figure) return;
    const { x, y, k } = this.camera;
    const { shapes, origin = { x: 0, y: 0 } } = this.figure.draw(windowOf(this.camera, this.size));
    this.layer.setAttribute(
      'transform',
      `translate(${x + origin.x * k} ${y + origin.y * k}) scale(${k})`,
    );
    joinShapes(this.layer, shapes);
  }
}
