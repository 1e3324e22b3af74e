import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  LABS,
  openLab,
  slider,
  test,
} from './fixtures.ts';

test('play stops before a decision, and the scores are saved as CSV', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Predict').click();
  await expect(button(page, 'Next question')).toBeVisible();
  await page.getByLabel('Speed').selectOption('1000');
  await button(page, 'Play').click();
  await expect(page.getByRole('group', { name: 'Question' })).toContainText('from (1,1)');
  await expect(slider(page)).toHaveValue('3');
  await button(page, '(1,2) east').click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('(0,1) is a wall');
  await expect(slider(page)).toHaveValue('9');
  await expectAccessible(page);
  const csv = String(await downloaded(page, () => button(page, 'Save CSV').click()));
  expect(csv).toContain('"(1,2) east","(2,1) south",0');
});

test('tracing by hand goes on until the first wrong move', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Predict').click();
  await page.getByRole('tab', { name: 'Trace by hand' }).click();
  await button(page, 'Next question').click();
  for (const move of ['(2,1) south', '(3,1) south', '(3,2) east']) await button(page, move).click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('(3,2) is a wall');
  await expect(page.getByLabel('Score')).toHaveText('2 of 3 right');
});

test('two runs step together, to their first difference and to a limit', async ({ page }) => {
  await openLab(page, 'maze');
  await fromMenu(page, 'View', 'Compare');
  const second = page.getByRole('group', { name: 'The second run' });
  await second.getByLabel('Algorithm').selectOption('recursive');
  await second.getByLabel('Bug').selectOption('forgets-visited');
  await button(page, 'First difference').click();
  await expect(page.getByRole('region', { name: 'No bug' })).toContainText('was visited already');
  await expectAccessible(page);
  await button(page, 'End').click();
  await expect(page.getByRole('region', { name: /^Bug:/ })).toContainText(
    'the same 9 steps repeat',
  );
  await expect(page.getByRole('region', { name: 'No bug' })).toContainText('Solved');
});

test('search, run until, a variable and a bookmark each lead to their steps', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'endSquare').click();
  await expect(page.getByRole('list', { name: 'Steps found' })).toContainText('endSquare = true');
  await page.getByLabel('Words in captions').fill('dead end');
  await button(page, 'Search').click();
  await page.getByRole('button', { name: /\(3,1\) is a dead end/ }).click();
  await expect(slider(page)).toHaveValue('28');
  await button(page, 'Bookmark this step').click();
  await page.getByLabel('Note on step 28').fill('<b>Here</b>');
  await page.getByLabel('A state or a condition').fill('visited = 6');
  await button(page, 'Run until').click();
  await expect(slider(page)).toHaveValue('53');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel('Note on step 28')).toHaveValue('<b>Here</b>');
});

test('a painted wall changes the run at once, and the depth chart seeks', async ({ page }) => {
  await openLab(page, 'maze');
  await page.getByRole('tab', { name: 'Depth' }).click();
  await page.getByRole('tabpanel').locator('svg').first().click();
  await expect(slider(page)).not.toHaveValue('0');
  await page.getByRole('tab', { name: 'Paint' }).click();
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expectAccessible(page);
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('3 squares');
});

test('a lesson is written in the page, saved, and opened elsewhere as text', async ({ page }) => {
  await openLab(page, 'maze');
  await slider(page).fill('28');
  await button(page, 'Lesson').click();
  await button(page, 'New lesson').click();
  await slider(page).fill('38');
  await button(page, 'Add a prediction').click();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(slider(page)).toHaveValue('28');
  const text = String(await downloaded(page, () => button(page, 'Save the lesson').click()));
  await openLab(page, 'battle');
  await chooseFile(
    page,
    'mine.md',
    text.replace('Your notes', '<img src=x onerror=alert(1)> ![far](https://example.org/a.png)'),
  );
  await expect(page.getByRole('group', { name: 'Slide' })).toContainText(
    '<img src=x onerror=alert(1)> far',
  );
  await expect(page.locator('.notes img')).toHaveCount(0);
  await button(page, 'Next slide').click();
  await expect(page.getByRole('group', { name: 'Question' })).toContainText('from (1,2)');
});

for (const lab of [...LABS.filter((id) => id !== 'program'), 'references']) {
  test(`a clicker walks the ${lab} lesson on a phone, in the dark`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`#/lesson/${lab}`);
    await expect(page.getByRole('group', { name: 'Slide' })).toBeVisible();
    let isChecked = false;
    for (
      let presses = 0;
      presses < 100 && !(await button(page, 'The end').isVisible());
      presses += 1
    ) {
      await page.keyboard.press('PageDown');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      if (!isChecked && (isChecked = await page.locator('.answers .right').isVisible()))
        await expectAccessible(page);
    }
    await expect(button(page, 'The end')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(isChecked).toBe(true);
  });
}

test('two painted mazes are both kept, and a fast stroke leaves no gap', async ({ page }) => {
  await openLab(page, 'maze');
  await page.getByRole('tab', { name: 'Paint' }).click();
  for (const example of ['hall', 'unsolvable']) {
    await page.getByLabel('Example').selectOption(example);
    await page.locator('[data-square="2,1"]').dragTo(page.locator('[data-square="2,8"]'));
    await expect(page.locator('[data-square^="2,"][data-brush=wall]')).toHaveCount(10);
  }
  await button(page, 'Undo').click();
  await expect(page.locator('[data-square="2,1"]')).toHaveAttribute('data-brush', 'floor');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Painted maze/ })).toHaveCount(2);
});

test("the address of a lecturer's own lesson opens its slide in another browser", async ({
  page,
  browser,
}) => {
  await openLab(page, 'maze');
  await chooseFile(
    page,
    'mine.md',
    'chalkstep-lesson: 1\n## Welcome\n## Second\n@run maze\n@predict\n',
  );
  await button(page, 'Next slide').click();
  await expect(slider(page)).toHaveValue('3');
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(page.url());
  await expect(other.getByRole('group', { name: 'Slide' })).toContainText('Which square');
  await other.close();
});
