import { corridorMaze } from '../support/mazes.ts';
import {
  button,
  caption,
  chooseFile,
  expect,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

test.beforeEach(({ page }) => openLab(page, 'maze'));

test('buttons, keys and the slider move one cursor', async ({ page }) => {
  await button(page, 'Step').click();
  await expect(caption(page)).toHaveText('Call solveMaze at the start, (1,1), with depth 0.');
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageDown', 'PageUp'])
    await page.keyboard.press(key);
  await expect(slider(page)).toHaveValue('4');
  await expect(page.getByLabel('Depth', { exact: true })).toHaveText('1');
  await button(page, 'Step over').click();
  await expect(caption(page)).toHaveText('(0,1) is a wall: back to depth 0.');
  await button(page, 'Back').click();
  await expect(slider(page)).toHaveValue('5');
  await slider(page).fill('3');
  await button(page, 'Step out').click();
  await expect(caption(page)).toContainText('the first call is over');
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('Solved: a path of 24 moves');
});

test('playing stops at a breakpoint, which the slider marks', async ({ page }) => {
  await button(page, 'Breakpoint on line 5').click();
  await expect(page.locator('.marks i').first()).toBeAttached();
  await page.getByLabel('Speed').selectOption('120');
  await button(page, 'Play').click();
  await expect(caption(page)).toContainText('was visited already');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.locator('[aria-current=step]')).toContainText('if visited');

  await button(page, 'Breakpoint on line 5').click();
  await fromMenu(page, 'View', 'Breakpoints');
  await page.getByLabel('Where to break').fill('9');
  await button(page, 'Add').click();
  await button(page, 'Next breakpoint').click();
  await expect(page.getByLabel('Depth', { exact: true })).toHaveText('9');
});

test('the stack, the variables, the output and the diagrams follow the step', async ({ page }) => {
  await fromMenu(page, 'View', 'Output');
  await slider(page).fill('7');
  await expect(page.getByRole('group', { name: 'Call stack' }).getByRole('button')).toHaveText([
    'solveMaze(2, 1, 1)',
    'solveMaze(1, 1, 0)',
  ]);
  await expect(page.locator('.variables .changed dt')).toHaveText(['r', 'depth', 'tried']);
  await expect(page.getByRole('group', { name: 'Squares visited' })).toContainText(
    '(0,1) depth 1, wall',
  );

  const diagram = page.getByRole('tabpanel');
  await diagram.getByText('markVisited(1, 1, 0)').click();
  await expect(slider(page)).toHaveValue('3');
  for (const [tab, text] of [
    ['Classes', 'RecursiveSolver'],
    ['Statechart', 'exploring'],
    ['Call tree', '1, 1, 0'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await expect(diagram.getByRole('img')).toContainText(text);
  }
});

test('breadth-first search shows its queue', async ({ page }) => {
  await page.getByLabel('Algorithm').selectOption('bfs');
  await fromMenu(page, 'View', 'Output');
  await slider(page).fill('9');
  await expect(
    page.getByRole('group', { name: 'Queue, front first' }).getByRole('button'),
  ).toHaveText(['(2,1) depth 1', '(1,2) depth 1']);
});

test('a corridor 45,000 deep scrubs, and draws only what is in sight', async ({ page }) => {
  await chooseFile(page, 'corridor.txt', corridorMaze(301));
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('a path of 44,998 moves', { timeout: 60_000 });
  const last = Number(await slider(page).inputValue());
  await slider(page).fill(String(last - 45_000));
  await expect(page.getByLabel('Depth', { exact: true })).toHaveText('44998');
  for (const tab of ['Call tree', 'Sequence']) {
    await page.getByRole('tab', { name: tab }).click();
    await expect(page.getByRole('tabpanel').getByRole('img')).toContainText('44998');
    expect(await page.locator('*').count()).toBeLessThan(3000);
  }
});
