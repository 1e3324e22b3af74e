import { unpackRun } from '../../labs/link.ts';
import type { Sight } from '../../labs/link.ts';
import type { OpenRun } from '../../labs/open-run.ts';
import { openPortable, portableOf } from '../../labs/portable-run.ts';
import { pack } from '../../timeline/packed.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { FIRST_LAYOUT, layoutStore } from '../layout.ts';
import { loadLabPage } from '../lab-pages.ts';
import { sourceOf } from '../opening.ts';
import { compare, cursorOf, sessionStore, show } from '../session.ts';
import type { Session } from '../session.ts';
import { newId } from '../shelf.ts';

const packings = new WeakMap<Timeline, { events: number; packed: string }>();

export function packedRun(opened: OpenRun): string {
  const { timeline } = opened;
  const known = packings.get(timeline);
  if (known?.events === timeline.events.length) return known.packed;
  const packed = pack(portableOf(opened));
  packings.set(timeline, { events: timeline.events.length, packed });
  return packed;
}

export function sightOf(session: Session): Sight {
  return { step: cursorOf(session), ...layoutStore.state };
}

/** Goes to a moment. A run that is open already is not opened again. */
export async function showSight(packed: string, { step, ...layout }: Sight): Promise<void> {
  const { session } = sessionStore.state;
  if (session && packedRun(session.shown) === packed) {
    if (JSON.stringify(layout.against) !== JSON.stringify(layoutStore.state.against))
      compare(layout.against);
    layoutStore.set({ ...FIRST_LAYOUT, ...layout });
    return session.playback.send({ type: 'SEEK', step });
  }
  const opened = await openPortable(unpackRun(packed));
  const page = await loadLabPage(opened.lab.id);
  packings.set(opened.timeline, { events: opened.timeline.events.length, packed });
  layoutStore.set({ ...FIRST_LAYOUT, ...layout });
  show({ ...opened, page, source: sourceOf(opened), futures: [], work: newId() }, step);
}

/** Calls `listener` whenever the run, the step or the open views change. It returns the way to stop. */
export function watchSight(listener: () => void): () => void {
  let playing: { unsubscribe(): void } | undefined;
  const onSession = (): void => {
    playing ??= sessionStore.state.session?.playback.subscribe(listener);
    listener();
  };
  const stops = [
    sessionStore.subscribe(onSession),
    layoutStore.subscribe(listener),
    () => playing?.unsubscribe(),
  ];
  onSession();
  return () => stops.forEach((stop) => stop());
}
