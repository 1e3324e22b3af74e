import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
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
  tab,
  test,
} from './fixtures.ts';

const picture = (page) => page.getByRole('img', { name: /^Memory at step/ });
const cell = (page, label: string) =>
  picture(page).locator('.cell', {
    has: page.locator('title', { hasText: new RegExp(`^${label}:`) }),
  });

let saved: Buffer;

test.beforeAll(() => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  copyFileSync('src/labs/program/gallery/reverse-list.js.txt', `${folder}/reverse.js`);
  const command = ['run', 'program', `${folder}/reverse.js`, '-o', `${folder}/reverse.run.json`];
  execFileSync(process.execPath, ['dist/cli/chalkstep.js', ...command]);
  saved = readFileSync(`${folder}/reverse.run.json`);
});

test.beforeEach(async ({ page }) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'reverse.run.json', saved);
  await tab(page, 'Memory').click();
  await slider(page).fill('36');
  await expect(picture(page)).toHaveAccessibleName(/step 36\..*a linked list of 4 nodes/);
});

test('a click on a field goes to the step that wrote it', async ({ page }) => {
  await cell(page, 'node2.value').click();
  await expect(caption(page)).toContainText('this.value is 3');
  await expect(cell(page, 'node2.value')).toHaveClass(/changed/);
  await expectAccessible(page);
});

test('a watch, set by Shift-click, stops the run and outlives a reload', async ({ page }) => {
  await cell(page, 'node1.next').click({ modifiers: ['Shift'] });
  await expect(picture(page).locator('.flag')).toHaveCount(1);
  await expect(slider(page)).toHaveValue('36');
  await page.getByRole('button', { name: /next breakpoint/i }).click();
  await expect(caption(page)).toContainText('here.next is node2');
  await page.reload();
  await expect(picture(page).locator('.flag')).toHaveCount(1);
});

test('a watch can be typed', async ({ page }) => {
  await fromMenu(page, 'View', 'Breakpoints');
  await page.getByLabel('Break on').selectOption('watch');
  await page.getByLabel('Where to break').fill('before');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove watch before in reverse')).toBeVisible();
  await expect(cell(page, 'before in reverse').locator('.flag')).toHaveCount(1);
});

test('the Export dialog saves the memory as JSON', async ({ page }) => {
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('View').selectOption('memory');
  await dialog.getByLabel('Format').selectOption('json');
  const file = await downloaded(page, () =>
    dialog.getByRole('button', { name: /^Save|^Download/ }).click(),
  );
  const { frames, objects } = JSON.parse(String(file));
  expect(frames.map((frame) => frame.function)).toEqual(['globals', 'reverse']);
  expect(Object.keys(objects)).toHaveLength(4);
});
