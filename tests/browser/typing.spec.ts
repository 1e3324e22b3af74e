import { button, chooseFile, expect, openLab, test } from './fixtures.ts';

const HEAD = 'Feature: A\n  Scenario: B\n    ';
/** Longer than CodeMirror waits before it offers completions and lets a key take one. */
const PAUSE = 500;

async function openFeature(page) {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'New feature').click();
  const editor = page.getByRole('textbox', { name: 'Feature' });
  await editor.fill(HEAD);
  return { editor, line: (index: number) => editor.locator('.cm-line').nth(index) };
}

test('Enter keeps a step as it was typed, at once or after a pause', async ({ page }) => {
  const { line } = await openFeature(page);
  const typed = [
    'Then the path is 4 moves long',
    'Given the built-in maze example',
    'And the depth is',
    'And the maze is solv',
  ];
  let index = 2;
  for (const pause of [0, PAUSE]) {
    for (const text of typed) {
      await page.keyboard.type(text);
      await page.waitForTimeout(pause);
      await page.keyboard.press('Enter');
      await expect(line(index++)).toHaveText(text);
    }
  }
});

test('Tab takes the first offer, and Enter one that was chosen', async ({ page }) => {
  const { line } = await openFeature(page);
  const offered = async (text: string) => {
    await page.keyboard.type(text);
    await expect(page.getByRole('listbox', { name: 'Completions' })).toBeVisible();
    await page.waitForTimeout(PAUSE);
  };
  await offered('When I solve the m');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(line(2)).toHaveText('When I solve the maze');

  await offered('Then the path is mov');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type('4');
  await page.waitForTimeout(PAUSE);
  await page.keyboard.press('Tab');
  await expect(line(3)).toHaveText('Then the path is 4 moves long');
});

test('a choice lapses when the typing goes on', async ({ page }) => {
  const { line } = await openFeature(page);
  await page.keyboard.type('Then the path');
  await page.waitForTimeout(PAUSE);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type(' is 4 moves');
  await page.waitForTimeout(PAUSE);
  await page.keyboard.press('Enter');
  await expect(line(2)).toHaveText('Then the path is 4 moves');
});

test('a message about what was typed names its field', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Options').click();
  await page.getByRole('textbox', { name: 'Order' }).fill('NNN');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/give the Order field each of/)).toBeVisible();
  await chooseFile(page, 'bare.txt', '#####\n#...#\n#####\n');
  await expect(page.getByRole('list', { name: 'Guesses' })).toContainText(
    'the Start field and the End field change them',
  );
});
