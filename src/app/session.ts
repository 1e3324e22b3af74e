import { createActor } from 'xstate';
import type { Actor } from 'xstate';
import { playbackMachine } from '../../machines/playback/machine.ts';
import type { OpenRun } from '../labs/open-run.ts';
import type { LabPage, PanelProps } from '../ui/lab-page.ts';
import { Store } from '../ui/store.ts';
import { dismiss, report } from './notices.tsx';
import { Recorder } from './recorder.ts';
import { partnerOf } from '../labs/compare.ts';
import type { Against } from '../labs/link.ts';
import { messageOf } from '../ui/message-of.ts';
import { layoutStore } from './layout.ts';

/** The run on the page. */
export interface Shown extends OpenRun {
  readonly page: LabPage;
  readonly source: PanelProps['source'];
  /** Its name among the saved runs. Playing on and painting keep it. */
  readonly work: string;
  /** The runs that were left by choosing differently, the latest last. */
  readonly futures: readonly OpenRun[];
}

export interface Session {
  readonly shown: Shown;
  /** The run that is compared with it. */
  readonly partner: OpenRun | undefined;
  readonly track: Recorder;
  readonly playback: Actor<typeof playbackMachine>;
  /** How far the recording has come. */
  readonly last: number;
  readonly recording: boolean;
}

export const sessionStore = new Store<{ session?: Session }>({});

const PROGRESS_MILLISECONDS = 150;

export function currentSession(): Session {
  const { session } = sessionStore.state;
  if (!session) throw new Error('No run is open.');
  return session;
}

export function cursorOf({ playback }: Session): number {
  return playback.getSnapshot().context.cursor;
}

/** Puts a run on the page, paused at a step. `whenRecorded` is called once all of it is recorded. */
export function show(shown: Shown, step = 0, whenRecorded?: () => void): void {
  dismiss();
  const before = sessionStore.state.session;
  const partner = partnerIfAny(shown, before?.shown);
  const track = new Recorder(
    partner ? [shown.timeline, partner.timeline] : [shown.timeline],
    (error, timeline) =>
      report(
        timeline === shown.timeline ? error : `The second run stops here. ${messageOf(error)}`,
      ),
  );
  track.recordSlice();
  const playback = before?.playback ?? createActor(playbackMachine, { input: { track } }).start();
  const session = { shown, partner, track, playback, last: track.last, recording: track.recording };
  sessionStore.set({ session });
  playback.send({
    type: 'LOAD',
    track,
    step,
    keepBreakpoints: before?.shown.run.input === shown.run.input && before?.shown.lab === shown.lab,
  });
  recordAhead(track, whenRecorded);
}

function partnerIfAny(shown: Shown, before: Shown | undefined): OpenRun | undefined {
  const { against } = layoutStore.state;
  try {
    return against && partnerOf(shown, against);
  } catch (error) {
    layoutStore.set({ against: undefined });
    // Another lab's options are no fault of the user's.
    if (!before || before.lab === shown.lab) report(error);
    return undefined;
  }
}

/** Sets a second run beside the open one, or takes it away. */
export function compare(against: Against | undefined): void {
  const session = currentSession();
  if (against) partnerOf(session.shown, against);
  layoutStore.set({ against });
  show(session.shown, cursorOf(session));
}

/** Tells the page that the run has grown. */
export function noteProgress(): void {
  const session = currentSession();
  sessionStore.set({
    session: { ...session, last: session.track.last, recording: session.track.recording },
  });
}

function recordAhead(track: Recorder, whenRecorded?: () => void, told = performance.now()): void {
  if (sessionStore.state.session?.track !== track) return;
  if (!track.recording) {
    noteProgress();
    return whenRecorded?.();
  }
  const isDue = performance.now() - told > PROGRESS_MILLISECONDS;
  if (isDue) noteProgress();
  setTimeout(() => {
    track.recordSlice();
    recordAhead(track, whenRecorded, isDue ? performance.now() : told);
  });
}
