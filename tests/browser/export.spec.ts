import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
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
  await expect(page.getByRole('img', { name: 'Sequence diagram of steps 0 to 40' })).toBeVisible();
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

test('Copy hands the clipboard a promise within the click, and copies every page of the preview', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = async ([item]) => {
      const during = window.event?.type;
      const bytes = [...new Uint8Array(await (await item.getType('image/png')).arrayBuffer())];
      Object.assign(window, { copied: { during, bytes } });
    };
  });
  await openLab(page, 'maze');
  await button(page, 'Export').click();
  await choose(page, 'Format', 'png');
  await page.getByLabel('Range').fill('0:30');
  await page.getByLabel('Scale').fill('1');
  await page.getByLabel('Rows a page').fill('20');
  const images = page.getByRole('group', { name: 'Preview' }).getByRole('img');
  await expect(images).toHaveCount(3);
  await button(page, 'Copy').click();
  await expect(page.getByRole('status', { name: 'Export result' })).toHaveText('Copied.');
  const heights = await images.evaluateAll((all: HTMLImageElement[]) =>
    all.map((image) => image.naturalHeight),
  );
  const { during, bytes } = await page.evaluate<{ during: string; bytes: number[] }>('copied');
  expect(during).toBe('click');
  expect(PNG.sync.read(Buffer.from(bytes)).height).toBe(heights[0] + heights[1] + heights[2] + 32);
});

test('a bad Scale, and a bad Step for a pin, show as they are typed', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Export').click();
  await choose(page, 'Format', 'png');
  await page.getByLabel('Scale').fill('huge');
  await expect(page.getByLabel('Scale')).toHaveAccessibleDescription(/"huge" is not a scale/);
  await expect(button(page, 'Save')).toBeDisabled();
  await choose(page, 'Format', 'svg');
  await button(page, 'Pin to report').click();

  const step = page.getByLabel('Step of pin 1');
  await step.fill('3:9');
  await step.fill('999');
  await expect(step).toHaveAccessibleDescription(/999.*397/);
  await expect(button(page, '1. sequence, 3:9')).toBeVisible();
  await expectAccessible(page);
});

test('the Report panel previews the pages that the PDF has, with the author', async ({ page }) => {
  await openLab(page, 'maze');
  await slider(page).fill('14');
  await button(page, 'Report').click();
  await button(page, 'Pin sequence').click();
  await button(page, 'Pin board').click();
  await page.getByLabel('Author').fill('Ada 迷');
  const length = page.getByRole('status', { name: 'Report length' });
  await expect(length).toHaveText(/^\d+ pages? as PDF\. The fonts lack 迷[^-]*$/);
  const pdf = String(await downloaded(page, () => button(page, 'Save as .pdf').click()));
  const count = pdf.match(/\/Type \/Page\b/g)!.length;
  await expect(length).toContainText(`${count} page`);
  await button(page, 'Preview the report').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(count);
  const first = await page.getByRole('img', { name: 'Page 1' }).getAttribute('src');
  expect(decodeURIComponent(first!)).toMatch(
    />Ada □<.*>Figure 1\. Sequence diagram of steps 0 to 14\.</s,
  );
  await expectAccessible(page);
});

test('a stored pin that cannot be opened costs only its own figure', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Report').click();
  await button(page, 'Pin board').click();
  await button(page, 'Pin sequence').click();
  await expect(page.getByRole('status', { name: 'Report length' })).toContainText('as PDF');
  await page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('chalkstep'));
    const store = database.transaction('shelves', 'readwrite').objectStore('shelves');
    for (const key of await done(store.getAllKeys())) {
      const record = JSON.stringify(await done(store.get(key)));
      if (record.includes('"view":"sequence"'))
        await done(store.put(JSON.parse(record.replace('"lab":"maze"', '"lab":"gone"')), key));
    }
  });
  await page.reload();
  await expect(page.getByRole('status', { name: 'Report length' })).toContainText(
    'Pin 2 cannot be opened',
  );
  const report = String(await downloaded(page, () => button(page, 'Save as .html').click()));
  expect(report).toMatch(/Figure 1\. The maze at step 0.*Pin 2 cannot be opened.*gone/s);
});
