import { InputError } from '../../../machines/kit/input-error.ts';
import { openPartner } from '../../labs/runs/compare.ts';
import type { Against } from '../../labs/runs/link.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { cursorOf, faultNotice, sessionIn } from '../context.ts';
import type { Workspace } from '../context.ts';
import { storedWork } from './opening.ts';
import { place } from './session.ts';

export interface Pairing {
  readonly against: Against | undefined;
  readonly partner: OpenRun;
}

/** A lab's second run is made at once. A program's is another program, which takes a while to open. */
export function lacksPartner({ layout, session }: Workspace): boolean {
  return !!layout.against && !!session?.shown.lab.stage && !session.partner;
}

export async function findPartner(workspace: Workspace): Promise<Pairing> {
  const { against = { options: {} } } = workspace.layout;
  const { work } = against.options;
  const partner = await (work === undefined
    ? openPartner(sessionIn(workspace).shown, against, workspace.record)
    : storedWork({ ...workspace, session: undefined }, work));
  if (partner) return { against, partner };
  throw new InputError(
    'the second program is in the browser where the two were compared',
    'open its run file here, and compare again',
  );
}

export function pair(workspace: Workspace, { against, partner }: Pairing): Workspace {
  if (JSON.stringify(against) !== JSON.stringify(workspace.layout.against)) return workspace;
  const { shown, aim } = sessionIn(workspace);
  // The step that was wanted may lie past the end of the shorter run.
  const cursor = cursorOf(workspace);
  const step = cursor === shown.timeline.last ? Math.max(cursor, aim.step) : cursor;
  return place(workspace, shown, step, partner);
}

export function giveUpPairing({ layout }: Workspace, error: unknown): Partial<Workspace> {
  return { layout: { ...layout, against: undefined }, notice: faultNotice(error) };
}
