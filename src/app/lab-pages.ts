import { isOwnLab } from '../labs/registry.ts';
import type { LabPage } from '../ui/lab-page.ts';

const PAGES = import.meta.glob<{ page: LabPage }>('../labs/*/page.tsx');

export async function loadLabPage(id: string): Promise<LabPage> {
  return (await PAGES[`../labs/${isOwnLab(id) ? 'own' : id}/page.tsx`]?.())?.page ?? {};
}
