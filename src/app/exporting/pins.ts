import { InputError } from '../../../machines/kit/input-error.ts';
import type { Pin } from '../../export/report/run-blocks.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { openPortable, portableOf } from '../../labs/runs/portable-run.ts';
import type { PortableRun } from '../../timeline/run-file.ts';
import { messageOf } from '../../ui/message-of.ts';
import { beginsWith, setAside } from '../../workspace/run/shown.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import type { Item } from '../../workspace/storage/kinds.ts';
import { actions } from '../actions.ts';
import { showRun } from '../opening.ts';
import { currentSession, keep, workspace } from '../workspace.ts';

/** Every pin is read each time that the page starts. */
const LONGEST_PINNED_TRACE = 2_000_000;

export type StoredPin = Item<'pin'>;

export function orderedPins(items = workspace().shelves.pin): [id: string, pin: StoredPin][] {
  return [...items].sort(([, one], [, other]) => one.order - other.order);
}

export function addPin(asked: ExportRequest): void {
  if ((currentSession().shown.run.trace?.length ?? 0) > LONGEST_PINNED_TRACE)
    throw new InputError(
      'this run is too long to pin, as a pin keeps all of its steps',
      'save the figure with Export, or give the program a smaller input',
    );
  const order = (orderedPins().at(-1)?.[1].order ?? 0) + 1;
  const item = {
    run: portableOf(currentSession().shown),
    request: { ...asked },
    caption: '',
    order,
  };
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

const openRuns = new WeakMap<PortableRun, Promise<OpenRun>>();

/** A pin's run, played to its end once, however often the report is previewed. */
function wholeRun(run: PortableRun): Promise<OpenRun> {
  const opening =
    openRuns.get(run) ?? openPortable(run).then((opened) => (opened.timeline.finish(), opened));
  openRuns.set(run, opening);
  // A lab that could not be fetched may come at the next try.
  opening.catch(() => openRuns.delete(run));
  return opening;
}

/** The pins of one game share its run, as far as it was played. */
function sharedRun(run: PortableRun, pins = orderedPins()): Promise<OpenRun> {
  const longestFirst = pins
    .map(([, pin]) => pin.run)
    .sort((one, other) => other.events.length - one.events.length);
  return wholeRun(longestFirst.find((later) => goesOnFrom(later, run)) ?? run).catch(() =>
    wholeRun(run),
  );
}

export async function lastStepOf(run: PortableRun): Promise<number> {
  return (await sharedRun(run)).timeline.stepBefore(run.events.length);
}

/** The pins with their runs open. In the place of one that cannot be opened, a sentence says so. */
export async function openPins(pins = orderedPins()): Promise<(Pin | string)[]> {
  const opened: (Pin | string)[] = [];
  for (const [index, [, pin]] of pins.entries()) {
    try {
      const subject = await sharedRun(pin.run, pins);
      const { step, range, filmstrip } = pin.request;
      const isAtEnd = (step ?? range ?? filmstrip) === undefined;
      const request = isAtEnd
        ? { ...pin.request, step: String(stepOf(pin, subject)) }
        : pin.request;
      opened.push({ subject, request, caption: pin.caption });
    } catch (error) {
      opened.push(
        `Pin ${index + 1} cannot be opened, so its figure is missing. ${messageOf(error)} ${pin.caption}`.trim(),
      );
    }
  }
  return opened;
}
