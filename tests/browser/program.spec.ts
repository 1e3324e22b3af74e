import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  chooseFile,
  downloaded,
  example,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  tab,
  test,
} from './fixtures.ts';

const code = (page: Page) => page.getByRole('textbox', { name: /^The text of/ });
const nextLine = (page: Page) => page.locator('.source [aria-current=step]');
const state = (page: Page) => page.getByRole('status', { name: 'State of the code' });
const printed = (page: Page) => page.getByRole('group', { name: 'Printed' });
const input = (page: Page) => page.getByRole('textbox', { name: 'Input', exact: true });
const lineNumber = (page: Page, line: number) =>
  page.locator('.cm-lineNumbers').getByText(String(line), { exact: true });

async function run(page: Page, text?: string) {
  if (text !== undefined) await code(page).fill(text);
  await button(page, 'Run').click();
  await expect(state(page)).toContainText('next line', { timeout: 90_000 });
}

test('the next line stays in sight when the code’s pane shrinks', async ({ page }) => {
  await page.goto('#/program');
  await run(page, Array.from({ length: 60 }, (_, n) => `let a${n} = ${n};`).join('\n'));
  // Coming from the top leaves the line near the pane's foot.
  for (const step of ['1', '40']) {
    await slider(page).fill(step);
    await expect(nextLine(page)).toBeInViewport({ ratio: 0.9 });
  }
  await page.setViewportSize({ width: 1280, height: 540 });
  await expect(nextLine(page)).toBeInViewport({ ratio: 0.9 });
});

test('an edit of an example is the user’s own, through a reload and Back', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: 'Fibonacci', exact: true }).click();
  await expect(slider(page)).toHaveValue('0');
  await expect(tab(page, 'Memory')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('body')).not.toContainText(/\bboard\b/i);

  await run(page, 'let a = 1;\na += 1;\nconsole.log(a);');
  await lineNumber(page, 3).click();
  await code(page).press('Control+Home');
  await page.keyboard.type('let b = 5;\n');
  await expect(state(page)).toContainText('Edited');
  await page.reload();
  await expect(state(page)).toContainText('Edited');
  await code(page).press('Control+Enter');
  await expect(state(page)).toContainText('next line');
  await page.keyboard.press('n');
  await expect(nextLine(page)).toHaveText('console.log(a);');
  await expect(page.locator('.line-ran')).toHaveText('a += 1;');

  await example(page).selectOption({ label: 'Fibonacci' });
  await expect(code(page)).toContainText('function');
  await code(page).press('Control+z');
  await expect(code(page)).not.toContainText('let b');
  await page.goBack();
  await expect(code(page)).toContainText('let b = 5;');
  await expect(example(page).locator(':checked')).toHaveText('Fibonacci (mine)');
});

test('a fault is shown on its line, and a run can be cancelled', async ({ page }) => {
  await openLab(page, 'program');
  await run(page, 'let a = 1;\nlet = = 2;');
  await expect(page.locator('.line-fault')).toHaveText('let = = 2;');
  await run(page, 'let a = 1;\n\na.b.c = 2;');
  await button(page, 'Go there').click();
  await expect(page.locator('.line-fault')).toHaveText('a.b.c = 2;');
  await expectAccessible(page);
  await run(page, '[{ n: 1 }, null].reduce((sum, item) =>\n  sum + item.n, 0);');
  await button(page, 'Go there').click();
  await expect(page.getByRole('img', { name: /^Memory/ })).toContainText('item');

  await code(page).fill('for (let n = 0; ; n += 1);');
  await button(page, 'Run').click();
  await button(page, 'Cancel').click();
  await expect(state(page)).toContainText('Edited');
});

test('the console takes input, branches at an earlier prompt, and ends', async ({ page }) => {
  await openLab(page, 'program');
  await run(
    page,
    "for (let word; (word = prompt('? ')) !== null; )\n  console.log(word + process.argv[2]);\nconsole.log('bye');",
  );
  await button(page, 'Options').click();
  await page.getByLabel('Arguments').fill('" and more"');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await run(page);
  const answer = async (text: string) => {
    const step = await slider(page).inputValue();
    await input(page).fill(text);
    await button(page, 'Send').click();
    await expect(printed(page)).toContainText(`? ${text}`);
    return Number(await slider(page).inputValue()) - Number(step);
  };
  await button(page, 'Go on').click();
  expect(await answer('one')).toBe(0);
  await input(page).press('Enter');
  await expect(printed(page)).toContainText('one and more');

  await printed(page).getByRole('button', { name: '? one' }).click();
  await answer('two');
  await button(page, 'Go on').click();
  await button(page, 'End input').click();
  await button(page, 'Go on').click();
  await expect(printed(page)).toContainText(/two and more.*bye/);
  await button(page, 'Old future').click();
  await expect(printed(page)).toContainText('one and more');
});

