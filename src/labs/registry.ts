import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Lab } from './lab.ts';

/** One line for each lab, which loads when it is first wanted. */
const LABS = new Map<string, () => Promise<{ lab: Lab }>>([
  ['maze', () => import('./maze/lab.ts')],
]);

export const LAB_IDS: readonly string[] = [...LABS.keys()];

export async function loadLab(id: string): Promise<Lab> {
  const load = LABS.get(id);
  if (!load)
    throw new InputError(`there is no lab ${quoted(id)}`, `choose ${listed(LAB_IDS, 'or')}`);
  return (await load()).lab;
}

export function loadLabs(): Promise<Lab[]> {
  return Promise.all(LAB_IDS.map(loadLab));
}
