import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { optionsOf } from '../timeline/new-run.ts';
import { nameFields } from '../ui/field-names.ts';
import type { Lab } from './lab.ts';

/** The course, in its order. Each id is a folder, whose parts are found by their names: see docs/adding-a-lab.md. */
const BUILT_IN = ['maze', 'maze-generator', 'dungeon', 'battle', 'sokoban', 'battleship'];
const own = new Map<string, Lab>();
/** It stands beside the course's labs, and is none of them. */
export const PROGRAM_LAB = 'program';
const ids = [...BUILT_IN];
export const LAB_IDS: readonly string[] = ids;

/**
 * Adds a teacher's lab, ahead of the built-in ones. A run file or a link can name a lab only by its
 * id, so it never loads one.
 */
export function addLab(lab: Lab): void {
  own.set(lab.id, lab);
  ids.splice(ids.filter(isOwnLab).length, 0, lab.id);
}

export function isOwnLab(id: string): boolean {
  return own.has(id) && !BUILT_IN.includes(id);
}

export async function loadLab(id: string): Promise<Lab> {
  if (!ids.includes(id) && id !== PROGRAM_LAB)
    throw new InputError(
      `there is no lab ${quoted(id)}`,
      `choose ${listed(LAB_IDS, 'or')}, or name its module with --lab`,
    );
  const lab = own.get(id) ?? ((await import(`./${id}/lab.ts`)) as { lab: Lab }).lab;
  nameFields(optionsOf(lab));
  return lab;
}

export function loadLabs(): Promise<Lab[]> {
  return Promise.all(LAB_IDS.map(loadLab));
}
