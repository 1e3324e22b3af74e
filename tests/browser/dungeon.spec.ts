import type { Page } from '@playwright/test';
import { button, chooseFile, expect, expectAccessible, openLab, slider, test } from './fixtures.ts';

const field = (page: Page) => page.getByRole('textbox', { name: 'Command' });
const log = (page: Page) => page.getByRole('log', { name: 'Console' });
const pack = (page: Page) => page.getByRole('region', { name: 'Inventory' });
const lit = (page: Page) => page.locator('.commands [aria-current=true]');

async function type(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await field(page).fill(line);
    await field(page).press('Enter');
    await expect(log(page).getByRole('button').last()).toHaveText(`> ${line}`);
  }
}

test.beforeEach(({ page }) => openLab(page, 'dungeon'));

test('typing takes over the recorded game, and every panel follows', async ({ page }) => {
  await expect(page.locator('.map .room')).toHaveCount(1);
  await type(page, 'east', 'get the saffron');
  await expect(log(page)).toContainText('You take the jar of saffron.');
  await expect(field(page)).toBeFocused();
  await expect(page.locator('.map .room')).toHaveCount(2);
  await expect(pack(page)).toContainText('jar of saffron');
  await expect(lit(page)).toContainText('TakeCommand');
  await expect(lit(page).locator('mark')).toHaveText('get');

  await log(page).getByRole('button', { name: '> get the saffron' }).click();
  await expect(pack(page)).toContainText('The pack is empty.');
  await expect(lit(page)).toHaveCount(0);
  for (let step = 0; step < 3; step += 1) await button(page, 'Step').click();
  await expect(lit(page)).toContainText('TakeCommand');
});

test('Tab completes, and the arrows recall earlier lines', async ({ page }) => {
  await type(page, 'east');
  await field(page).pressSequentially('ta');
  await expectAccessible(page);
  await field(page).press('Tab');
  await field(page).press('Tab');
  await expect(field(page)).toHaveValue('take jar of saffron');
  await field(page).press('Enter');
  await field(page).fill('draft');
  for (const [key, line] of [
    ['ArrowUp', 'take jar of saffron'],
    ['ArrowUp', 'east'],
    ['ArrowUp', 'east'],
    ['ArrowDown', 'take jar of saffron'],
    ['ArrowDown', 'draft'],
  ]) {
    await field(page).press(key);
    await expect(field(page)).toHaveValue(line);
  }
  await field(page).press('Tab');
  await expect(button(page, 'Send')).toBeFocused();
});

test('a click on a neighbouring room goes there', async ({ page }) => {
  await page.locator('.map .unexplored').first().click();
  await expect(page.locator('.map .here')).toContainText('Courtyard');
});

test("a user's world is checked, opened and won, and its text stays text", async ({ page }) => {
  const worldTo = (to: string) =>
    JSON.stringify({
      goal: { location: '<b>Roof</b>' },
      locations: [{ name: 'Hall', exits: { up: to } }, { name: '<b>Roof</b>' }],
    });
  const dialog = page.getByRole('dialog');
  await chooseFile(page, 'bad.json', worldTo('Cellar'));
  await expect(dialog.getByRole('alert')).toContainText('leads to "Cellar"');
  await page.keyboard.press('Escape');
  await chooseFile(page, 'good.json', worldTo('<b>Roof</b>'));
  await dialog.getByRole('button', { name: 'Open' }).click();
  await expect(page.locator('.map .here')).toContainText('Hall');
  await type(page, 'up');
  await expect(log(page)).toContainText('<b>Roof</b>.');
  await expect(log(page)).toContainText('You have won!');
  await expect(field(page)).not.toBeEditable();
});

test('on a phone the latest reply, the prompt and the lit command are in sight', async ({
  page,
}) => {
  await slider(page).fill('140');
  await page.setViewportSize({ width: 390, height: 800 });
  for (const part of [log(page).getByRole('button').last(), field(page), lit(page), pack(page)])
    await expect(part).toBeInViewport({ ratio: 0.9 });
  const topOf = async (selector: string) => (await page.locator(selector).boundingBox())!.y;
  expect(await topOf('.commands tbody tr:last-child')).toBeLessThan((await topOf('.desk')) - 16);
});
