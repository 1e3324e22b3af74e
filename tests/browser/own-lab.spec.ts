import { join } from 'node:path';
import { folderWith, startServer } from '../support/command.ts';
import { GUIDE_FILES, RELEASED_FILES } from '../support/guide.ts';
import {
  button,
  caption,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  slider,
  test,
} from './fixtures.ts';

let folder: ReturnType<typeof folderWith>;
let served: Awaited<ReturnType<typeof startServer>>;

test.beforeEach(async () => {
  folder = folderWith({ ...GUIDE_FILES, ...RELEASED_FILES });
  served = await startServer(
    ['door.ts', 'atm.ts', 'hanoi.ts'].flatMap((name) => ['--lab', join(folder.path, name)]),
  );
});
test.afterEach(() => {
  served.stop();
  folder[Symbol.dispose]();
});

test('a plain machine has buttons, a clock, its statechart and its context with changes marked', async ({
  page,
}) => {
  await page.goto(/\S+#\/door/.exec(served.printed)![0]);
  await button(page, 'OPEN').click();
  await expect(page.getByLabel('Context').locator('.changed').first()).toHaveText('openings0 1');
  await expect(
    page.getByRole('region', { name: 'Board' }).getByText('locked', { exact: true }),
  ).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Wait 5 s').click();
  await expect(caption(page)).toHaveText('after(5 s): door goes from open to closed.');

  await button(page, 'Back').click();
  await page.getByLabel('Event with data').fill('CLOSE by=Ann');
  await button(page, 'Send').click();
  await expect(caption(page)).toHaveText('CLOSE(by: "Ann"): door goes from open to closed.');
  folder.write('a.run.json', await downloaded(page, () => fromMenu(page, 'More', 'Save run')));
  const { err, json } = folder.chalkstep(['run', './door.ts', 'a.run.json', '--json']);
  expect([err, json().steps]).toEqual(['', 2]);
});

test("the guide's cash machine pays out, and every diagram draws", async ({ page }) => {
  await page.goto(`${served.url}#/atm`);
  for (const name of ['Insert card', 'Right PIN', 'Withdraw £60']) await button(page, name).click();
  await expect(caption(page)).toHaveText('Take your card and £60.');
  for (const tab of await page.getByRole('tablist', { name: 'Diagram' }).getByRole('tab').all()) {
    await tab.click();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expect(page.getByText('This panel cannot be shown')).toHaveCount(0);
  }
  await page.getByRole('tab', { name: 'Classes' }).click();
  await expect(page.getByText('+ debit(amount)')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a reload shows an edit, or its fault', async ({ page }) => {
  folder.write('door.ts', '\nexport default (;');
  await page.goto(`${served.url}#/door`);
  await expect(page.getByText(/door\.ts:2:\d+: it could not be loaded/)).toBeVisible();

  folder.write('names.json', '{ "lock": "BOLT" }');
  folder.write(
    'parts/names.ts',
    `export { default as names } from '../names.json' with { type: 'json' };`,
  );
  folder.write(
    'door.ts',
    `import { names } from './parts/names';\n${GUIDE_FILES['door.ts']!.replace(' LOCK:', ' [names.lock]:')}`,
  );
  await page.reload();
  await button(page, 'BOLT').click();
  await expect(slider(page)).toHaveValue('1');
});

test('a view that throws takes down only its own panel, and only for that step', async ({
  page,
}) => {
  const board = 'board: ({ context: { pegs, size } }) => ({';
  folder.write(
    'hanoi.ts',
    RELEASED_FILES['hanoi.ts'].replace(
      board,
      'board: ({ context: { pegs, size, moves } }) => moves === 1 ? JSON.parse("{") : ({',
    ),
  );
  await page.goto(`${served.url}#/hanoi`);
  await button(page, 'Solve').click();
  await expect(page.getByRole('region', { name: 'Board' })).toContainText('cannot be shown');
  await expect(page.getByRole('img', { name: /Sequence diagram/ })).toBeVisible();
  await button(page, 'End').click();
  await expect(page.getByText('cannot be shown')).toHaveCount(0);
});

test('a fault in one lab leaves the others open', async ({ page }) => {
  folder.write('door.ts', '\nexport default (;');
  await page.goto(`${served.url}#/maze`);
  await expect(page.getByRole('alert')).toContainText('door.ts:2');
  await expect(slider(page)).toHaveValue('0');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });
  test('after one visit, the lab opens with the server stopped', async ({ page }) => {
    await page.goto(`${served.url}#/door`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    served.stop();
    await page.reload();
    await button(page, 'OPEN').click();
    await expect(slider(page)).toHaveValue('1');
    await page.getByRole('combobox', { name: 'Lab' }).selectOption('maze');
    await expect(caption(page)).toContainText('A maze of');
  });
});
