import { unzipSync } from 'fflate';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/command.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const choose = (page, label: string, value: string) =>
  page.getByRole('dialog').getByRole('combobox', { name: label }).selectOption(value);

test('the page saves the same bytes as the command', async ({ page }) => {
  const folder = folderWith();
  await openLab(page, 'maze');
  await slider(page).fill('40');
  folder.write('m.run.json', await downloaded(page, () => fromMenu(page, 'More', 'Save run')));
  await button(page, 'Export').click();
  await expect(page.getByRole('img', { name: 'Sequence diagram at step 40' }).last()).toBeVisible();
  await expectAccessible(page);
  const files = [
    'board.svg',
    'sequence.svg',
    'class.svg',
    'statechart.svg',
    'calls.svg',
    'board.png',
    'sequence.puml',
    'steps.csv',
  ];
  for (const name of files) {
    const [view, format] = name.split('.');
    await choose(page, 'View', view);
    await choose(page, 'Format', format);
    folder.chalkstep(['export', 'm.run.json', '--view', view, '--step', '40', '-o', name]);
    expect(
      (await downloaded(page, () => button(page, 'Save').click())).equals(folder.bytes(name)),
      name,
    ).toBe(true);
  }
  folder[Symbol.dispose]();
});

test('pages come as a zip, a picture can be copied, and a long export can be cancelled', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLab(page, 'maze');
  await button(page, 'Export').click();
  await page.getByLabel('Rows a page').fill('300');
  expect(
    Object.keys(unzipSync(await downloaded(page, () => button(page, 'Save').click()))),
  ).toHaveLength(2);
  await choose(page, 'View', 'board');
  await button(page, 'Copy').click();
  await expect(page.getByRole('status', { name: 'Export result' })).toHaveText('Copied.');
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    'image/png',
  ]);
  await choose(page, 'Format', 'gif');
  await button(page, 'Save').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('status', { name: 'Export result' })).toHaveText('');
});

test('pins survive a reload, and make a report that steps offline', async ({ page, context }) => {
  const folder = folderWith();
  await openLab(page, 'maze');
  await button(page, 'Report').click();
  await button(page, 'Pin board').click();
  await slider(page).fill('12');
  await button(page, 'Pin sequence').click();
  await page.getByLabel('Caption of pin 2').fill('<b>Mine</b>');
  await button(page, 'Move up').last().click();
  await expectAccessible(page);
  await expect(page).toHaveURL(/\?/);
  await page.reload();
  await expect(page.getByLabel('Caption of pin 1')).toHaveValue('<b>Mine</b>');
  const start = async (format) =>
    String(
      (await downloaded(page, () => button(page, `Save as .${format}`).click())).subarray(0, 2),
    );
  expect([await start('pdf'), await start('docx'), await start('md')]).toEqual(['%P', 'PK', 'PK']);
  folder.write('r.html', await downloaded(page, () => button(page, 'Save as .html').click()));

  await context.setOffline(true);
  await page.goto(pathToFileURL(`${folder.path}/r.html`).href);
  await expect(page.locator('figcaption').first()).toHaveText('Figure 1. <b>Mine</b>');
  await page.getByText('Step through this run').click();
  await button(page, 'Step').click();
  await expect(page.getByRole('status')).toContainText('Step 1: Call solveMaze');
  folder[Symbol.dispose]();
});
