import type { KeyTable, KeyUse } from '../ui/keys.ts';
import type { LabPage } from '../ui/lab-page.ts';

const PAGE_KEYS = {
  step: { keys: ['ArrowRight', 'PageDown'], does: 'Step' },
  back: { keys: ['ArrowLeft', 'PageUp'], does: 'Back' },
  play: { keys: [' '], does: 'Play or pause' },
  over: { keys: ['o'], does: 'Step over' },
  out: { keys: ['u'], does: 'Step out' },
  continue: { keys: ['n'], does: 'Run to the next breakpoint' },
  breakpoint: { keys: ['b'], does: 'Set or clear a breakpoint on the current line' },
  start: { keys: ['Home'], does: 'Go to the start' },
  end: { keys: ['End'], does: 'Go to the end' },
  faster: { keys: ['+', '='], does: 'Faster' },
  slower: { keys: ['-'], does: 'Slower' },
  bookmark: { keys: ['m', '*'], does: 'Bookmark this step' },
  find: { keys: ['/'], does: 'Find' },
  leave: { keys: ['Escape'], does: 'Stop presenting' },
  keys: { keys: ['?'], does: 'This list' },
} satisfies KeyTable;

export const LESSON_KEYS = {
  forward: { keys: ['PageDown'], does: 'The answer, the next step or the next slide' },
  backward: { keys: ['PageUp'], does: 'The question again, or the step or slide before' },
} satisfies KeyTable;

export const PREDICT_KEYS = {
  forward: { keys: ['PageDown'], does: 'The answer, and then the next question' },
  backward: { keys: ['PageUp'], does: 'The question again, and then the one before' },
} satisfies KeyTable;

export const QUESTION_KEYS = {
  answer: { keys: [...'0123456789'], does: 'Answer' },
} satisfies KeyTable;

/** The page's keys in a lab. A key that the lab has is the lab's alone, also while it does nothing. */
export function pageKeys(page?: LabPage): KeyTable<keyof typeof PAGE_KEYS> {
  const taken = Object.values(page?.keys ?? {}).flatMap(({ keys }) => keys);
  const free = (use: KeyUse): KeyUse => ({
    ...use,
    keys: use.keys.filter((key) => !taken.includes(key)),
  });
  return Object.fromEntries(
    Object.entries(PAGE_KEYS).map(([name, use]) => [name, free(use)]),
  ) as typeof PAGE_KEYS & KeyTable;
}

/** Every key that works in a lab. A group that `comesFirst` has its keys only while its tool is open. */
export function keyGroups(
  page?: LabPage,
): { title: string; uses: readonly KeyUse[]; comesFirst?: boolean }[] {
  return [
    { title: 'Everywhere', uses: Object.values(pageKeys(page)) },
    { title: 'In this lab', uses: Object.values(page?.keys ?? {}) },
    { title: 'In a lesson', uses: Object.values(LESSON_KEYS), comesFirst: true },
    { title: 'In Predict', uses: Object.values(PREDICT_KEYS), comesFirst: true },
    { title: 'While a question is asked', uses: Object.values(QUESTION_KEYS), comesFirst: true },
  ].filter(({ uses }) => uses.length > 0);
}
