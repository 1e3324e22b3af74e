import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { stopsAt } from '../../../machines/playback/breakpoints.ts';
import type { Action } from '../../diagrams/drawing/shape.ts';
import { actions } from '../actions.ts';
import { notify } from '../notices.tsx';
import { currentSession, cursorOf } from '../session.ts';

/** Open panels that hear of a click on a square. One that returns `true` has used the click up. */
export const squareClicks = new Set<(square: Square) => boolean>();

/** Moves to the next step that arrives at a square, going round from the start if need be. */
export function seekSquare(square: Square): void {
  const session = currentSession();
  const { track } = session;
  const cursor = cursorOf(session);
  const wanted = [{ kind: 'square', square }] as const;
  for (let ahead = 1; ahead <= track.last + 1; ahead += 1) {
    const step = (cursor + ahead) % (track.last + 1);
    if (stopsAt(track, wanted, step)) return actions.seek(step);
  }
  notify(`No step ${track.recording ? 'so far ' : ''}is about ${squareName(square)}.`);
}

/** Does what a click on a figure asks for. Folding belongs to the diagram's own panel. */
export function perform(action: Action, alternate: boolean): void {
  if (action.type === 'seek') actions.seek(action.step);
  if (action.type === 'send') actions.send(action.line);
  if (action.type !== 'square') return;
  if (!alternate) {
    if (![...squareClicks].some((listener) => listener(action.square))) seekSquare(action.square);
    return;
  }
  currentSession().playback.send({
    type: 'TOGGLE_BREAKPOINT',
    breakpoint: { kind: 'square', square: action.square },
  });
}