test('a zip asks for its main file, and the file tabs follow the cursor', async ({ page }) => {
  const files = {
    'work/one.js': "import { twice } from './twice.js';\nconsole.log(twice(21));",
    'work/other.js': "console.log('other');",
    'work/twice.js': 'export function twice(n) {\n  return 2 * n;\n}',
  };
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  await openLab(page, 'maze');
  await chooseFile(page, 'work.zip', Buffer.from(zipSync(Object.fromEntries(entries))));
  await expect(button(page, 'Open and run')).toBeDisabled();
  await page.getByLabel('Main file').selectOption('one.js');
  await button(page, 'Open and run').click();
  await expect(state(page)).toContainText('next line');

  await tab(page, 'twice.js').click();
  await lineNumber(page, 2).click();
  await tab(page, 'other.js').click();
  page.once('dialog', (dialog) => void dialog.accept());
  await fromMenu(page, 'Files', 'Remove other.js');
  await fromMenu(page, 'Files', 'Rename one.js');
  await page.getByLabel('File name').fill('TWICE.js');
  await button(page, 'Rename').click();
  await expect(page.getByRole('alert')).toContainText('already');
  await page.getByLabel('File name').fill('main.js');
  await button(page, 'Rename').click();
  await run(page);
  await expect(page.getByRole('tablist', { name: 'File' })).toHaveText('main.jstwice.js');
  await button(page, 'Next breakpoint').click();
  await expect(nextLine(page)).toHaveText('return 2 * n;');
  await button(page, 'Step out').click();
  await button(page, 'Step').click();
  await expect(tab(page, 'main.js')).toHaveAttribute('aria-selected', 'true');
});

test('a folder opens with its classes, and its link runs nothing', async ({ page, browser }) => {
  using folder = folderWith({ 'src/main.js': 'class Kettle {}\nconsole.log(new Kettle());' });
  await openLab(page, 'program');
  const chooser = page.waitForEvent('filechooser');
  await fromMenu(page, 'New', 'Open a folder');
  await (await chooser).setFiles(folder.path);
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await expect(state(page)).toContainText('Not run yet');
  await tab(page, 'Classes').click();
  await expect(page.getByRole('tabpanel', { name: 'Classes' })).toContainText('Kettle');

  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(state(other)).toContainText('Not run yet');
  expect(other.workers()).toEqual([]);
  await other.close();
});

test('two programs are compared, also after a reload', async ({ page }) => {
  await openLab(page, 'program/fibonacci');
  await fromMenu(page, 'View', 'Compare');
  const memo = page.getByRole('region', { name: 'Fibonacci with a memo' });
  await expect(memo).toBeVisible();
  await button(page, 'End').click();
  const last = await slider(page).inputValue();
  await page.reload();
  await expect(memo).toContainText('has ended');
  await expect(slider(page)).toHaveValue(last);
  await button(page, 'First difference').click();
  await expect(page.getByRole('region', { name: 'Fibonacci', exact: true })).toContainText('fib(');
});

test('a long run says what to do, and opens from storage and from its file', async ({
  page,
  browser,
}) => {
  test.slow();
  await openLab(page, 'program');
  await run(
    page,
    'let a = 0;\nfor (let n = 0; n < 120000; n += 1)\n  a = [Math.random(), Math.random()];',
  );
  await expect(page.getByText(/^0 of 240,\d+$/)).toBeVisible();
  await fromMenu(page, 'More', 'Link');
  await expect(page.getByRole('dialog')).toContainText('holds only the program');
  const file = await downloaded(page, () => button(page, 'Save the run file').click());
  await button(page, 'Close').click();
  await button(page, 'Report').click();
  await button(page, 'Pin memory').click();
  await expect(page.getByRole('alert')).toContainText('too long to pin');
  await button(page, 'Report').click();

  await page.reload();
  await button(page, 'End').click();
  await expect(caption(page)).toHaveText('The program has ended.', { timeout: 90_000 });
  await chooseFile(page, 'long.run.json', file);
  await expect(page.getByText(/^0 of 240,\d+$/)).toBeVisible();

  await button(page, 'Present').click();
  await button(page, 'Invite the class').click();
  const follower = await browser.newPage({ serviceWorkers: 'block' });
  await follower.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await button(page, 'Close').click();
  await expect(page.getByRole('alert')).toContainText('too large to send');
  await expect(follower.getByText('No run has come')).toBeVisible();
  await follower.close();
});

test('the questions inside a call follow the one about its result', async ({ page }) => {
  await openLab(page, 'program/fibonacci');
  await button(page, 'Predict').click();
  const question = page.getByRole('group', { name: 'Question' });
  await button(page, 'Next question').click();
  await expect(question).toContainText('What does fib(5) return?');
  await button(page, '5').click();
  await expect(caption(page)).toContainText('fib returns 5');
  await button(page, 'Next question').click();
  await expect(question).toContainText('Which line comes after “if (n < 2) {”?');
});

test('a lesson on a pasted program opens elsewhere, and runs nothing', async ({
  page,
  browser,
}) => {
  await openLab(page, 'program');
  await run(page, 'let a = 6;\na = a * 7;\nconsole.log(a);');
  await button(page, 'Lesson').click();
  await button(page, 'New lesson').click();
  await button(page, 'Add a prediction').click();
  await expect(page.getByLabel("The lesson's text")).toContainText('@packed (the run)');
  await button(page, 'Done').click();
  await button(page, 'Next slide').click();
  await expect(button(page, '42')).toBeVisible();
  await page.reload();
  await expect(button(page, '42')).toBeVisible();
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(page.url());
  await expect(other.getByRole('group', { name: 'Question' })).toContainText('What is a after');
  expect(other.workers()).toEqual([]);
  await other.close();
});
