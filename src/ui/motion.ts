import { easeCubicOut, interpolateString, select } from 'd3';
import type { Attributes, Entrance } from '../diagrams/drawing/shape.ts';

const DURATION = 220;
/** Steps closer together than this, in milliseconds, are fast play. */
const LEAST_PAUSE = 180;
const SLIDE = 16;
const GLIDING = ['transform', 'x', 'y', 'cx', 'cy', 'width', 'height'];

/** Poses an element at a share of its way, from 0 to 1. */
type Pose = (share: number) => void;

/** How a view got to its step: one step at leisure, one in haste, or from further away. */
export type Move = 'step' | 'rush' | 'jump';

/** Tells how each step of a view follows the one before. */
export class Pace {
  private step: number | undefined;
  private time = -Infinity;

  moveTo(step: number | undefined): Move {
    const now = performance.now();
    const [distance, pause] = [Math.abs((step ?? NaN) - (this.step ?? NaN)), now - this.time];
    if (distance === 0) return 'rush';
    [this.step, this.time] = [step, now];
    if (distance !== 1) return 'jump';
    const isCalm = pause >= LEAST_PAUSE && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    return isCalm ? 'step' : 'rush';
  }
}

/** Runs a transition, which ends in its last pose even when it is cut short. */
function play(element: Element, name: string, pose: Pose, tidy?: () => void): void {
  pose(0);
  select(element)
    .attr('data-moving', '')
    .transition(name)
    .duration(DURATION)
    .ease(easeCubicOut)
    .tween(name, () => pose)
    .on('end interrupt cancel', () => {
      pose(1);
      element.removeAttribute('data-moving');
      tidy?.();
    });
}

/** Ends all motion inside an element at once, so that a step never waits for the one before. */
export function settle(root: Element): void {
  select(root).selectAll('[data-moving]').interrupt('glide').interrupt('entrance');
}

export function glide(element: Element, from: Attributes, to: Attributes): void {
  const ways = GLIDING.filter(
    (name) => from[name] !== to[name] && from[name] !== undefined && to[name] !== undefined,
  ).map((name) => ({ name, at: interpolateString(String(from[name]), String(to[name])) }));
  if (ways.length === 0) return;
  play(element, 'glide', (share) => {
    for (const { name, at } of ways) element.setAttribute(name, at(share));
  });
}

export function arrive(element: SVGElement, entrance: Entrance): void {
  play(element, 'entrance', POSES[entrance](element), () => unpose(element));
}

export function leave(element: SVGElement, entrance: Entrance): void {
  const pose = POSES[entrance](element);
  play(
    element,
    'entrance',
    (share) => pose(1 - share),
    () => element.remove(),
  );
}

/** Entrances set styles only, so that the attributes are always those of the step. */
const POSES: Readonly<Record<Entrance, (element: SVGElement) => Pose>> = {
  fade: (element) => (share) => void select(element).style('opacity', share),
  slide: (element) => (share) =>
    void select(element)
      .style('opacity', share)
      .style('translate', `0 ${(share - 1) * SLIDE}px`),
  grow(element) {
    const [line, head] = element.querySelectorAll('path');
    if (!line || !head) return POSES.fade(element);
    const length = line.getTotalLength();
    const tip = line.getPointAtLength(length);
    const [dash = length, gap = 0] =
      line.getAttribute('stroke-dasharray')?.split(' ').map(Number) ?? [];
    return (share) => {
      const drawn = share * length;
      const dashes = `${dash} ${gap} `.repeat(Math.floor(drawn / (dash + gap || 1)));
      const last = Math.min(dash, drawn % (dash + gap || 1));
      const { x, y } = line.getPointAtLength(drawn);
      select(line).style('stroke-dasharray', `${dashes}${last} ${length}`);
      select(head).style('translate', `${x - tip.x}px ${y - tip.y}px`);
    };
  },
};

function unpose(element: SVGElement): void {
  select(element).attr('style', null).selectChildren('path').attr('style', null);
}
