import { fileURLToPath } from 'node:url';
import { button, expect, expectAccessible, openLab, test } from './fixtures.ts';

test.beforeEach(async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'Import').click();
});

test('the dialog asks for the columns that are in doubt, and takes a lab', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Pasted test cases').fill('Was;Soll;Ist\nQuit;The program terminates;ok');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog.getByRole('alert')).toContainText('"Was", "Soll" and "Ist"');
  await expect(dialog.getByRole('alert')).not.toContainText('--');
  await dialog.getByRole('combobox', { name: 'Was' }).selectOption('action');
  await dialog.getByRole('combobox', { name: 'Soll' }).selectOption('expected');
  await dialog.getByRole('combobox', { name: 'Lab' }).selectOption('sokoban');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('When Player1 clicks Game | Exit').first()).toBeVisible();
  await expect(
    page.getByText('# Warning. Line 1: These columns are not part of a step: "Ist".'),
  ).toBeVisible();
});

for (const [name, words] of [
  ['hyphen.docx', 'is -5'],
  ['cell-types.xlsx', 'This sheet is hidden'],
])
  test(`the page reads ${name}`, async ({ page }) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose a file').click();
    await (
      await chooser
    ).setFiles(fileURLToPath(new URL(`../fixtures/tables/${name}`, import.meta.url)));
    await expect(page.getByText(words).first()).toBeVisible();
  });
