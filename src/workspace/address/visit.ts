import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { LAB_IDS, loadLab } from '../../labs/registry.ts';
import { readLink } from '../../labs/runs/link.ts';
import { SERVED } from '../../labs/runs/served-news.ts';
import { parseCode } from '../../rooms/codes.ts';
import { exampleOf } from '../../timeline/new-run.ts';
import { faultNotice } from '../context.ts';
import type { Mode, Screen, Workspace } from '../context.ts';
import { firstLayoutOf, layoutFor } from '../layout.ts';
import {
  atSight,
  exampleShown,
  open,
  storedFile,
  storedWork,
  unpackShown,
} from '../run/opening.ts';
import type { Opening } from '../run/opening.ts';
import { servedOpening } from '../run/served.ts';
import { note } from './address.ts';
import type { Address } from './address.ts';
import { arrivedPlace } from './linked-lesson.ts';

/** What an address names. */
export type Destination = Opening | { readonly screen: Screen; readonly mode?: Mode };

async function exampleOpening(workspace: Workspace, id: string, name = ''): Promise<Opening> {
  const [lab] = await Promise.all([loadLab(id), workspace.loadPage(id)]);
  const example = lab.stage && name ? exampleOf(lab, name) : lab.examples[0];
  const layout = layoutFor(workspace, id);
  const side = layout.lesson && layout.side === 'lesson' ? undefined : layout.side;
  return {
    shown: await exampleShown(workspace, lab, example),
    // A slide's panes were for that slide.
    layout: { ...(layout.lesson ? firstLayoutOf(id) : layout), against: undefined, side },
  };
}

async function linkOpening(workspace: Workspace, query: string, noted: unknown): Promise<Opening> {
  const { run, sight: linked } = readLink(query);
  const own = note.safeParse(noted).data;
  const lesson = linked.lesson && arrivedPlace(workspace.shelves, linked.lesson, !!own);
  const sight = lesson ? { ...linked, lesson } : linked;
  if (run.startsWith('~')) {
    const stored = await storedWork(workspace, run.slice(1));
    if (stored) return atSight(stored, sight);
    throw new InputError(
      'this run was too long for a link, and this browser does not have it',
      'ask for its run file',
    );
  }
  const { work, file } = own ?? {};
  const stored = work && (await storedWork(workspace, work.id));
  // An address stands for the piece of work, which may have changed since it was written.
  if (stored && (stored.work?.at ?? Infinity) >= work.at) return atSight(stored, sight);
  // Otherwise the page was left before storage had the last change, and the address has it.
  const shown = {
    ...(await unpackShown(workspace, run)),
    work: stored?.work,
    futures: stored?.futures ?? [],
    file: await storedFile(workspace, file),
    // No address holds a program's edits.
    draft: stored?.lab.stage && stored.draft,
  };
  return { ...atSight(shown, sight), isOwn: !!work };
}

function followMode(path: string): Mode {
  const typed = path.replaceAll('%20', ' ');
  const code = parseCode(typed);
  if (code) return { name: 'follow', code };
  throw new InputError(
    `${quoted(typed)} is not a room's code`,
    "copy its twelve letters and digits from the presenter's screen",
  );
}

export async function destinationOf(workspace: Workspace, address: Address): Promise<Destination> {
  const [route = '', query] = address.hash.split('?');
  const [typed, ...rest] = route.replace(/^#/, '').split('/').filter(Boolean);
  const id = LAB_IDS.find((one) => one === typed?.toLowerCase()) ?? typed;
  const path = rest.join('/');
  if (id === undefined) return { screen: 'home' };
  if (id === 'follow') return { screen: 'run', mode: followMode(path) };
  if (id === SERVED && !LAB_IDS.includes(id)) return servedOpening(workspace, query);
  if (id === 'lesson') {
    const { slideOpening, walkOf } = await import('../lesson.ts');
    return slideOpening(workspace, await walkOf(workspace, path, () => Promise.resolve()), 0);
  }
  if (query === undefined) {
    const page = path ? await workspace.loadPage(id) : {};
    return page.Screen ? { screen: { path, page } } : exampleOpening(workspace, id, path);
  }
  return linkOpening(workspace, query, address.note).catch(async (error: unknown) => {
    const instead = await exampleOpening(workspace, id).catch(() => Promise.reject(error as Error));
    return { ...instead, notice: faultNotice(error) };
  });
}

export function arrive(workspace: Workspace, destination: Destination): Workspace {
  if (!('shown' in destination)) return { ...workspace, ...destination };
  const arrived = open(workspace, destination);
  // What was said while the page started, such as that an item is damaged, has yet to be read.
  return workspace.screen ? arrived : { ...arrived, notice: arrived.notice ?? workspace.notice };
}
