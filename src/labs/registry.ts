import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { optionsOf } from '../timeline/new-run.ts';
import { nameFields } from '../ui/field-names.ts';
import type { Lab } from './lab.ts';

/** One line for each lab, in the order of the course. Each loads when it is first wanted. */
const LABS = new Map<string, () => Promise<{ lab: Lab }>>([
  ['maze', () => import('./maze/lab.ts')],
  ['maze-generator', () => import('./maze-generator/lab.ts')],
  ['dungeon', () => import('./dungeon/lab.ts')],
  ['battle', () => import('./battle/lab.ts')],
  ['sokoban', () => import('./sokoban/lab.ts')],
  ['battleship', () => import('./battleship/lab.ts')],
]);

const BUILT_IN = [...LABS.keys()];
/** It stands beside the course's labs, and is none of them. */
export const PROGRAM_LAB = 'program';
const ids = [...BUILT_IN];
export const LAB_IDS: readonly string[] = ids;

/** Adds a teacher's lab, ahead of the built-in ones. A run file or a link can name a lab only by its id, so it never loads one. */
export function addLab(lab: Lab): void {
  LABS.set(lab.id, () => Promise.resolve({ lab }));
  ids.splice(ids.filter(isOwnLab).length, 0, lab.id);
}

export function isOwnLab(id: string): boolean {
  return LABS.has(id) && !BUILT_IN.includes(id);
}

export async function loadLab(id: string): Promise<Lab> {
  const load = LABS.get(id) ?? (id === PROGRAM_LAB && (() => import('./program/lab.ts')));
  if (!load)
    throw new InputError(
      `there is no lab ${quoted(id)}`,
      `choose ${listed(LAB_IDS, 'or')}, or name its module with --lab`,
    );
  const { lab } = await load();
  nameFields(optionsOf(lab));
  return lab;
}

export function loadLabs(): Promise<Lab[]> {
  return Promise.all(LAB_IDS.map(loadLab));
}
