import { sameSquare, squareName } from '../kit/square.ts';
import type { Square } from '../kit/square.ts';
import type { Track, Watch } from './track.ts';

export type Breakpoint =
  | { readonly kind: 'line'; readonly line: string }
  | { readonly kind: 'square'; readonly square: Square }
  | { readonly kind: 'depth'; readonly depth: number }
  | ({ readonly kind: 'watch' } & Watch);

export const watchKey = ({ owner, serial, key }: Omit<Watch, 'label'>): string =>
  `watch ${JSON.stringify([owner, serial, key])}`;

/** Two breakpoints with one key are the same breakpoint. */
export function breakpointKey(breakpoint: Breakpoint): string {
  switch (breakpoint.kind) {
    case 'line':
      return `line ${breakpoint.line}`;
    case 'square':
      return `square ${squareName(breakpoint.square)}`;
    case 'depth':
      return `depth ${breakpoint.depth}`;
    case 'watch':
      return watchKey(breakpoint);
  }
}

export function toggled(breakpoints: readonly Breakpoint[], one: Breakpoint): Breakpoint[] {
  const others = breakpoints.filter((other) => breakpointKey(other) !== breakpointKey(one));
  return others.length < breakpoints.length ? others : [...others, one];
}

/** A line or a watch stops the run each time. A square or a depth stops it on arrival, not while it stays. */
export function stopsAt(track: Track, breakpoints: readonly Breakpoint[], step: number): boolean {
  return breakpoints.some((breakpoint) => {
    if (step === 0 || !holds(track, breakpoint, step)) return false;
    if (breakpoint.kind === 'line' || breakpoint.kind === 'watch') return true;
    return step === 1 || !holds(track, breakpoint, step - 1);
  });
}

/** Where to mark the slider: the first stop in each of up to `slots` equal stretches of the run. */
export function stopsToMark(
  track: Track,
  breakpoints: readonly Breakpoint[],
  slots: number,
): number[] {
  if (breakpoints.length === 0) return [];
  const stops: number[] = [];
  const stretch = Math.max(1, Math.ceil(track.last / slots));
  for (let step = 1; step <= track.last; step += 1) {
    if (!stopsAt(track, breakpoints, step)) continue;
    stops.push(step);
    step = Math.ceil(step / stretch) * stretch;
  }
  return stops;
}

function holds(track: Track, breakpoint: Breakpoint, step: number): boolean {
  if (breakpoint.kind === 'line') return track.lineAt(step) === breakpoint.line;
  if (breakpoint.kind === 'depth') return track.depthAt(step) === breakpoint.depth;
  if (breakpoint.kind === 'watch') return track.changesAt(step, breakpoint);
  const square = track.squareAt(step);
  return square !== undefined && sameSquare(square, breakpoint.square);
}
