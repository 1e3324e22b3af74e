import type { Pin } from '../../export/report/run-blocks.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { OpenRun } from '../../labs/open-run.ts';
import { openPortable, portableOf } from '../../labs/portable-run.ts';
import type { PortableRun } from '../../timeline/run-file.ts';
import { messageOf } from '../../ui/message-of.ts';
import { beginsWith, setAside } from '../../workspace/run/shown.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import type { Item } from '../../workspace/storage/kinds.ts';
import { actions } from '../actions.ts';
import { showRun } from '../opening.ts';
import { currentSession, keep, workspace } from '../workspace.ts';

type StoredPin = Item<'pin'>;

export function orderedPins(items = workspace().shelves.pin): [id: string, pin: StoredPin][] {
  return [...items].sort(([, one], [, other]) => one.order - other.order);
}

export function addPin(asked: ExportRequest, caption = ''): void {
  const order = (orderedPins().at(-1)?.[1].order ?? 0) + 1;
  const item = { run: portableOf(currentSession().shown), request: { ...asked }, caption, order };
  keep({ kind: 'pin', id: newId(), item });
}

export function movePin(index: number, by: number): void {
  const all = orderedPins();
  const [one, other] = [all[index], all[index + by]];
  if (!one || !other) return;
  keep(
    { kind: 'pin', id: one[0], item: { ...one[1], order: other[1].order } },
    { kind: 'pin', id: other[0], item: { ...other[1], order: one[1].order } },
  );
}

/** Whether `later` is the same game as `earlier`, played as far or further, under whatever name. */
function goesOnFrom(later: PortableRun, earlier: PortableRun): boolean {
  const setting = ({ lab, input, options, seed, maxSteps, trace }: PortableRun): string =>
    JSON.stringify([lab, input, options, seed, maxSteps, trace]);
  return beginsWith(later.events, earlier.events) && setting(later) === setting(earlier);
}

/** The step that a pin shows in `opened`, which may go on past the pin's own run. */
function stepOf({ request, run }: StoredPin, { timeline }: OpenRun): number {
  const named = Number.parseInt(String(request.step ?? request.range), 10);
  return Number.isNaN(named) ? timeline.stepBefore(run.events.length) : named;
}

/** Goes to a pin's moment. A run that it replaces stays as the old future. */
export async function showPin(pin: StoredPin): Promise<void> {
  const { shown } = currentSession();
  if (goesOnFrom(portableOf(shown), pin.run)) return actions.seek(stepOf(pin, shown));
  const opened = await openPortable(pin.run);
  const futures = shown.series === 'pin' ? shown.futures : [setAside(shown)];
  await showRun(opened, { step: stepOf(pin, opened), series: 'pin', futures });
}

/** The pins with their runs open. The pins of one game share it, as far as it was played. */
export async function openPins(): Promise<Pin[]> {
  const pins = orderedPins().map(([, pin]) => pin);
  const longestFirst = pins
    .map(({ run }) => run)
    .sort((one, other) => other.events.length - one.events.length);
  const subjects = new Map<PortableRun, OpenRun>();
  const opened: Pin[] = [];
  for (const [index, pin] of pins.entries()) {
    const run = longestFirst.find((later) => goesOnFrom(later, pin.run)) ?? pin.run;
    const subject = subjects.get(run) ?? (await openPortable(run).catch(blame(index)));
    subjects.set(run, subject);
    subject.timeline.finish();
    const { step, range, filmstrip } = pin.request;
    const isAtEnd = (step ?? range ?? filmstrip) === undefined;
    const request = isAtEnd ? { ...pin.request, step: String(stepOf(pin, subject)) } : pin.request;
    opened.push({ subject, request, caption: pin.caption });
  }
  return opened;
}

const blame =
  (index: number) =>
  (error: unknown): never => {
    throw new Error(`Pin ${index + 1} cannot be opened. ${messageOf(error)}`);
  };
