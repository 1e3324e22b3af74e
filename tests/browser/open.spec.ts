import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { folderWith, startOpen } from '../support/command.ts';
import { caption, expect, expectAccessible, slider, tab, test } from './fixtures.ts';

const LOOP = 'let sum = 0;\nfor (const n of [1, 2, 3]) {\n  sum += n;\n}\nconsole.log(sum);\n';
const EARLIER = `let first = 1;\nfirst += 1;\n${LOOP}`;

let folder: ReturnType<typeof folderWith>;
let opened: Awaited<ReturnType<typeof startOpen>> | undefined;

test.beforeEach(() => void (folder = folderWith({ 'main.js': LOOP })));
test.afterEach(() => {
  opened?.stop();
  folder[Symbol.dispose]();
});

async function open(page: Page, ...words: string[]) {
  opened = await startOpen(folder.path, ['--no-open', ...words]);
  await page.goto(opened.url);
  await expect(slider(page)).toHaveValue('0');
}

const stored = (page: Page) =>
  page.evaluate(async () => {
    const settled = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((done) => (request.onsuccess = () => done(request.result)));
    let size = 0;
    for (const { name } of await indexedDB.databases()) {
      const base = await settled(indexedDB.open(name!));
      for (const store of base.objectStoreNames)
        size += await settled(base.transaction(store).objectStore(store).count());
    }
    return { size, history: history.length };
  });

test('the page follows each save, at the same pass over the same line', async ({ page }) => {
  // The data makes each run too long for an address.
  folder.write('data.txt', randomBytes(50_000).toString('hex'));
  await open(page, '.');
  await slider(page).fill('5');
  await expect(caption(page)).toContainText('Now n is 2. Line 3');
  const before = await stored(page);

  folder.replace('main.js', EARLIER);
  await expect(caption(page)).toContainText('Now n is 2. Line 5');
  await expect(slider(page)).toHaveValue('7');

  folder.replace('main.js', EARLIER.replace('+= n', '+= '));
  await expect(page.getByRole('alert')).toContainText(/main\.js:5:\d+: the code cannot be read/);
  await expect(slider(page)).toHaveValue('7');

  folder.write('main.js', LOOP.replace('+= n', '+= n * n'));
  await expect(caption(page)).toContainText('Now n is 2. Line 3: sum += n * n');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page)).toEqual(before);

  await page.reload();
  await expect(caption(page)).toContainText('Now n is 2. Line 3: sum += n * n');
  opened?.stop();
  await expect(page.getByText('chalkstep open has stopped')).toBeVisible();
});

test('a program that does not compile at first recovers, and has its classes drawn', async ({
  page,
}) => {
  folder.write('main.js', 'class Stack {');
  await open(page, 'main.js');
  await expect(page.getByRole('alert')).toContainText('the code cannot be read');
  await tab(page, 'Classes').click();
  folder.replace('main.js', 'class Queue { add(item) {} }\nnew Queue().add(1);');
  await expect(
    page.getByRole('img', { name: /Class diagram/ }).getByText('+ add(item: number)'),
  ).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a saved run opens, and a save leaves what was done in the page as it is', async ({
  page,
}) => {
  folder.chalkstep('run dungeon -o game.run.json'.split(' '));
  await open(page, 'game.run.json');
  await page.getByRole('textbox', { name: 'Command' }).fill('inventory');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/dungeon\?/);
  const mine = await slider(page).getAttribute('max');

  const { steps } = folder
    .chalkstep('run dungeon --send look --send look --send help --json -o game.run.json'.split(' '))
    .json();
  const offer = page.getByRole('link', { name: 'Show the saved version' });
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await expect(slider(page)).toHaveAttribute('max', mine!);
  await offer.click();
  await expect(slider(page)).toHaveAttribute('max', String(steps));
  await page.goBack();
  await expect(slider(page)).toHaveAttribute('max', mine!);
});

test('an address with an old secret shows no files, and says what to do', async ({ page }) => {
  await page.goto(`?opened=${'0'.repeat(32)}#/opened`);
  await expect(page.getByRole('alert')).toContainText('run chalkstep open again');
});
