import { loadLab } from '../labs/registry.ts';
import { builtInOf, openRun } from '../labs/open-run.ts';
import type { OpenRun } from '../labs/open-run.ts';
import type { PageActions } from '../ui/lab-page.ts';
import { attempt, dismiss, notify, report } from './notices.tsx';
import { showText } from './opening.ts';
import { currentSession, cursorOf, noteProgress, show } from './session.ts';
import { newId } from './shelf.ts';

function send(lines: readonly string[]): void {
  const session = currentSession();
  const { shown, playback } = session;
  const { lab, run, timeline } = shown;
  const past = timeline.eventsBy(cursorOf(session));
  if (past === timeline.events.length) {
    dismiss();
    try {
      for (const line of lines) timeline.send(line);
    } finally {
      noteProgress();
      playback.send({ type: 'END' });
    }
  } else if (lines.every((line, index) => line === timeline.events[past + index])) {
    playback.send({ type: 'SEEK', step: timeline.stepBefore(past + lines.length) });
  } else {
    const branch = openRun(lab, { ...run, events: timeline.events.slice(0, past) });
    for (const line of lines) branch.timeline.send(line);
    show(
      { ...shown, ...branch, work: newId(), futures: [...shown.futures, { lab, run, timeline }] },
      Infinity,
    );
  }
}

/** Goes back to a run that was left by branching, at the step where the two part. */
export function restoreFuture(future: OpenRun): void {
  const { shown } = currentSession();
  const { lab, run, timeline } = shown;
  const parting = future.timeline.events.findIndex(
    (line, index) => line !== timeline.events[index],
  );
  const futures = [...shown.futures.filter((other) => other !== future), { lab, run, timeline }];
  show(
    { ...shown, ...future, futures, work: newId() },
    future.timeline.stepBefore(parting < 0 ? future.timeline.events.length : parting),
  );
}

export const actions: PageActions = {
  send(...lines) {
    try {
      send(lines);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  },
  seek: (step) => currentSession().playback.send({ type: 'SEEK', step }),
  play: () => currentSession().playback.send({ type: 'PLAY' }),
  change: (changes, step = 0) =>
    attempt(() => {
      const { shown } = currentSession();
      const { lab, run, timeline } = shown;
      // Events belong to the run that they were sent to, so a changed run starts without them.
      const changed = openRun(builtInOf(lab), { ...run, events: [], trace: undefined, ...changes });
      const losesEvents = timeline.events.length > 0 && changes.events !== timeline.events;
      const futures =
        losesEvents || lab.student ? [...shown.futures, { lab, run, timeline }] : shown.futures;
      // A new input under a new title is no longer what the open file or example says.
      const source = changes.input && changes.title ? undefined : shown.source;
      show(
        {
          ...shown,
          ...changed,
          source,
          futures,
          work: futures === shown.futures ? shown.work : newId(),
        },
        step,
      );
    }),
  handOff: (id, title, text) => attempt(async () => showText(await loadLab(id), { title, text })),
  notify,
};
