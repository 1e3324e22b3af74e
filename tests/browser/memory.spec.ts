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

const picture = (page) => page.getByRole('img', { name: /^Memory at step/ });

/** Finds a cell as a user would: by moving the pointer until the tip names it. */
async function cell(page, label: string): Promise<{ x: number; y: number }> {
  await expect(picture(page).locator('[data-moving]')).toHaveCount(0);
  return picture(page).evaluate((svg, start) => {
    const { left, top, width, height } = svg.getBoundingClientRect();
    for (let y = 0; y < height; y += 6)
      for (let x = 0; x < width; x += 6) {
        svg.dispatchEvent(new PointerEvent('pointermove', { clientX: left + x, clientY: top + y }));
        if (svg.parentElement.title.startsWith(start)) return { x: x + 3, y: y + 3 };
      }
    throw new Error(`No cell's tip starts with "${start}".`);
  }, `${label}:`);
}

/** The picture's only mark of a kind lies on a cell's top left corner. */
async function expectMark(page, mark: string, label: string) {
  await expect(picture(page).locator(mark)).toHaveCount(1);
  const { x, y } = await cell(page, label);
  const panel = await picture(page).boundingBox();
  const box = await picture(page).locator(mark).boundingBox();
  expect(Math.abs(box.x - panel.x - x)).toBeLessThan(14);
  expect(Math.abs(box.y - panel.y - y)).toBeLessThan(22);
}

test.beforeEach(async ({ page }) => {
  await openLab(page, 'program/reverse-list');
  await slider(page).fill('36');
  await expect(picture(page)).toHaveAccessibleName(/step 36\..*a linked list of 4 nodes/);
});

test('a click on a field goes to the step that wrote it', async ({ page }) => {
  await picture(page).hover({ position: await cell(page, 'node2.value') });
  await expect(picture(page)).toHaveCSS('cursor', 'pointer');
  await page.mouse.down();
  await page.mouse.up();
  await expect(caption(page)).toContainText('this.value is 3');
  await expectMark(page, '.changed', 'node2.value');
  await expectAccessible(page);
});

test('a watch, set by Shift-click, stops the run and outlives a reload', async ({ page }) => {
  await picture(page).click({ position: await cell(page, 'node1.next'), modifiers: ['Shift'] });
  await expect(picture(page).locator('.flag')).toHaveCount(1);
  await expect(slider(page)).toHaveValue('36');
  await page.getByRole('button', { name: /next breakpoint/i }).click();
  await expect(caption(page)).toContainText('here.next is node2');
  await page.reload();
  await expect(picture(page).locator('.flag')).toHaveCount(1);
});

test('each number of an array stands in the middle of its cell', async ({ page }) => {
  await openLab(page, 'program/binary-search');
  await slider(page).fill('4');
  await expect(picture(page).locator('text[word-spacing]').first()).toBeVisible();
  const middles = await picture(page).evaluate((svg) =>
    [...svg.querySelectorAll('text[word-spacing]')].flatMap((run) => {
      const outline = run.parentElement.querySelector('path').getAttribute('d');
      const cells = [...outline.matchAll(/M(\d+) \d+h(\d+)/g)].map(([, x, wide]) => +x + wide / 2);
      return [...run.textContent.matchAll(/\d+/g)].map(({ index, 0: { length } }) => {
        const [start, end] = [
          run.getStartPositionOfChar(index),
          run.getEndPositionOfChar(index + length - 1),
        ];
        return Math.min(...cells.map((x) => Math.abs(x - (start.x + end.x) / 2)));
      });
    }),
  );
  expect(middles.length).toBeGreaterThan(12);
  expect(Math.max(...middles)).toBeLessThan(1);
});

test('a watch can be typed', async ({ page }) => {
  await fromMenu(page, 'View', 'Breakpoints');
  await page.getByLabel('Break on').selectOption('watch');
  await page.getByLabel('Where to break').fill('before');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove watch before in reverse')).toBeVisible();
  await expectMark(page, '.flag', 'before in reverse');
});

test('the Export dialog saves the memory as JSON', async ({ page }) => {
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'View' }).selectOption('memory');
  await dialog.getByLabel('Format').selectOption('json');
  const file = await downloaded(page, () =>
    dialog.getByRole('button', { name: /^Save|^Download/ }).click(),
  );
  const { frames, objects } = JSON.parse(String(file));
  expect(frames.map((frame) => frame.function)).toEqual(['globals', 'reverse']);
  expect(Object.keys(objects)).toHaveLength(4);
});

test('the keyboard picks a cell, watches it and goes to its write', async ({ page }) => {
  await picture(page).focus();
  for (let count = 0; count < 2; count += 1) await page.keyboard.press('ArrowDown');
  await expect(page.locator('.diagram [aria-live]')).toContainText('head in reverse');
  await page.keyboard.press('Shift+Enter');
  await expectMark(page, '.flag', 'head in reverse');
  await page.keyboard.press('Enter');
  await expect(caption(page)).toContainText('Call reverse(');
});

test('a phone has the code and the picture on one screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.locator('.source').evaluate((source) => source.scrollIntoView());
  const desk = (await page.locator('.desk').boundingBox())!;
  const bottom = async () => {
    const { y, height } = (await picture(page).boundingBox())!;
    return y + height;
  };
  await expect.poll(bottom).toBeLessThanOrEqual(desk.y);
  await expect(page.locator('.source [aria-current=step]')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
