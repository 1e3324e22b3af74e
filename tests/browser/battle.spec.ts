import type { Page } from '@playwright/test';
import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const board = (page: Page) => page.getByRole('img', { name: /^The battle at step/ });
const menu = (page: Page) => page.getByRole('group', { name: 'Menu' });

test.beforeEach(({ page }) => openLab(page, 'battle'));

test('a battle is played to its end with the menus, the keys and the board', async ({ page }) => {
  await button(page, 'End').click();
  await button(page, 'Play again').click();
  await button(page, 'Go to my next move').click();
  await expect(caption(page)).toHaveText('The loop waits for you. What does Aria do?');
  await button(page, '1 Attack').click();
  await expect(menu(page).getByRole('button')).toHaveText(['1 Goblin', '2 Orc']);
  await expectAccessible(page);
  await button(page, '2 Orc').click();
  await expect(board(page)).toHaveAccessibleName(/Orc of party 2: 29 of 48 hp/);
  await page.keyboard.press('1');
  await expect(menu(page)).toContainText('Which enemy?');
  await page.keyboard.press('2');
  await expect(board(page)).toHaveAccessibleName(/The time is 12\./);
  await board(page).locator('.fighter', { hasText: 'Orc' }).click();
  await expect(board(page)).toHaveAccessibleName(/The time is 16\./);
  await button(page, '1 Attack').click();
  await button(page, '1 Goblin').click();
  await expect(caption(page)).toContainText('Party 2 wins at time 18');
  await page.getByRole('tab', { name: 'Console' }).click();
  await expect(page.getByRole('group', { name: 'Console text' })).toContainText('Party 2 wins.');
});

test('taking over the recorded game branches it, and the old future comes back', async ({
  page,
}) => {
  await button(page, 'Take over').click();
  await button(page, '1 Attack').click();
  await expect(menu(page)).toContainText('Recorded: Goblin');
  await button(page, '2 Orc').click();
  await expect(board(page)).toHaveAccessibleName(/Goblin of party 2: 24 of 24 hp/);
  await button(page, 'Old future').click();
  await expect(menu(page)).toContainText('Which enemy?');
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('Party 1 wins at time 24');
});

test('it steps by tick and by event, both ways', async ({ page }) => {
  await button(page, 'Next tick').click();
  await expect(caption(page)).toContainText('Nobody moved in tick 1');
  await button(page, 'Next event').click();
  await expect(caption(page)).toContainText('rolled 15, needed under 74: hit for 16 − 4 = 12');
  await page.keyboard.press('e');
  await expect(caption(page)).toContainText('Goblin attacks Aria');
  await button(page, 'Previous tick').click();
  await expect(caption(page)).toContainText('tick 3');
  await button(page, 'Previous event').click();
  await expect(slider(page)).toHaveValue('0');
});

test('the editor holds the limits, saves a file that opens, and starts a battle', async ({
  page,
}) => {
  await button(page, 'Edit parties').click();
  await button(page, 'Add to party 2').click();
  const added = page.getByRole('group', { name: 'Fighter 3 of party 2' });
  await added.getByLabel('Name').fill('<b>Imp</b>');
  await added.getByLabel('Strength').fill('256');
  await expect(page.getByRole('alert')).toHaveText(
    '<b>Imp</b> (party 2) has strength 256; give a whole number from 1 to 255',
  );
  await expect(button(page, 'Start the battle')).toBeDisabled();
  await expectAccessible(page);
  await added.getByLabel('Strength').fill('255');
  const saved = await downloaded(page, () => button(page, 'Save as JSON').click());
  await button(page, 'Start the battle').click();
  const imp = /<b>Imp<\/b> of party 2: 30 of 30 hp, strength 255/;
  await expect(board(page)).toHaveAccessibleName(imp);
  await expect(page.getByRole('combobox', { name: 'Example' })).toContainText('Edited parties');

  await chooseFile(page, 'parties.json', saved);
  await expect(page.getByRole('dialog').getByRole('img', { name: imp })).toBeVisible();
});

test('1,000 seeds give win rates, and any battle opens with the outcome listed', async ({
  page,
}) => {
  test.slow();
  await page.getByRole('combobox', { name: 'Example' }).selectOption('duel');
  await button(page, 'Run 1,000 seeds').click();
  await expect(page.getByText('1,000 battles fought')).toBeVisible({ timeout: 90_000 });
  const wins = await page.locator('.battle-rates tbody td:nth-child(2)').allTextContents();
  expect(Number(wins[0]) + Number(wins[1])).toBe(1000);
  await expect(page.getByRole('cell', { name: /^\d+\.\d% to \d+\.\d%$/ })).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Battles to list' }).selectOption('2');
  const chosen = page.getByRole('button', { name: /^Seed \d+: party 2/ }).nth(1);
  const [, time] = /at time (\d+)/.exec((await chosen.textContent())!)!;
  await chosen.click();
  await button(page, 'End').click();
  await expect(caption(page)).toContainText(`Party 2 wins at time ${time}.`);
});
