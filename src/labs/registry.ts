import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Lab } from './lab.ts';

/** The labs in the order of the course. Each loads when it is first wanted. */
const ORDER = ['maze', 'maze-generator', 'dungeon', 'battle', 'sokoban', 'battleship'];
const FOLDERS = import.meta.glob<{ lab: Lab }>('./*/lab.ts');
const LABS = new Map(
  ORDER.flatMap((id) => {
    const load = FOLDERS[`./${id}/lab.ts`];
    return load ? [[id, load] as const] : [];
  }),
);

const ids = [...LABS.keys()];
export const LAB_IDS: readonly string[] = ids;

/** Adds a teacher's lab, ahead of the built-in ones. A run file or a link can name a lab only by its id, so it never loads one. */
export function addLab(lab: Lab): void {
  LABS.set(lab.id, () => Promise.resolve({ lab }));
  ids.splice(ids.filter(isOwnLab).length, 0, lab.id);
}

export function isOwnLab(id: string): boolean {
  return LABS.has(id) && !ORDER.includes(id);
}

export async function loadLab(id: string): Promise<Lab> {
  const load = LABS.get(id);
  if (!load)
    throw new InputError(
      `there is no lab ${quoted(id)}`,
      `choose ${listed(LAB_IDS, 'or')}, or name its module with --lab`,
    );
  return (await load()).lab;
}

export function loadLabs(): Promise<Lab[]> {
  return Promise.all(LAB_IDS.map(loadLab));
}
