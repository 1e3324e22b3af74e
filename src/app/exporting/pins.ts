import * as z from 'zod/mini';
import type { Pin } from '../../export/report/run-blocks.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { OpenRun } from '../../labs/open-run.ts';
import { openPortable, portableOf, portableRun } from '../../labs/portable-run.ts';
import { currentSession } from '../session.ts';
import { newId, Shelf } from '../shelf.ts';

const request = z.catchall(
  z.object({ view: z.string() }),
  z.optional(z.union([z.string(), z.boolean()])),
);
const stored = z.object({ run: portableRun, request, caption: z.string(), order: z.number() });
export type StoredPin = z.infer<typeof stored>;

export const pins = new Shelf('pin', stored);

export function orderedPins(items = pins.state.items): [id: string, pin: StoredPin][] {
  return [...items].sort(([, one], [, other]) => one.order - other.order);
}

export function addPin(asked: ExportRequest, caption = ''): void {
  const order = (orderedPins().at(-1)?.[1].order ?? 0) + 1;
  pins.put(newId(), {
    run: portableOf(currentSession().shown),
    request: { ...asked },
    caption,
    order,
  });
}

export function movePin(index: number, by: number): void {
  const all = orderedPins();
  const [one, other] = [all[index], all[index + by]];
  if (!one || !other) return;
  pins.put(one[0], { ...one[1], order: other[1].order });
  pins.put(other[0], { ...other[1], order: one[1].order });
}

/** The pins with their runs open. Pins of one run share it. */
export async function openPins(): Promise<Pin[]> {
  const runs = new Map<string, OpenRun>();
  const opened: Pin[] = [];
  for (const [, pin] of orderedPins()) {
    const key = JSON.stringify(pin.run);
    const subject = runs.get(key) ?? (await openPortable(pin.run));
    runs.set(key, subject);
    subject.timeline.finish();
    opened.push({ subject, request: pin.request, caption: pin.caption });
  }
  return opened;
}
