import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, fromMenu, openLab, slider, test } from './fixtures.ts';

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const panes = (page: Page) =>
  page.locator('.pane .panel').evaluateAll((all) => all.map((one) => one.ariaLabel));

test('one row stands above every lab, and Depth shows only where it means something', async ({
  page,
}) => {
  const withDepth = [];
  for (const lab of ['maze', 'maze-generator', 'dungeon', 'battle', 'sokoban', 'battleship']) {
    await openLab(page, lab);
    await expect(page.getByLabel('Lab', { exact: true })).toHaveValue(lab);
    expect((await pane(page, 'Board').boundingBox())!.y).toBeLessThan(56);
    const boxes = await page
      .locator('.top :is(button, select):visible')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    for (const [index, { left }] of boxes.entries())
      expect(left).toBeGreaterThanOrEqual((boxes[index - 1]?.right ?? 0) - 1);
    expect(boxes.at(-1).right).toBeLessThanOrEqual(1280);
    if (await page.locator('.depth').isVisible()) withDepth.push(lab);
  }
  expect(withDepth).toEqual(['maze', 'maze-generator']);
});

test('the maze opens with its code and stack, which make way until the user chooses', async ({
  page,
}) => {
  await openLab(page, 'maze');
  await expect.poll(() => panes(page)).toEqual(['Board', 'Code', 'Stack', 'Diagram']);
  await page.reload();
  await button(page, 'Tests').click();
  await expect.poll(() => panes(page)).toEqual(['Tests', 'Board', 'Diagram']);
  await button(page, 'Tests').click();
  await page.getByLabel('Lab', { exact: true }).selectOption('dungeon');
  await expect.poll(() => panes(page)).toEqual(['Board', 'Diagram']);

  const presets = {
    'Code, stack and board': ['Board', 'Code', 'Stack'],
    'Diagram alone': ['Diagram'],
    'Board alone': ['Board'],
    'Board and diagram': ['Board', 'Diagram'],
  };
  for (const [preset, expected] of Object.entries(presets)) {
    await fromMenu(page, 'View', preset);
    await expect.poll(() => panes(page)).toEqual(expected);
  }
  await button(page, 'View').click();
  await expectAccessible(page);
});

test('a dragged edge stays through a tool and a reload, and leaves the arrows to the timeline', async ({
  page,
}) => {
  await openLab(page, 'battleship');
  const width = async () => Math.round((await pane(page, 'Board').boundingBox())!.width);
  const before = await width();
  const edge = (await page.getByRole('separator').boundingBox())!;
  const [x, y] = [edge.x + edge.width / 2, edge.y + 100];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('ArrowRight');
  await expect(slider(page)).toHaveValue('1');
  const dragged = await width();
  expect(dragged - before).toBeGreaterThan(140);
  await page.reload();
  await expect.poll(width).toBe(dragged);
  await button(page, 'Find').click();
  await expect.poll(width).toBeLessThan(dragged);
  await button(page, 'Find').click();
  await expect.poll(width).toBe(dragged);
});

test('a bug that is on is named, though its field is in a menu', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Options').click();
  await page.getByRole('combobox', { name: 'Bug' }).selectOption({ label: 'Walks through walls' });
  await page.keyboard.press('Escape');
  await expect(page.locator('.badge')).toHaveText('Walks through walls');
});
