import type { Page } from '@playwright/test';
import { BOT, SOLVER } from '../support/students.ts';
import {
  button,
  caption,
  chooseFile,
  downloaded,
  editor,
  example,
  expect,
  fromMenu,
  openLab,
  slider,
  tab,
  test,
} from './fixtures.ts';

const results = (page: Page) => page.getByRole('status', { name: 'Test results' });
const WRONG = SOLVER.replaceAll('depth + 1', 'depth');

async function recorded(page: Page) {
  await button(page, 'Tests').click();
  await button(page, 'Record').click();
  await expect(editor(page, 'Feature')).toContainText('recorded');
  return String(await downloaded(page, () => button(page, 'Save feature').click()));
}

test('a pass is withdrawn while its feature is changed, also from the report', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'New feature').click();
  await button(page, 'Run file').click();
  await expect(results(page)).toContainText('1 passed');
  await expect(page.getByText('my-tests.feature, on the lab’s own code')).toBeVisible();
  await editor(page, 'Feature').press('Control+End');
  await page.keyboard.insertText('And the depth is 9');
  await expect(results(page)).toContainText('my-tests.feature has changed');
  await button(page, 'Report').click();
  await expect(page.getByLabel('Report title')).toBeVisible();
  await expect(page.getByLabel('The test results')).toHaveCount(0);
  await button(page, 'Tests').click();
  await editor(page, 'Feature').press('Control+z');
  await expect(results(page)).toContainText('1 passed');
});

test('a mended solver leaves no trace of its failure, and the classic bugs are tried', async ({
  page,
}) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'solver.ts', WRONG);
  await button(page, 'Judge').click();
  await expect(caption(page)).toContainText('This step is illegal');
  await editor(page, 'Your code').fill(SOLVER);
  await expect(page.getByText('solver.ts has changed since')).toBeVisible();
  await expect(page.locator('.marks .failure')).toHaveCount(0);
  await button(page, 'Judge').click();
  await expect(page.getByText(/^(\d+) of \1 scenarios pass/)).toBeVisible();
  await expect(caption(page)).not.toContainText('illegal');

  await button(page, 'Tests').click();
  await tab(page, 'Coverage').click();
  await button(page, 'Try the classic bugs').click();
  await expect(page.getByRole('list', { name: 'Classic bugs' })).toContainText('caught by');
});

test("a bot's mean goes when its code changes", async ({ page }) => {
  await openLab(page, 'battleship');
  await chooseFile(page, 'bot.ts', BOT);
  await button(page, 'Play 100 games').click();
  await expect(page.getByText(/^Over 100/)).toBeVisible();
  await editor(page, 'Your code').press('x');
  await expect(page.getByText(/^Over 100/)).toHaveCount(0);
});

test('a recording holds what was played, and not the rest of the demo', async ({ page }) => {
  await openLab(page, 'battle');
  await button(page, 'Take over').click();
  await button(page, '1 Attack').click();
  await button(page, '1 Goblin').click();
  const text = await recorded(page);
  expect(text).toContain('Scenario: My Battle game');
  expect(text.match(/^\s*(When|And) I (choose|attack|send)/gm)?.length).toBeLessThanOrEqual(2);
  await button(page, 'Run file').click();
  await expect(results(page)).toContainText('1 passed');
});

test('the pins of one game are one run, and opening or removing one loses nothing', async ({
  page,
}) => {
  await openLab(page, 'sokoban');
  await button(page, 'End').click();
  await button(page, 'Report').click();
  for (let pin = 0; pin < 3; pin += 1) {
    await page.keyboard.press('z');
    await button(page, 'Pin board').click();
  }
  const last = (await slider(page).getAttribute('max'))!;
  const report = String(await downloaded(page, () => button(page, 'Save as .html').click()));
  expect(report.match(/<h2[^>]*>Sokoban: /g)).toHaveLength(1);
  const first = page.getByRole('button', { name: /^1\. board/ });
  await first.click();
  await expect(slider(page)).not.toHaveValue(last);
  await expect(slider(page)).toHaveAttribute('max', last);

  await example(page).selectOption({ index: 1 });
  const other = await example(page).inputValue();
  await first.click();
  await button(page, 'Old future').click();
  await expect(example(page)).toHaveValue(other);

  const pins = page.getByRole('list', { name: 'Pins' }).getByRole('listitem');
  await button(page, 'Remove pin').first().click();
  await expect(pins).toHaveCount(2);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await button(page, 'Export').click();
  await page.getByRole('dialog').getByLabel('Step', { exact: true }).fill('9999');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('9999');
  await expect(button(page, 'Pin to report')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(pins).toHaveCount(3);
});

test("a click on the second board goes to the second run's step", async ({ page }) => {
  await openLab(page, 'maze');
  await fromMenu(page, 'View', 'Compare');
  const second = page.getByRole('region', { name: 'Algorithm: Breadth-first' });
  await expect(second.getByText('4', { exact: true })).toHaveCount(2);
  const boxes = await Promise.all(
    ['4', '3'].map(async (text) =>
      Promise.all(
        (await second.getByText(text, { exact: true }).all()).map((one) => one.boundingBox()),
      ),
    ),
  );
  const [top] = boxes[0]!.toSorted((one, other) => one!.y - other!.y);
  const [left] = boxes[1]!.toSorted((one, other) => one!.x - other!.x);
  await page.mouse.click(top!.x + top!.width / 2, left!.y + left!.height / 2);
  await expect(second.getByRole('status')).toContainText('(3,4)');
  await expect(slider(page)).toHaveValue('50');
});
