import { pointer, select, zoom, zoomIdentity } from 'd3';
import type { D3ZoomEvent, ZoomTransform } from 'd3';
import type { Figure } from '../diagrams/drawing/figure.ts';
import type { Action, Box, Point, Size } from '../diagrams/drawing/shape.ts';
import { overlap } from '../diagrams/drawing/survey.ts';
import { confined, following, leastScale, onScreen, readingScale, windowOf } from './camera.ts';
import type { Camera } from './camera.ts';
import { Canvas } from './canvas.ts';
import { clearestCorner } from './corners.ts';
import { actionOf } from './join-shapes.ts';
import type { Move } from './motion.ts';
import { Overview } from './overview.ts';
import { leastText } from './room.ts';

/** The figure's own element, and those that float over it. */
export interface Parts {
  readonly svg: SVGSVGElement;
  readonly overview: SVGSVGElement;
  readonly tools: HTMLElement;
}

/** The size of each button over a figure, with its gap, as the style sheet has it. */
const TOOL: Size = { width: 33, height: 28 };
const MOST_SCALE = 5;
const NO_SIZE: Size = { width: 0, height: 0 };
const transformOf = ({ x, y, k }: Camera): ZoomTransform => zoomIdentity.translate(x, y).scale(k);

/** Shows a figure in an SVG element, which pans and zooms and follows the figure's focus. */
export class Viewport {
  private readonly svg: SVGSVGElement;
  private readonly tools: HTMLElement;
  private readonly canvas: Canvas;
  private readonly overview: Overview;
  private readonly behaviour = zoom<SVGSVGElement, unknown>();
  private figure: Figure | undefined;
  private size = NO_SIZE;
  private toolBox: Box = { x: 0, y: 0, ...TOOL };
  /** How the next drawing follows the last. Panning and zooming draw at once. */
  private move: Move = 'rush';
  private camera: Camera = { x: 0, y: 0, k: 1 };
  /** Once the user has zoomed, the scale is theirs until they ask to fit again. */
  private zoomed = false;

  constructor({ svg, overview, tools }: Parts) {
    this.svg = svg;
    this.tools = tools;
    this.canvas = new Canvas(svg);
    this.overview = new Overview(overview, (shares) => this.centreOn(shares));
    this.behaviour
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .clickDistance(4)
      .filter((event: Event) => this.isGesture(event))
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
    select(svg).on('pointermove.tip', (event: PointerEvent) => this.showTip(event));
  }

  /** `move` is given when the view should go to the figure's focus. */
  show(figure: Figure, size: Size, move?: Move): void {
    const present = size === this.size ? this.camera.k : undefined;
    [this.figure, this.size] = [figure, size];
    const k = this.zoomed ? this.camera.k : readingScale(figure, size, leastText(), present);
    this.behaviour.scaleExtent([Math.min(k, leastScale(figure, size)), MOST_SCALE]);
    const camera = (move ? following : confined)({ ...this.camera, k }, figure, size);
    if (move) this.placeTools(camera);
    this.move = move ?? 'rush';
    this.behaviour.transform(select(this.svg), transformOf(camera));
    this.move = 'rush';
  }

  fit(): void {
    this.zoomed = false;
    const { figure, size } = this;
    this.size = NO_SIZE;
    if (figure) this.show(figure, size, 'rush');
  }

  /** Zooms about the focus if that is in sight, so that it stays there. */
  zoomBy(factor: number): void {
    this.zoomed = true;
    const [focus] = this.focusOnScreen(this.camera);
    const isInSight = focus && overlap(focus, { x: 0, y: 0, ...this.size }) > 0;
    const centre: [number, number] | undefined = isInSight
      ? [focus.x + focus.width / 2, focus.y + focus.height / 2]
      : undefined;
    this.behaviour.scaleBy(select(this.svg), factor, centre);
  }

  panBy(across: number, down: number): void {
    this.behaviour.translateBy(select(this.svg), -across / this.camera.k, -down / this.camera.k);
  }

  actionAt(event: MouseEvent): Action | undefined {
    return actionOf(event.target as Element) ?? this.figure?.actionAt?.(this.pointOf(event));
  }

  close(): void {
    select(this.svg).on('.zoom .scroll .tip', null);
    this.canvas.close();
  }

  private pointOf(event: MouseEvent): Point {
    const [x, y] = transformOf(this.camera).invert(pointer(event, this.svg));
    return { x, y };
  }

  /** Only an HTML element can have a title as an attribute. */
  private showTip(event: PointerEvent): void {
    select(this.svg.parentElement).attr('title', this.figure?.tipAt?.(this.pointOf(event)) ?? null);
  }

  /** One finger is left to scroll the page, and the plain wheel to scroll a long figure. */
  private isGesture(event: Event): boolean {
    if (event instanceof WheelEvent) return !this.figure?.scrolls || event.ctrlKey;
    return event instanceof MouseEvent ? !event.button : (event as TouchEvent).touches.length > 1;
  }

  private centreOn(shares: Partial<Point>): void {
    if (!this.figure) return;
    const { x, y, width, height } = windowOf(this.camera, this.size);
    this.behaviour.translateTo(
      select(this.svg),
      shares.x === undefined ? x + width / 2 : shares.x * this.figure.width,
      shares.y === undefined ? y + height / 2 : shares.y * this.figure.height,
    );
  }

  private focusOnScreen(camera: Camera): Box[] {
    return this.figure?.focus ? [onScreen(this.figure.focus, camera)] : [];
  }

  /** They move only with the step, and so never from under the pointer that is zooming. */
  private placeTools(camera: Camera): void {
    const size = { ...TOOL, width: TOOL.width * this.tools.childElementCount };
    this.toolBox = clearestCorner(size, this.size, this.focusOnScreen(camera));
    select(this.tools).style('left', `${this.toolBox.x}px`).style('top', `${this.toolBox.y}px`);
  }

  private scroll(event: WheelEvent): void {
    if (!this.figure?.scrolls || event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    this.panBy(event.deltaX * pixels, event.deltaY * pixels);
  }

  private draw(): void {
    if (!this.figure) return;
    const { figure, camera, size } = this;
    this.canvas.draw(figure, camera, size, this.move);
    this.overview.draw(figure, camera, size, [...this.focusOnScreen(camera), this.toolBox]);
  }
}
