import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, chooseFile, downloaded, editor, expect, openLab, test } from './fixtures.ts';

const code = (page: Page) => page.getByRole('textbox', { name: /^The text of/ });
const pieces = (page: Page) => page.getByRole('region', { name: 'Your work' }).getByRole('link');

async function openWork(page: Page, file: Buffer, said: string) {
  await page.goto('#/');
  await chooseFile(page, 'mine.json', file, button(page, 'Open saved work'));
  await expect(page.getByText(said)).toBeVisible();
}

test('all work goes to another browser, where it replaces nothing', async ({
  page,
  browser,
  server,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !!(document.documentElement.dataset.asked = 'yes');
  });
  await openLab(page, 'program');
  await expect(page.locator('html')).not.toHaveAttribute('data-asked');
  await code(page).fill('let first = 1;');
  await expect(page.locator('html')).toHaveAttribute('data-asked');
  await button(page, 'Tests').click();
  await editor(page, 'Feature').fill('Feature: Mine');
  await page.goto('#/');
  const file = await downloaded(page, () => button(page, 'Save all my work').click());

  const other = await (await browser.newContext({ baseURL: server.url })).newPage();
  await openWork(other, file, 'Added 1 run and 1 feature.');
  await other.reload();
  await pieces(other).click();
  await expect(code(other)).toHaveText('let first = 1;');
  await code(other).fill('let second = 2;');
  await openWork(other, file, 'Added 1 run.');
  await openWork(other, file, 'no work that is new');
  await expect(pieces(other)).toHaveCount(2);
  await pieces(other).first().click();
  await expect(code(other)).toHaveText('let second = 2;');
  await other.goBack();
  await pieces(other).last().click();
  await expect(code(other)).toHaveText('let first = 1;');
  await other.close();
});

test('version 1 opens, and a file that is cut short is refused', async ({ page }) => {
  const file = readFileSync('tests/golden/work.v1.json');
  await openWork(page, file.subarray(0, 500), 'damaged or cut short');
  await openWork(page, file, 'Added 1 run and 1 feature.');
  await pieces(page).click();
  await expect(code(page)).toHaveText('let first = 1;');
});
