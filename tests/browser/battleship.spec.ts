import type { Page } from '@playwright/test';
import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const sea = (page: Page) => page.getByRole('img', { name: /^The sea/ });

test('the bot explains its shot, and showing the fleet keeps the step', async ({ page }) => {
  await openLab(page, 'battleship');
  await slider(page).fill('4');
  await expect(caption(page)).toContainText('Aim at (x 5, y 5): it lies in 48 placements');
  await expect(sea(page)).not.toHaveAccessibleName(/The fleet is/);
  await button(page, 'Options').click();
  await page.getByRole('combobox', { name: 'Fleet' }).selectOption('shown');
  await page.keyboard.press('Escape');
  await expect(sea(page)).toHaveAccessibleName(/The fleet is the 6-ship at/);
  await expect(slider(page)).toHaveValue('4');
});

test('a person takes over, shoots by mouse and by keyboard, and hands back', async ({ page }) => {
  await openLab(page, 'battleship');
  await slider(page).fill('5');
  await button(page, 'Shoot by hand from here').click();
  await expect(caption(page)).toContainText('Your shot, number 2');
  // The first number on the heat map is in the top left square.
  await sea(page).getByText('12', { exact: true }).nth(2).click();
  await expect(caption(page)).toContainText('Your shot, number 3');
  const field = page.getByLabel('Click a square, or type');
  await field.fill('20,1');
  await field.press('Enter');
  await expect(page.getByText(/is off the board/)).toBeVisible();
  await field.fill('2,1');
  await field.press('Enter');
  await fromMenu(page, 'View', 'Output');
  await expect(page.getByText('2. (x 0, y 0) miss')).toBeVisible();
  await expect(page.getByText('3. (x 2, y 1) miss')).toBeVisible();
  await button(page, 'Bot finishes').click();
  await expect(caption(page)).toContainText('All six ships are sunk');
});

test("a tournament matches the command line's, and opens its games", async ({ page }) => {
  await openLab(page, 'battleship');
  await page.getByRole('tab', { name: 'Tournament' }).click();
  await page.getByLabel('Games').fill('1000000');
  await button(page, 'Run').click();
  await button(page, 'Step').click();
  await expect(slider(page)).toHaveValue('1');
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByLabel('Games').fill('300');
  await button(page, 'Run').click();
  const worst = page.getByRole('button', { name: /the worst game of parity/ });
  await worst.click();
  await button(page, 'End').click();
  await expect(caption(page)).toContainText(`sunk, in ${await worst.textContent()} shots`);

  using folder = folderWith();
  folder.chalkstep(
    'tournament --bot hunt --bot parity --bot best --games 300 -o a.csv -o a.svg -o a.png'.split(
      ' ',
    ),
  );
  expect(await downloaded(page, () => button(page, 'CSV').click())).toEqual(folder.bytes('a.csv'));
  expect(await downloaded(page, () => button(page, 'SVG').click())).toEqual(folder.bytes('a.svg'));
  expect(await downloaded(page, () => button(page, 'PNG').click())).toEqual(folder.bytes('a.png'));

  const chart = page.getByRole('img', { name: /^Histogram chart/ });
  const { width, height } = (await chart.boundingBox())!;
  await chart.click({ position: { x: width * 0.8, y: height * 0.6 } });
  await expect(caption(page)).toContainText('The hunt bot shoots');
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
