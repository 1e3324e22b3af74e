import type { Page } from '@playwright/test';
import {
  button,
  caption,
  downloaded,
  editor,
  example,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  paste,
  slider,
  tab,
  test,
} from './fixtures.ts';

const yourWork = (page: Page) => page.getByRole('region', { name: 'Your work' }).getByRole('link');
const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
const COLLECTION = ['One', 'Two', 'Three']
  .map(
    (title, at) =>
      `${title}\n\n${'#'.repeat(5 + at)}\n#@$.${' '.repeat(at)}#\n${'#'.repeat(5 + at)}\n`,
  )
  .join('\n');

test('each pasted maze is an entry, to rename, forget and bring back', async ({ page }) => {
  await openLab(page, 'maze');
  await paste(page, 'S.E\n###');
  await paste(page, 'S..E\n####');
  await page.goto('#/');
  await button(page, 'Rename Pasted text 2').click();
  await page.keyboard.type('Week <3>');
  await page.keyboard.press('Enter');
  await button(page, 'Forget Pasted text').click();
  await expect(yourWork(page)).toHaveText([/^Week <3>/]);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await page.reload();
  await expect(yourWork(page)).toHaveText([/^Week <3>/, /^Pasted text \(/]);
  await yourWork(page).first().click();
  await expect(caption(page)).toContainText('3 moves');
  await example(page).selectOption({ label: 'Pasted text' });
  await expect(caption(page)).toContainText('2 moves');
});

test('a painted level outlives New level, a pick and a reload, also while it cannot be played', async ({
  page,
}) => {
  await openLab(page, 'sokoban');
  await paste(page, COLLECTION);
  await tab(page, 'Levels').click();
  const levels = page.getByRole('list', { name: 'Levels' }).getByRole('button');
  await levels.nth(2).click();
  await page.reload();
  await expect(levels).toHaveText([/One/, /Two/, /Three/]);
  await expect(levels.nth(2)).toHaveAttribute('aria-pressed', 'true');

  await tab(page, 'Paint').click();
  await button(page, 'More columns').click();
  await button(page, 'Goal').click();
  await page.getByRole('application').press('Space');
  const painting = page.getByRole('status', { name: 'Painting' });
  await expect(painting).toContainText('The run waits');
  await button(page, 'New level').click();
  await tab(page, 'Levels').click();
  await levels.first().click();
  await page.goBack();
  await page.goBack();
  await expect(painting).toContainText('The run waits');
  await button(page, 'Undo painting').click();
  await expect(painting).toContainText('The run follows');
  await page.getByRole('application').press('Space');
  await page.reload();
  await expect(page.getByText('8 columns')).toBeVisible();
  await page.goto('#/');
  await expect(yourWork(page)).toHaveCount(3);
});

test('undo outlives leaving the painter and the editors', async ({ page }) => {
  await openLab(page, 'maze');
  await tab(page, 'Paint').click();
  await square(page, '1,2').click();
  await tab(page, 'Sequence').click();
  await tab(page, 'Paint').click();
  await button(page, 'Undo').click();
  await expect(square(page, '1,2')).toHaveAttribute('data-brush', 'floor');

  for (const [tool, name] of [
    ['Tests', 'Feature'],
    ['My code', 'Your code'],
  ] as const) {
    await button(page, tool).click();
    await editor(page, name).press('Control+Home');
    await page.keyboard.insertText('#typed');
    await button(page, 'Report').click();
    await button(page, tool).click();
    await expect(editor(page, name)).toContainText('#typed');
    await editor(page, name).press('Control+z');
    await expect(editor(page, name)).not.toContainText('#typed');
  }
});

test('Escape keeps what was typed in Edit parties, and says so', async ({ page }) => {
  await openLab(page, 'battle');
  await button(page, 'Edit parties').click();
  const name = page.getByRole('dialog').getByLabel('Name').first();
  await name.fill('Zed');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Your changes are kept')).toBeVisible();
  await page.reload();
  await button(page, 'Edit parties').click();
  await expect(name).toHaveValue('Zed');
});

test('a reload keeps the settings, the breakpoints and the results', async ({ page }) => {
  await openLab(page, 'maze');
  await fromMenu(page, 'More', 'Dark theme');
  await page.getByLabel('Speed').selectOption('30');
  await button(page, 'Step').click();
  await page.keyboard.press('b');
  await button(page, 'Tests').click();
  await button(page, 'Run file').click();
  const results = page.getByRole('status', { name: 'Test results' });
  await expect(results).toHaveText(/^\d+ passed\s*$/);
  await button(page, 'Report').click();
  await page.getByLabel('Report title').fill('Week 3');
  await page.getByLabel('Print theme').check();
  await fromMenu(page, 'View', 'Compare');
  await page.getByLabel('View to compare').selectOption('sequence');

  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByLabel('Speed')).toHaveValue('30');
  await expect(button(page, 'Next breakpoint')).toBeVisible();
  await expect(page.getByLabel('View to compare')).toHaveValue('sequence');
  await expect(page.getByLabel('Print theme')).toBeChecked();
  const report = String(await downloaded(page, () => button(page, 'Save as .html').click()));
  expect(report).toContain('Week 3');
  expect(report).toMatch(/(\d+) of \1 scenarios passed/);
  await button(page, 'Tests').click();
  await expect(results).toHaveText(/^\d+ passed\s*$/);
  await expect(slider(page)).toHaveValue('1');
});

test('a reload keeps a tournament, which says what it played', async ({ page }) => {
  await openLab(page, 'battleship');
  await tab(page, 'Tournament').click();
  await page.getByRole('textbox', { name: 'Games' }).fill('20');
  await button(page, 'Run').click();
  const table = page.getByRole('table', { name: 'Results' });
  const before = await table.innerText();
  await page.getByRole('textbox', { name: 'Games' }).fill('30');
  await page.reload();
  await expect(table).toHaveText(before, { useInnerText: true });
  await expect(table).toContainText('20 games each');
});

test('Back returns to the generator, and to the example before', async ({ page }) => {
  await openLab(page, 'maze-generator');
  await example(page).selectOption('tiny');
  await button(page, 'Step').click();
  await button(page, 'Solve this maze').click();
  await expect(page.getByLabel('Lab')).toHaveValue('maze');
  await page.goBack();
  await expect(example(page)).toHaveValue('tiny');
  await expect(slider(page)).toHaveValue('1');
  await page.goBack();
  await expect(example(page)).toHaveValue('classroom');
});

test('a second tab sees the first one’s work', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/');
  await expect(other.getByRole('list', { name: 'Labs' })).toBeVisible();
  await openLab(page, 'maze');
  await paste(page, 'S.E\n###');
  await expect(yourWork(other)).toHaveCount(1);
});

test('a new maze of any size can be painted to its far corner', async ({ page }) => {
  await openLab(page, 'maze');
  await tab(page, 'Paint').click();
  await button(page, 'New maze').click();
  for (const name of ['Rows', 'Columns']) {
    await page.getByLabel(name, { exact: true }).fill('90');
    await page.keyboard.press('Enter');
  }
  await page.getByRole('application').hover();
  await page.mouse.wheel(5000, 5000);
  await square(page, '87,88').click();
  await expectAccessible(page);
  const rows = String(await downloaded(page, () => button(page, 'Save maze').click())).split('\n');
  expect([rows.length, rows[87]!.slice(-3), rows[89]]).toEqual([91, '.##', '#'.repeat(90)]);
});
