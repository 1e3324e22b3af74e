import type { LabPage } from '../ui/lab-page.ts';

const PAGES = import.meta.glob<{ page: LabPage }>('../labs/*/page.tsx');

export async function loadLabPage(id: string): Promise<LabPage> {
  return (await PAGES[`../labs/${id}/page.tsx`]?.())?.page ?? {};
}
