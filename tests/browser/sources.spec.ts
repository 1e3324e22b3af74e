import type { Page } from '@playwright/test';
import { folderWith } from '../support/command.ts';
import { button, downloaded, editor, expect, fromMenu, test } from './fixtures.ts';

async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
}

const PROJECTS = {
  Java: {
    'shop/.idea/misc.xml': '<project/>',
    'shop/out/production/shop/Till.class': new Uint8Array([0xca, 0xfe, 0, 0]),
    'shop/src/shop/Till.java':
      'package shop;\r\npublic class Till { Coin[] coins; public static void main(String[] a) {} }',
    'shop/src/shop/Coin.java': 'package shop; record Coin(int cents) {}',
    'shop/test/shop/TillTest.java': 'package shop; import org.junit.Test; class TillTest {}',
  },
  Python: {
    'shop/main.py': 'from till import Till\nTill()\n',
    'shop/till.py':
      'class Coin: pass\nclass Till:\n    def __init__(self):\n        self.coins = [Coin()]\n',
    'shop/tests/test_till.py': 'class TillTest: pass\n',
  },
};

for (const [language, files] of Object.entries(PROJECTS))
  test(`a dropped ${language} folder gives the command’s UML, and nothing runs`, async ({
    page,
  }) => {
    using folder = folderWith(files);
    const asked: string[] = [];
    page.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
    await page.goto('');
    await expect(page.getByRole('list', { name: 'Labs' })).toBeVisible();
    await drop(page, `${folder.path}/shop`);
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('Left out, as tests');
    await dialog.getByRole('button', { name: 'Open', exact: true }).click();
    await expect(page.getByRole('tabpanel', { name: 'Classes' })).toContainText('coins *');

    await button(page, 'Export').click();
    await dialog.getByRole('combobox', { name: 'Format' }).selectOption('puml');
    const saved = String(await downloaded(page, () => button(page, 'Save').click()));
    folder.chalkstep('export shop --view class -o shop.puml'.split(' '));
    expect(saved).toBe(folder.read('shop.puml'));
    expect(saved).not.toContain('TillTest');
    expect(asked.filter((one) => /^POST|pyodide/.test(one))).toEqual([]);
  });

test('the first load has neither the gallery’s texts nor the editor’s modes', async ({ page }) => {
  const texts: Promise<string>[] = [];
  page.on('response', (response) => texts.push(response.text()));
  // Two programs of the gallery, and a word from each mode's grammar.
  const LATER = [
    'def reverse(head)',
    'static Node reverse',
    'ConstructorBody',
    'DecoratedStatement',
  ];
  const seen = async () => {
    const all = await Promise.all(texts);
    return LATER.filter((words) => all.some((text) => text.includes(words)));
  };
  await page.goto('');
  await expect(page.getByRole('list', { name: 'Labs' })).toBeVisible();
  expect(await seen()).toEqual([]);

  await page.getByRole('link', { name: 'Towers of Hanoi' }).click();
  for (const [language, file] of [
    ['Java', 'Main.java'],
    ['Python', 'main.py'],
  ]) {
    await fromMenu(page, 'New', `New ${language} program`);
    await expect(editor(page, `The text of ${file}`)).toBeVisible();
  }
  await expect.poll(seen).toEqual(LATER);
});
