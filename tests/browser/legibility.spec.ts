import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { folderWith, startServer } from '../support/command.ts';
import { RELEASED_FILES } from '../support/guide.ts';
import { button, expect, LABS, openLab, slider, tab, test } from './fixtures.ts';
import { boardsOf, diagramOf, sightOf } from './sight.ts';
import type { Sight } from './sight.ts';

const DIAGRAMS = ['Sequence', 'Classes', 'Call tree', 'Depth'];
/** In the dungeon the middle one is step 110, where no class is running. */
const SHARES = [0, 0.576, 1];

test.use({ reducedMotion: 'reduce' });

const tooSmall = ({ words }: Sight, least: number) =>
  words.filter(({ size }) => size < least - 0.05).map(({ text, size }) => `${text}: ${size} px`);

/** What must be in sight and is not. */
function missing(diagram: string, { label, words, current }: Sight): string[] {
  const cut = words.filter(({ isWhole, isOnMap }) => !isWhole && !isOnMap).map(({ text }) => text);
  const unless = (names: string[]) =>
    words.some(({ text }) => names.includes(text)) ? [] : [names.join(' or ')];
  if (diagram === 'Classes') {
    const running = /(\S+)\.\w+ is running/.exec(label)?.[1];
    return [...cut, ...(running ? unless([running]) : [])];
  }
  if (diagram === 'Statechart')
    return [...cut, ...unless(/Active: (.*?)\.(?: |$)/.exec(label)![1].split(/[., ]+/))];
  if (diagram === 'Depth' || diagram === 'Memory') return cut;
  if (label.includes('. 0 rows')) return [];
  return current.length === 1 && current[0].isWhole ? [] : [`current: ${JSON.stringify(current)}`];
}

async function faultsAt(page: Page, diagram: string, step: number, least: number) {
  await slider(page).fill(String(step));
  const sight = await sightOf(diagramOf(page));
  expect(sight.label).toContain(`step ${step}.`);
  const boards = diagram === DIAGRAMS[0] ? await boardsOf(page).all() : [];
  const boardSights = await Promise.all(boards.map(sightOf));
  return Object.entries({
    blank: sight.words.length > 0 && boardSights.every(({ shapes }) => shapes > 0) ? [] : ['yes'],
    'too small': [sight, ...boardSights].flatMap((one) => tooSmall(one, least)),
    'struck by an arrow': sight.struck,
    piled: [sight, ...boardSights].flatMap(({ piled }) => piled),
    'out of sight': missing(diagram, sight),
  }).flatMap(([kind, all]) => all.map((one) => `${diagram} at step ${step}, ${kind}: ${one}`));
}

async function expectLegible(page: Page, own = 'Statechart') {
  await button(page, 'End').click();
  await expect(page.locator('.place')).toHaveText(/^([1-9]\d*) of \1$/);
  const last = Number(await slider(page).inputValue());
  const steps = SHARES.map((share) => Math.round(share * last));
  for (const least of [14, 18]) {
    if (least === 18) {
      await button(page, 'Present').click();
      await expect(button(page, 'Invite the class')).toBeVisible();
    }
    const faults = [];
    for (const diagram of [...DIAGRAMS, own]) {
      await tab(page, diagram).click();
      for (const step of steps) faults.push(...(await faultsAt(page, diagram, step, least)));
    }
    expect(faults, `at ${least} px`).toEqual([]);
  }
}

for (const lab of LABS) {
  test(`every diagram of ${lab} can be read, at a desk and in Present`, async ({ page }) => {
    await openLab(page, lab);
    await expectLegible(page, lab === 'program' ? 'Memory' : 'Statechart');
  });
}

test("every diagram of a teacher's machine can be read", async ({ page }) => {
  const folder = folderWith(RELEASED_FILES);
  const served = await startServer(['--lab', join(folder.path, 'hanoi.ts')]);
  try {
    await page.goto(/\S+#\/hanoi/.exec(served.printed)![0]);
    await button(page, 'Solve').click();
    await expectLegible(page);
  } finally {
    served.stop();
    folder[Symbol.dispose]();
  }
});

test('a board keeps its numbers on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openLab(page, 'maze-generator');
  const sight = await sightOf(boardsOf(page));
  expect(sight.words.map(({ text }) => text)).toContain('10');
  expect(tooSmall(sight, 14)).toEqual([]);
});
