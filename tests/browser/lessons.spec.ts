import type { Page } from '@playwright/test';
import { button, chooseFile, editor, expect, openLab, slider, tab } from './fixtures.ts';
import { goToSlide, lecture, question, slide, test, verdict } from './lecture.ts';

async function openLesson(page: Page, text: string) {
  await openLab(page, 'maze');
  await chooseFile(page, 'mine.md', `chalkstep-lesson: 1\n${text}`);
  await expect(slide(page)).toBeVisible();
}

test('Page Up returns to a question, and a double click answers only one', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Predict').click();
  await expect(button(page, 'Next question')).toBeVisible();
  const press = async (key: string, step: number, isAnswered: boolean) => {
    await page.keyboard.press(key);
    await expect(verdict(page)).toHaveText(isAnswered ? /The answer/ : '');
    await expect(slider(page)).toHaveValue(String(step));
  };
  await press('PageDown', 3, false);
  await press('PageDown', 9, true);
  await press('PageDown', 9, false);
  await press('PageDown', 15, true);
  await press('PageUp', 9, false);
  await press('PageUp', 3, false);

  await tab(page, 'Trace by hand').click();
  await button(page, '(2,1) south').dblclick({ delay: 60 });
  await expect(question(page)).toContainText('from (2,1)');
  await expect(page.getByLabel('Score')).toHaveText('1 of 1 right');
});

test("an edited lesson's new link shows the new text, and replaces nobody's own", async ({
  page,
  phone: reader,
}) => {
  const rewrite = async (who: Page, notes: string) => {
    await button(who, 'Edit the lesson').click();
    await editor(who, "The lesson's text").fill(`chalkstep-lesson: 1\n## One\n@run maze\n${notes}`);
    await button(who, 'Done').click();
    await expect(slide(who)).toContainText(notes);
  };
  await reader.setViewportSize({ width: 1280, height: 720 });
  await openLesson(page, '## One\n@run maze\nFirst draft');
  const first = page.url();
  await reader.goto(first);
  await expect(slide(reader)).toContainText('First draft');
  await rewrite(page, 'Second draft');
  await reader.goto(page.url());
  await expect(slide(reader)).toContainText('Second draft');
  await reader.reload();
  await expect(slide(reader)).toContainText('Second draft');
  await expect(reader.getByRole('option', { name: /^Yours/ })).toHaveCount(1);

  await rewrite(reader, 'My own notes');
  await reader.goto(first);
  await expect(slide(reader)).toContainText('First draft');
  await expect(reader.getByRole('option', { name: /^Yours/ })).toHaveCount(2);
  await reader.goBack();
  await expect(slide(reader)).toContainText('My own notes');
});

test('a title and a question are Markdown, for the class too', async ({ page, phone }) => {
  await openLesson(
    page,
    '## The `dfs` call\n@run maze\n@ask Is **it** <b>?\n- [x] `true`\n- [ ] _no_\n@because It `returns`.',
  );
  await lecture(page, phone);
  await page.keyboard.press('PageDown');
  for (const one of [page, phone]) {
    await expect(one.locator(':is(h2, summary) code')).toHaveText('dfs');
    await expect(question(one).locator('.prompt')).toHaveText('Is it <b>?');
    await expect(question(one).locator('code')).toHaveText(['true', 'true', 'returns']);
    await expect(question(one).locator('em')).toHaveText('no');
  }
});

test('an open question hides what would tell, and a tie is right', async ({ page, phone }) => {
  const heat = (one: Page) =>
    one.locator('[aria-label=Board] .figure > svg').getByText('Placements');
  await phone.setViewportSize({ width: 1280, height: 900 });
  await page.goto('#/lesson/battleship');
  await lecture(page, phone);
  await goToSlide(page, 5);
  for (const one of [page, phone]) {
    await expect(question(one)).toBeVisible();
    await expect(slider(one)).toHaveValue(await slider(page).inputValue());
    await expect(heat(one)).toHaveCount(0);
  }
  await page.keyboard.press('PageDown');
  for (const one of [page, phone]) await expect(heat(one)).not.toHaveCount(0);
  await button(page, 'Stop presenting').click();

  await openLesson(page, '## One\n@run maze algorithm=astar\n@step 12\n@predict\n@show output');
  await expect(page.getByRole('region', { name: 'Output' })).toContainText('Queue, by row');
  await expect(page.getByRole('region', { name: 'Output' })).not.toContainText('total');
  await button(page, '(1,2)').click();
  await expect(verdict(page)).toContainText('Right.');
  await expect(page.getByRole('region', { name: 'Output' })).toContainText('total');
});

for (const route of ['battle', 'lesson/maze', 'dungeon']) {
  test(`an embedded ${route} has its board in sight at every width`, async ({ page }) => {
    await page.goto(`?embed#/${route}`);
    const figure = page.locator('[aria-label=Board] .figure').first();
    await expect(figure).toBeVisible();
    for (const width of [360, 520, 521, 700, 800, 801]) {
      await page.setViewportSize({ width, height: 540 });
      const seen = async () => {
        const [box, desk] = [await figure.boundingBox(), await page.locator('.desk').boundingBox()];
        if (!box || !desk) return 0;
        const across = Math.min(box.x + box.width, width) - Math.max(box.x, 0);
        return Math.min(across, Math.min(box.y + box.height, desk.y) - Math.max(box.y, 0));
      };
      await expect.poll(seen, { message: `at ${width} px` }).toBeGreaterThanOrEqual(200);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
