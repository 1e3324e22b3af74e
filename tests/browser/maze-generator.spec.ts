import type { Page } from '@playwright/test';
import { validateBytes } from 'gltf-validator';
import { PNG } from 'pngjs';
import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  downloaded,
  expect,
  expectAccessible,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const tab3d = (page: Page) => page.getByRole('tab', { name: '3D' });
const canvas = (page: Page) => page.getByRole('img', { name: /^The maze in 3D/ });
const stack = (page: Page) => page.getByRole('region', { name: "The digger's stack" });

/** How many of the 3D view's pixels are the orange of a path, and the blue of a wall quad. */
async function colours(page: Page) {
  const { data } = PNG.sync.read(await canvas(page).screenshot());
  const counts = { orange: 0, blue: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] - data[at + 2] > 150) counts.orange += 1;
    if (data[at + 2] - data[at] > 60 && data[at + 2] > data[at + 1]) counts.blue += 1;
  }
  return counts;
}

function scriptsFetched(page: Page) {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  return async () => (await Promise.all(scripts)).join();
}

// Where the machine has no graphics card, Chromium draws in software only if it is asked to.
test.use({
  launchOptions: ({ launchOptions }, provide) =>
    provide({ ...launchOptions, args: ['--enable-unsafe-swiftshader'] }),
  contextOptions: { reducedMotion: 'reduce' },
});

test('the stack is on show, and a frame leads to its call', async ({ page }) => {
  await openLab(page, 'maze-generator');
  await slider(page).fill('20');
  const frames = stack(page).getByRole('button');
  const depth = (await frames.count()) - 2;
  expect(depth).toBeGreaterThan(1);
  await frames.nth(1).click();
  await expect(caption(page)).toContainText(`it becomes a path, at depth ${depth}.`);
  await expect(frames).toHaveCount(depth + 1);
});

test('an even size gets a message, and the run stays', async ({ page }) => {
  await openLab(page, 'maze-generator');
  await slider(page).fill('20');
  await button(page, 'Options').click();
  await page.getByLabel('Rows', { exact: true }).fill('10');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/must be odd.*9 or 11/)).toBeVisible();
  await expect(slider(page)).toHaveValue('20');
});

test('the saved maze is the one that the command line digs, and the maze lab solves it', async ({
  page,
}) => {
  using folder = folderWith();
  const { grid } = folder.chalkstep(['run', 'maze-generator', '--json']).json().result;
  await openLab(page, 'maze-generator');
  const text = String(await downloaded(page, () => button(page, 'Save the maze').click()));
  const rows = text.trim().split('\n');
  expect(rows.map((row) => [...row].map((mark) => Number(mark === '#')))).toEqual(grid);

  await button(page, 'Solve this maze').click();
  await expect(page).toHaveURL(/#\/maze(?!-)/);
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('Solved: a path of');
});

test('three.js loads with the 3D tab, and draws the maze as it is built', async ({ page }) => {
  const scripts = scriptsFetched(page);
  await openLab(page, 'maze-generator');
  await button(page, 'Go to the mesh').click();
  await expect(caption(page)).toContainText('The maze is dug');
  expect(await scripts()).not.toContain('WebGLRenderer');

  await tab3d(page).click();
  await expect.poll(async () => (await colours(page)).orange).toBeGreaterThan(5000);
  expect((await colours(page)).blue).toBe(0);
  expect(await scripts()).toContain('WebGLRenderer');
  await button(page, 'End').click();
  await expect.poll(async () => (await colours(page)).blue).toBeGreaterThan(5000);
  expect((await colours(page)).orange).toBe(0);
  await expectAccessible(page);
});

test('the 3D view holds still under reduced motion, until a key or Orbit turns it', async ({
  page,
}) => {
  await openLab(page, 'maze-generator');
  await slider(page).fill('90');
  await tab3d(page).click();
  await expect(button(page, 'Orbit')).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(async () => (await colours(page)).orange).toBeGreaterThan(0);
  const home = await colours(page);
  await canvas(page).press('Shift+ArrowLeft');
  await expect.poll(() => colours(page)).not.toEqual(home);
  await expect(slider(page)).toHaveValue('90');
  await button(page, 'Reset the view').click();
  await expect.poll(() => colours(page)).toEqual(home);
  await button(page, 'Orbit').click();
  await expect.poll(() => colours(page)).not.toEqual(home);
});

test('without WebGL the 3D tab says so, and the mesh still exports', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...more);
    };
  });
  const scripts = scriptsFetched(page);
  await openLab(page, 'maze-generator');
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('tagged Generated');
  await tab3d(page).click();
  await expect(page.getByText('The 3D view needs WebGL 2')).toBeVisible();
  await button(page, 'Export').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'View' }).selectOption('mesh');
  const glb = await downloaded(page, () => button(page, 'Save').click());
  const { issues, info } = await validateBytes(new Uint8Array(glb));
  expect([issues.numErrors, issues.numWarnings, info.materialCount]).toEqual([0, 0, 2]);
  expect(await scripts()).not.toContain('WebGLRenderer');
});
