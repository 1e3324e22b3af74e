import type { Page } from '@playwright/test';
import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const screen = (page: Page, player: number) =>
  page.getByRole('region', { name: `Player${player}'s screen` });
const board = (page: Page, player: number) =>
  screen(page, player).getByRole('img', { name: /^The board/ });
const field = (page: Page, player: number, name: string) =>
  screen(page, player).getByRole('status', { name });
const press = (page: Page, player: number, name: string) =>
  screen(page, player).getByRole('button', { name, exact: true }).click();
const levels = (page: Page) => page.getByRole('list', { name: 'Levels' }).getByRole('button');

const COLLECTION = `Short
#####
#@$.#
#####

Broken
#####
# $.#
#####

<b>Long</b>
#######
#@ $ .#
#######

Solution
r2R
`;

test("stepping shows the request travel, the host decide and the client's screen catch up", async ({
  page,
}) => {
  await openLab(page, 'sokoban');
  await press(page, 1, 'Host');
  await press(page, 2, 'Join');
  await page.getByLabel('Pause at a press').check();
  await press(page, 2, 'Up');
  await expect(caption(page)).toContainText('Player2 presses UP');
  for (const sentence of ['travels to the host', 'The host checks', 'robot moves up']) {
    await button(page, 'Step').click();
    await expect(caption(page)).toContainText(sentence);
  }
  await expect(board(page, 1)).toHaveAccessibleName(/Player2 is at \(7,2\)/);
  await expect(board(page, 2)).toHaveAccessibleName(/Player2 is at \(8,2\)/);
  await expect(screen(page, 2)).toContainText('Behind');
  await button(page, 'End').click();
  await expect(board(page, 2)).toHaveAccessibleName(/Player2 is at \(7,2\)/);
  await expect(page.getByText('request(2, "up")')).toBeVisible();
});

test('Undo makes the run longer, and Back does not', async ({ page }) => {
  await openLab(page, 'sokoban');
  await button(page, 'End').click();
  const end = Number(await slider(page).inputValue());
  await page.keyboard.press('z');
  await expect(field(page, 1, 'Moves')).toHaveText('9');
  await expect(field(page, 2, 'Moves')).toHaveText('12');
  const longer = Number(await slider(page).inputValue());
  expect(longer).toBeGreaterThan(end);
  await slider(page).fill(String(end));
  await expect(field(page, 1, 'Moves')).toHaveText('10');
  await expect(slider(page)).toHaveAttribute('max', String(longer));
});

test("a collection's levels stay on offer, and a stored solution replays", async ({ page }) => {
  await openLab(page, 'sokoban');
  await chooseFile(page, 'three.sok', COLLECTION);
  await expect(levels(page)).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: /^Open/ }).click();
  await page.getByRole('tab', { name: 'Levels' }).click();
  await levels(page).nth(1).click();
  await expect(page.getByText(/Broken, line 7: the level has no robot/)).toBeVisible();
  await levels(page).nth(2).click();
  await expect(levels(page)).toHaveText(['1. Short', '2. Broken', '3. <b>Long</b>']);
  await expect(page.getByText('solves it: 3 moves, 2 pushes')).toBeVisible();
  await button(page, 'Replay Solution').click();
  await button(page, 'End').click();
  await expect(field(page, 1, 'Message')).toContainText('Solved');
  const saved = await downloaded(page, () => button(page, 'Save moves').click());
  expect(String(saved)).toContain('Solution\nrRR');
});

test('the run follows the painting, and waits while the level cannot be played', async ({
  page,
}) => {
  await openLab(page, 'sokoban');
  await page.getByRole('tab', { name: 'Levels' }).click();
  await levels(page).nth(1).click();
  for (const name of ['Down', 'Right', 'Right', 'Right']) await press(page, 1, name);
  await page.getByRole('tab', { name: 'Paint' }).click();
  const paint = async (brush: string, ...keys: string[]) => {
    await button(page, brush).click();
    for (const key of [...keys, 'Space']) await page.getByRole('application').press(key);
  };
  await paint('Wall', 'ArrowDown');
  await expect(board(page, 2)).toHaveAccessibleName(/Player1 is at \(1,4\)/);
  await expect(field(page, 1, 'Message')).toContainText('Solved');

  await paint('Goal', 'ArrowRight');
  await expect(page.getByText('The run waits: the level has 1 crate and 2 goals')).toBeVisible();
  await paint('Goal');
  await paint('Wall', 'ArrowUp');
  await expect(field(page, 1, 'Moves')).toHaveText('0');
  const saved = await downloaded(page, () => button(page, 'Save the level').click());
  expect(String(saved)).toBe('#######\n#@#$ .#\n##    #\n# @   #\n#######\n');
});

test('a quick stroke paints every square on its way', async ({ page }) => {
  await openLab(page, 'sokoban');
  await page.getByRole('tab', { name: 'Paint' }).click();
  const robots = page.getByRole('application').locator('[data-piece=robot]');
  await robots.first().scrollIntoViewIfNeeded();
  const [top, bottom] = await Promise.all([0, 1].map((at) => robots.nth(at).boundingBox()));
  const x = top!.x + top!.width / 2 + (bottom!.y - top!.y) / 6;
  await page.mouse.move(x, top!.y + top!.height / 2);
  await page.mouse.down();
  await page.mouse.move(x, bottom!.y + bottom!.height / 2);
  await page.mouse.up();
  const saved = await downloaded(page, () => button(page, 'Save the level').click());
  expect(String(saved).match(/^#..#/gm)).toHaveLength(9);
});

test('painting a shorter way to the goal ends the run where it is solved', async ({ page }) => {
  await openLab(page, 'sokoban');
  await page.getByRole('tab', { name: 'Levels' }).click();
  await levels(page).nth(1).click();
  for (const name of ['Down', 'Right', 'Right', 'Right', 'Up']) await press(page, 1, name);
  await page.getByRole('tab', { name: 'Paint' }).click();
  await page.getByRole('application').press('ArrowDown');
  await page.getByRole('application').press('Space');
  await expect(field(page, 1, 'Message')).toContainText('Solved');
  await expect(field(page, 1, 'Moves')).toHaveText('3');
  const saved = await downloaded(page, () => fromMenu(page, 'More', 'Save run'));
  using folder = folderWith({ 'painted.run.json': saved });
  const { err, json } = folder.chalkstep(['run', 'sokoban', 'painted.run.json', '--json']);
  expect([err, json().result.solved]).toEqual(['', true]);
});
