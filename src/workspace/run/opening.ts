import type { Lab } from '../../labs/lab.ts';
import { unpackRun } from '../../labs/runs/link.ts';
import type { Sight } from '../../labs/runs/link.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { isRefused, openExample } from '../../labs/runs/open-run.ts';
import { openPortable } from '../../labs/runs/portable-run.ts';
import { newRun } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import type { Options } from '../../timeline/run.ts';
import { sessionIn } from '../context.ts';
import type { Layout, Notice, Walk, Workspace } from '../context.ts';
import { layoutFor } from '../layout.ts';
import { readBulk } from '../storage/load.ts';
import { amend, place } from './session.ts';
import { isBranch, packedAs, packedRun, setAside } from './shown.ts';
import type { Shown } from './shown.ts';
import { saveWork, titled } from './work.ts';

/** A run that is ready to be shown. Getting one ready may take a while, and showing it does not. */
export interface Opening {
  readonly shown: Shown;
  readonly step?: number;
  /** Set where it is to be stored as the user's work. */
  readonly isOwn?: boolean;
  /** All of the views, where they are not to stay as they are. */
  readonly layout?: Layout;
  readonly walk?: Walk;
  readonly notice?: Notice;
}

/** The example that a run is of, if it is of one. */
function exampleOf({ lab, run }: Pick<OpenRun, 'lab' | 'run'>): Example | undefined {
  return lab.examples.find((example) => {
    try {
      const made = newRun(lab, example, run.options).run;
      return (
        made.title === run.title &&
        JSON.stringify(lab.parseInput(made.input)) === JSON.stringify(run.input)
      );
    } catch {
      // The run's options need not suit every example.
      return false;
    }
  });
}

/** A run with what the page needs to show it. */
export async function shownOf(
  { loadPage, session }: Workspace,
  { lab, run, timeline, parts }: OpenRun,
  known: Partial<Shown> = {},
): Promise<Shown> {
  const example = 'example' in known ? undefined : exampleOf({ lab, run });
  // Even an import that is loaded takes long enough for the next key to reach the run before.
  const page = session?.shown.lab.id === lab.id ? session.shown.page : await loadPage(lab.id);
  return { lab, run, timeline, parts, page, example, futures: [], ...known };
}

export async function exampleShown(
  workspace: Workspace,
  lab: Lab,
  example: Example,
  options?: Options,
): Promise<Shown> {
  const opened = lab.stage ? await workspace.record(example) : openExample(lab, example, options);
  return shownOf(workspace, opened, { example });
}

export async function unpackShown(workspace: Workspace, packed: string): Promise<Shown> {
  const open = workspace.session?.shown;
  // A run that is open already is not recorded again.
  if (open && packedRun(open) === packed)
    return shownOf(workspace, open, { series: open.series === 'served' ? undefined : open.series });
  const opened = await openPortable(unpackRun(packed));
  packedAs(opened, packed);
  return shownOf(workspace, opened);
}

export async function storedFile(workspace: Workspace, id?: string): Promise<Shown['file']> {
  const text = id && (await readBulk(workspace, 'file', id));
  return id && text ? { id, text } : undefined;
}

/** The latest version of a piece of work, if this browser has it. */
export async function storedWork(workspace: Workspace, id: string): Promise<Shown | undefined> {
  const work = workspace.shelves.work.get(id);
  const contents = work && (await readBulk(workspace, 'contents', id));
  if (!work || !contents) return undefined;
  const { run, futures } = contents;
  return {
    ...titled(await unpackShown(workspace, run), work.title),
    work: work.expires === undefined ? { id, at: work.at } : undefined,
    file: await storedFile(workspace, work.file),
    futures,
    draft: await readBulk(workspace, 'edits', id),
  };
}

export function atSight(shown: Shown, { step, ...layout }: Sight): Opening {
  return { shown, step, layout };
}

/** The latest old future, at the step where the two runs part. Each comes round in turn. */
export async function oldFuture(workspace: Workspace): Promise<Opening | undefined> {
  const { shown } = sessionIn(workspace);
  const [future, others] = [shown.futures.at(-1), shown.futures.slice(0, -1)];
  if (future === undefined) return undefined;
  const restored: Shown = isBranch(future)
    ? {
        ...(await unpackShown(workspace, future)),
        work: shown.work,
        file: shown.file,
        // A program's branches differ only in their input, so its edits hold for each.
        draft: shown.lab.stage && shown.draft,
        futures: [packedRun(shown), ...others],
      }
    : { ...future, futures: [...future.futures, setAside(shown)] };
  const { events } = restored.timeline;
  const parting = events.findIndex((line, index) => line !== shown.timeline.events[index]);
  const step = restored.timeline.stepBefore(parting < 0 ? events.length : parting);
  return { shown: restored, step, isOwn: isBranch(future) };
}

export function open(before: Workspace, opening: Opening): Workspace {
  const {
    step = 0,
    layout = layoutFor(before, opening.shown.lab.id),
    walk = before.walk,
    notice,
  } = opening;
  const [saved, shown] = opening.isOwn ? saveWork(before, opening.shown) : [before, opening.shown];
  const tab = shown.lab.stage && layout.tab === 'memory' && isRefused(shown) ? 'class' : layout.tab;
  const workspace: Workspace = {
    ...saved,
    screen: 'run',
    layout: tab === layout.tab ? layout : { ...layout, tab },
    walk,
  };
  const isPlaced =
    shown.timeline === before.session?.shown.timeline &&
    shown.work?.id === before.session.shown.work?.id &&
    JSON.stringify(layout.against) === JSON.stringify(before.layout.against);
  const placed = isPlaced ? amend(workspace, shown, step) : place(workspace, shown, step);
  return notice ? { ...placed, notice } : placed;
}

/** Opens a run that the address did not name, so that Back returns to what was there. */
export function moveTo(before: Workspace, opening: Opening): Workspace {
  const workspace = open(before, opening);
  const [was, is] = [before.session?.shown, sessionIn(workspace).shown];
  const isSame = is.work
    ? is.work.id === was?.work?.id
    : !was?.work && (is.timeline === was?.timeline || (!!is.series && is.series === was?.series));
  const stays = (isSame && before.screen === 'run') || before.mode.name === 'follow';
  return stays ? workspace : { ...workspace, moves: before.moves + 1 };
}
