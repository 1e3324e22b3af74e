import type { Page } from '@playwright/test';
import { isInstalled } from '../../src/setup/readers.js';
import { BIN, folderWith, startOpen, startServer } from '../support/command.ts';
import { button, caption, chooseFile, downloaded, example, expect } from './fixtures.ts';
import { fromMenu, slider, test } from './fixtures.ts';

const GREETER = `public class Main {
  public static void main(String[] args) {
    String name = new java.util.Scanner(System.in).nextLine();
    System.out.println("Hello, " + name);
  }
}`;

const code = (page: Page) => page.getByRole('textbox', { name: /^The text of/ });
const printed = (page: Page) => page.getByRole('group', { name: 'Printed' });
const SLOWLY = { timeout: 60_000 };

async function expectPrinted(page: Page, text: string) {
  await expect(async () => {
    await slider(page).press('End');
    await expect(printed(page)).toContainText(text, { timeout: 500 });
  }).toPass(SLOWLY);
}

test('the gallery’s Java opens with no JDK, and Run names the command and keeps the steps', async ({
  page,
}) => {
  await page.goto('#/program/hanoi');
  await page.getByRole('combobox', { name: "The gallery's language" }).selectOption('java');
  await expect(example(page)).toHaveValue('hanoi-java');
  await expectPrinted(page, '3: A to C');
  const steps = await slider(page).getAttribute('max');
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toContainText('chalkstep open');
  await page.reload();
  await expect(slider(page)).toHaveAttribute('max', steps!);
});

test.describe('with a JDK', () => {
  test.skip(!isInstalled('javac'));

  test('npm start runs what is typed; its link and its run open elsewhere, without the secret', async ({
    page,
    browser,
    server,
  }) => {
    using started = await startServer([], BIN, 'start');
    const secret = new URL(started.url).searchParams.get('java')!;
    await page.goto(`${started.url}#/program/fibonacci-java`);
    await fromMenu(page, 'New', 'New Java program');
    await expect(code(page)).toContainText('class Main');
    await code(page).fill(GREETER.replace('+ name', '+ nome'));
    await button(page, 'Run').click();
    await expect(page.getByRole('alert')).toContainText('cannot find symbol', SLOWLY);

    await page.reload();
    await code(page).fill(GREETER);
    await button(page, 'Run').click();
    await expect(page.getByRole('alert')).toHaveCount(0, SLOWLY);
    await slider(page).press('End');
    await page.getByRole('textbox', { name: 'Input', exact: true }).fill('Zoë');
    await page.keyboard.press('Enter');
    await expectPrinted(page, 'Hello, Zoë');

    const file = await downloaded(page, () => fromMenu(page, 'More', 'Save run'));
    await fromMenu(page, 'More', 'Link');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await button(page, 'Close').click();
    await button(page, 'Present').click();
    await button(page, 'Invite the class').click();
    const invitation = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    for (const shared of [page.url(), link, invitation, String(file)])
      expect(shared).not.toContain(secret);

    const other = await browser.newPage({ serviceWorkers: 'block' });
    await other.goto(link);
    await expectPrinted(other, 'Hello, Zoë');
    await button(other, 'Run').click();
    await expect(other.getByRole('alert')).toContainText('cannot run Java');
    await other.goto(`${server.url}#/maze`);
    await chooseFile(other, 'greeter.run.json', file);
    await expectPrinted(other, 'Hello, Zoë');

    // What frames the page could lure a click on Run, so there even the printed address runs nothing.
    await other.goto(`${started.url.split('?')[0]}addresses.json`);
    await other.setContent(
      `<iframe src="${started.url}#/program/hanoi-java" width="1200" height="650"></iframe>`,
    );
    const framed = other.frameLocator('iframe');
    await framed.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(framed.getByRole('alert')).toContainText('cannot run Java');
    await other.close();
  });

  test('open follows a save, runs an edit in the page, and says when it has stopped', async ({
    page,
  }) => {
    using folder = folderWith({ 'src/Main.java': GREETER });
    using opened = await startOpen(folder.path, ['src', '--send', 'Ada', '--no-open']);
    await page.goto(opened.url);
    await expectPrinted(page, 'Hello, Ada');
    folder.replace('src/Main.java', GREETER.replace('Hello', 'Welcome'));
    await expectPrinted(page, 'Welcome, Ada');

    await code(page).fill(GREETER.replace('Hello', 'Goodbye'));
    await button(page, 'Run').click();
    await expectPrinted(page, 'Goodbye, Ada');
    expect(folder.read('src/Main.java')).toContain('Welcome');

    opened.stop();
    await expect(page.getByText('chalkstep open has stopped')).toBeVisible();
    await button(page, 'Run').click();
    await expect(page.getByRole('alert')).toContainText('use the new address');
    await expect(caption(page)).toContainText('The program has ended');
  });
});
