import { partnerOf } from '../../labs/runs/compare.ts';
import type { Against } from '../../labs/runs/link.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { messageOf } from '../../ui/message-of.ts';
import { cursorOf, faultNotice, sessionIn } from '../context.ts';
import type { Session, Workspace } from '../context.ts';
import { breakpointsFor } from './breakpoints.ts';
import { Recorder } from './recorder.ts';
import type { Shown } from './shown.ts';
import { saveForAddress } from './work.ts';

const PROGRESS_MILLISECONDS = 150;

/**
 * Puts a run on the page, paused at a step, with the second run that the layout asks for. A
 * program's is `found` later.
 */
export function place(before: Workspace, shown: Shown, step: number, found?: OpenRun): Workspace {
  let workspace: Workspace = { ...saveForAddress(before, shown), notice: undefined };
  let partner: OpenRun | undefined;
  try {
    const { against } = workspace.layout;
    partner = shown.lab.stage ? found : against && partnerOf(shown, against);
  } catch (error) {
    // Another lab's options are no fault of the user's.
    const isSameLab = (before.session?.shown.lab ?? shown.lab) === shown.lab;
    const notice = isSameLab ? faultNotice(error) : undefined;
    workspace = { ...workspace, notice, layout: { ...workspace.layout, against: undefined } };
  }
  const track = new Recorder(partner ? [shown.timeline, partner.timeline] : [shown.timeline]);
  track.recordSlice();
  const session: Session = {
    shown,
    partner,
    track,
    playback: workspace.playback,
    aim: { step },
    breakpoints: breakpointsFor(workspace.shelves, shown),
    last: 0,
    recording: true,
    toldAt: 0,
    toldFault: undefined,
  };
  return noteProgress({ ...workspace, session });
}

/** Changes what is known of the open run, whose steps so far stay as they are. */
export function amend(workspace: Workspace, shown: Shown, step?: number): Workspace {
  const session = sessionIn(workspace);
  const aim = step === undefined ? session.aim : { step };
  return { ...workspace, session: { ...session, shown, aim } };
}

/** Sets a second run beside the open one, or takes it away. */
export function compare(workspace: Workspace, against: Against | undefined): Workspace {
  const { shown } = sessionIn(workspace);
  // Throws for a bad option, before anything has changed.
  if (against && !shown.lab.stage) partnerOf(shown, against);
  const layout = { ...workspace.layout, against };
  return place({ ...workspace, layout }, shown, cursorOf(workspace));
}

/** Tells the page how far the run has grown, and of a fault that ended it. */
export function noteProgress(workspace: Workspace): Workspace {
  const before = sessionIn(workspace);
  const { last, recording, fault } = before.track;
  const session = { ...before, last, recording, toldAt: performance.now(), toldFault: fault };
  if (!fault || fault === before.toldFault) return { ...workspace, session };
  const whose = fault.timeline === before.shown.timeline ? '' : 'The second run stops here. ';
  return { ...workspace, session, notice: faultNotice(whose + messageOf(fault.error)) };
}

export function recordAhead(workspace: Workspace): Workspace {
  const { track, toldAt } = sessionIn(workspace);
  track.recordSlice();
  const isDue = !track.recording || performance.now() - toldAt > PROGRESS_MILLISECONDS;
  return isDue ? noteProgress(workspace) : workspace;
}
