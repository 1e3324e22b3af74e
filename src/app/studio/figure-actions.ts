import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { stopsAt } from '../../../machines/playback/breakpoints.ts';
import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import type { Track } from '../../../machines/playback/track.ts';
import type { Action } from '../../diagrams/drawing/shape.ts';
import { cursorOf } from '../../workspace/context.ts';
import { actions } from '../actions.ts';
import { notify } from '../notices.tsx';
import { currentSession, workspace } from '../workspace.ts';

/** Open panels that hear of a click on a square. One that returns `true` has used the click up. */
export const squareClicks = new Set<(square: Square) => boolean>();

/** Moves to the next step that arrives at a square, going round from the start if need be. */
function seekSquare(square: Square, track: Track): void {
  const cursor = Math.min(cursorOf(workspace()), track.last);
  const wanted = [{ kind: 'square', square }] as const;
  for (let ahead = 1; ahead <= track.last + 1; ahead += 1) {
    const step = (cursor + ahead) % (track.last + 1);
    if (stopsAt(track, wanted, step)) return actions.seek(step);
  }
  notify(`No step ${track.recording ? 'so far ' : ''}is about ${squareName(square)}.`);
}

/** Does what a click on a figure of a run asks for. Folding belongs to the diagram's own panel. */
export function perform(
  action: Action,
  alternate: boolean,
  timeline = currentSession().shown.timeline,
): void {
  const toggle = (breakpoint: Breakpoint): void =>
    currentSession().playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
  if (action.type === 'seek') {
    if (alternate && action.watch) toggle({ kind: 'watch', ...action.watch });
    else actions.seek(action.step);
  }
  if (action.type === 'send') actions.send(action.line);
  if (action.type !== 'square') return;
  if (!alternate) {
    const isUsedUp = [...squareClicks].some((listener) => listener(action.square));
    if (!isUsedUp) seekSquare(action.square, timeline);
    return;
  }
  toggle({ kind: 'square', square: action.square });
}
