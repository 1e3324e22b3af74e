import { paced } from '../../ui/paced.ts';
import { cursorOf } from '../context.ts';
import type { Workspace } from '../context.ts';
import type { WorkspaceActor } from '../machine.ts';
import { addressOf } from './address.ts';
import type { History } from './address.ts';

/** Seeks closer together than this, in milliseconds, are one drag of the slider. */
const REST = 200;

interface Moment {
  readonly workspace: Workspace;
  readonly step: number;
}

/** Opens what the address names, now and whenever it changes, and keeps it naming this moment. */
export function followAddress(
  actor: WorkspaceActor,
  history: History,
): { flush(this: void): void } {
  /** The moment that the address should name, while there is a run for it to name. */
  let latest: Moment | undefined;
  let written: Moment | undefined;
  let { moves } = actor.getSnapshot().context;
  const flush = (): void => {
    if (latest && latest !== written) history.replace(addressOf(latest.workspace, latest.step));
    written = latest;
  };
  // Safari allows 100 changes of address in 30 seconds.
  const flushSoon = paced(flush, 500, 35);
  // A change of address is work for the whole browser, so a drag makes one at each end only.
  let drag: ReturnType<typeof setTimeout> | undefined;
  const followSeek = (): void => {
    if (drag === undefined) flushSoon();
    clearTimeout(drag);
    drag = setTimeout(() => {
      drag = undefined;
      flushSoon();
    }, REST);
  };

  actor.subscribe((snapshot) => {
    const workspace = snapshot.context;
    const { screen, session, layout, mode } = workspace;
    const isNamed = snapshot.matches({ ready: { place: 'settled' } }) && mode.name !== 'follow';
    if (!isNamed || screen !== 'run' || !session) return void (latest = undefined);
    const [before, step] = [latest?.workspace, cursorOf(workspace)];
    const isSame = before?.session?.shown === session.shown && before.layout === layout;
    if (isSame && latest?.step === step) return;
    const isSeek =
      isSame &&
      Math.abs(step - (latest?.step ?? step)) > 1 &&
      session.playback.getSnapshot().matches('paused');
    // A frame's moves would be mixed with those of the course page around it.
    if (workspace.moves !== moves && mode.name !== 'embed') {
      flush();
      history.push(addressOf(workspace, step));
    }
    moves = workspace.moves;
    latest = { workspace, step };
    // Once Back has left an address it cannot be mended, so which piece it stands for never waits.
    if (session.shown.work?.id !== before?.session?.shown.work?.id) flush();
    else if (isSeek) followSeek();
    else flushSoon();
  });

  const visit = (): void => actor.send({ type: 'VISIT', address: history.current() });
  history.listen(visit);
  visit();
  return { flush };
}
