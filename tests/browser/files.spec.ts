import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

test.beforeEach(({ page }) => openLab(page, 'maze'));

test('a doubtful file is settled in the preview, and costs nothing until then', async ({
  page,
}) => {
  await slider(page).fill('12');
  await chooseFile(page, 'ones.csv', '1,1,0\n0,1,0\n0,1,1\n');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('add 0 in the Wall field');
  await expect(page.locator('input[type=range]')).toHaveValue('12');
  await dialog.getByLabel('Wall', { exact: true }).fill('0');
  await expect(dialog.getByRole('list', { name: 'Guesses' })).toContainText('first open square');
  await dialog.getByRole('button', { name: 'Open' }).click();
  await button(page, 'End').click();
  await expect(caption(page)).toContainText('a path of 4 moves');
});

for (const way of ['drop', 'paste']) {
  test(`a maze arrives by ${way}`, async ({ page }) => {
    await page.evaluate((type) => {
      const data = new DataTransfer();
      if (type === 'paste') data.setData('text/plain', '####\r\n#SE#\r\n####');
      else data.items.add(new File(['####\n#SE#\n####'], '<b>mine</b>.txt'));
      const event =
        type === 'paste'
          ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
          : new DragEvent(type, { dataTransfer: data, bubbles: true });
      document.body.dispatchEvent(event);
    }, way);
    await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
    await expect(caption(page)).toContainText('3 rows and 4 columns');
    await expect(page.locator('b')).toHaveCount(0);
  });
}

test('the page and the command line save and open the same run files', async ({ page }) => {
  using folder = folderWith();
  folder.chalkstep([
    'run',
    'maze',
    '--example',
    'unsolvable',
    '--order',
    'SNEW',
    '-o',
    'a.run.json',
  ]);
  await chooseFile(page, 'a.run.json', folder.read('a.run.json'));
  await expect(page.getByLabel('Order')).toHaveValue('SNEW');
  const saved = await downloaded(page, () => fromMenu(page, 'More', 'Save run'));
  expect(String(saved)).toBe(folder.read('a.run.json'));

  await chooseFile(page, 'cut.run.json', folder.read('a.run.json').slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(page.getByLabel('Order')).toHaveValue('SNEW');
});
