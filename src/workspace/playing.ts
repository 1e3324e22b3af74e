import type { PlaybackEvent } from '../../machines/playback/machine.ts';
import type { Workspace } from './context.ts';
import { keepBreakpoints } from './run/breakpoints.ts';
import { keep, settingIn } from './storage/shelves.ts';

/** What playback must be told of a change to the workspace. */
export function playbackEvents(before: Workspace, after: Workspace): PlaybackEvent[] {
  const { session, screen, shelves } = after;
  const speed = settingIn(shelves, 'speed');
  const events: PlaybackEvent[] = [];
  if (speed !== settingIn(before.shelves, 'speed')) events.push({ type: 'SPEED', speed });
  if (!session) return events;
  const { track, aim, breakpoints } = session;
  if (track !== before.session?.track) events.push({ type: 'LOAD', track, breakpoints, ...aim });
  else if (aim !== before.session.aim) events.push({ type: 'SEEK', ...aim });
  if (screen !== 'run' && before.screen === 'run') events.push({ type: 'PAUSE' });
  return events;
}

/** Keeps the speed and the breakpoints that the user has given playback. */
export function hearPlayback(before: Workspace): Workspace {
  const { session, shelves, playback } = before;
  const { track, speed, breakpoints } = playback.getSnapshot().context;
  if (track !== session?.track) return before;
  const workspace =
    speed === settingIn(shelves, 'speed')
      ? before
      : keep(before, { kind: 'setting', id: 'speed', item: speed });
  if (breakpoints === session.breakpoints) return workspace;
  const kept = keepBreakpoints(workspace, session.shown, breakpoints);
  return { ...kept, session: { ...session, breakpoints } };
}
