import { button, example, expect, expectAccessible, openLab, slider, test } from './fixtures.ts';

test('a menu or a button that was just used leaves the keys to the page', async ({ page }) => {
  await openLab(page, 'maze');
  const algorithm = page.getByLabel('Algorithm');
  await algorithm.focus();
  await page.keyboard.press('ArrowDown');
  await expect(algorithm).toHaveValue('bfs');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'a']) await page.keyboard.press(key);
  await expect(slider(page)).toHaveValue('1');
  await expect(algorithm).toHaveValue('bfs');

  await button(page, 'Step').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, 'Start').click();
  // Reached by Tab, a button is meant.
  for (const key of ['Tab', 'Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(slider(page)).toHaveValue('1');
  await expect(button(page, 'Play')).toBeVisible();
});

test("Sokoban's keys are Sokoban's in every level, and the dialog lists them", async ({ page }) => {
  await openLab(page, 'sokoban');
  await example(page).focus();
  await example(page).selectOption({ label: 'Store room: one robot' });
  await page.keyboard.press('m');
  await example(page).selectOption({ index: 0 });
  await page.keyboard.press('End');
  const moves = page.getByRole('status', { name: 'Moves', exact: true }).last();
  const before = Number(await moves.innerText());
  await page.keyboard.press('m');
  await expect(moves).toHaveText(String(before - 1));
  await page.keyboard.press('s');
  await expect(example(page).locator(':checked')).toHaveText('My Sokoban game');
  await example(page).selectOption({ label: 'Store room: one robot' });
  await expect(page.locator('.marks .bookmark')).toHaveCount(0);
  await page.keyboard.press('*');
  await expect(page.locator('.marks .bookmark')).toHaveCount(1);

  await page.keyboard.press('?');
  await expect(page.getByRole('row', { name: /^M / })).toHaveText(/The other player: undo/);
  await expectAccessible(page);
});

test('one step back from a solved level, another move is taken', async ({ page }) => {
  await openLab(page, 'sokoban');
  await example(page).selectOption({ label: 'First push: one robot' });
  for (const key of ['End', 'ArrowLeft', 'a']) await page.keyboard.press(key);
  await expect(button(page, 'Old future')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
