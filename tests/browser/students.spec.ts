import { BOT, SOLVER } from '../support/students.ts';
import {
  button,
  caption,
  chooseFile,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

test("a student's solver steps, is judged, and opens elsewhere without running", async ({
  page,
  browser,
}) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'solver.ts', SOLVER);
  await button(page, 'Run my code').click();
  await expect(caption(page)).toContainText('steps of solver.ts');
  await slider(page).fill('4');
  await expect(page.locator('.at-step')).toContainText('r < 0');
  await expectAccessible(page);

  const other = await browser.newPage({ serviceWorkers: 'block' });
  const workers: string[] = [];
  other.on('worker', (worker) => workers.push(worker.url()));
  await other.goto(page.url());
  await expect(caption(other)).toContainText('Line 3');
  await expect(other.getByText('It has not run here')).toBeVisible();
  expect(workers).toEqual([]);
  await other.close();

  await button(page, 'Judge').click();
  await expect(page.getByText('11 of 11 scenarios pass')).toBeVisible();
  await fromMenu(page, 'View', 'Compare');
  await button(page, 'End').click();
  for (const name of ['solver.ts', 'The lab’s own'])
    await expect(page.getByRole('region', { name })).toContainText('24 moves');
});

test('an endless loop ends at its line, and the page lives', async ({ page }) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'solver.js', 'function solveMaze(r, c, depth) {\n  while (true) r++;\n}');
  await button(page, 'Run my code').click();
  await expect(caption(page)).toContainText('Stopped at line 2');
  await expect(page.locator('.at-fault')).toContainText('while');
  await button(page, 'Leave solver.js').click();
  await expect(caption(page)).toContainText('A maze of 10 rows');
});

test("a student's bot steps on the board, and plays many games", async ({ page }) => {
  await openLab(page, 'battleship');
  await chooseFile(page, 'bot.ts', BOT);
  await button(page, 'Run my code').click();
  await expect(caption(page)).toContainText('steps of bot.ts');
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('All six ships are sunk');
  await button(page, 'Play 100 games').click();
  await expect(page.getByText(/Over 100 .* needs 2\d\d/)).toBeVisible();
});

test('Tests runs on the code that is being stepped, and stops at its illegal move', async ({
  page,
}) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'solver.ts', SOLVER.replaceAll('depth + 1', 'depth'));
  await button(page, 'Run my code').click();
  await expect(caption(page)).toContainText('This step is illegal');
  await button(page, 'Tests').click();
  await button(page, 'Run file').click();
  await expect(page.getByText(/\d failed/)).toBeVisible();
  await expect(caption(page)).toContainText('This step is illegal');
});
