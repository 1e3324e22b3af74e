import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { folderWith } from '../support/command.ts';
import {
  button,
  caption,
  chooseFile,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
  test,
} from './fixtures.ts';

test('a newcomer takes a first step in two clicks', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('.thumbnail img')).toHaveCount(6);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Maze recursion', exact: true }).click();
  await button(page, 'Step').click();
  await expect(slider(page)).toHaveValue('1');
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Labs' })).toBeVisible();
});

test('the address opens the same moment in another browser', async ({ page, browser }) => {
  await openLab(page, 'dungeon');
  await slider(page).fill('13');
  await page.getByPlaceholder('Type a command').fill('go east');
  await page.keyboard.press('Enter');
  await button(page, 'Back').click();
  await fromMenu(page, 'View', 'Code');
  await page.getByRole('tab', { name: 'Call tree' }).click();
  await fromMenu(page, 'More', 'Link');
  await expectAccessible(page);
  await expect(page).toHaveURL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(page.url());
  await page.keyboard.press('Escape');
  await expect(caption(other)).toHaveText(await caption(page).innerText());
  await expect(slider(other)).toHaveAttribute(
    'aria-valuetext',
    (await slider(page).getAttribute('aria-valuetext'))!,
  );
  await expect(other.getByRole('tab', { name: 'Call tree' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expect(other.getByRole('list', { name: 'Listing' })).toBeVisible();
  await other.close();
});

test('a damaged link gets a message and a working page', async ({ page }) => {
  await page.goto('#/battle?1.abc.def');
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await button(page, 'Step').click();
  await expect(slider(page)).toHaveValue('1');
  await page.goto('#/nowhere');
  await expect(page.getByRole('alert')).toContainText('no lab "nowhere"');
  await expect(page.getByRole('list', { name: 'Labs' })).toBeVisible();
});

test('a run too long for a link outlives a reload, and is offered as a file', async ({ page }) => {
  let state = 1;
  const square = () => ((state = (state * 48271) % 2147483647) % 2 ? '#' : '.');
  const rows = Array.from({ length: 501 }, () => Array.from({ length: 501 }, square).join(''));
  await openLab(page, 'maze');
  await chooseFile(page, 'noise.txt', `S.E${rows.join('\n').slice(3)}`);
  await page.getByRole('dialog').getByRole('button', { name: /^Open/ }).click();
  await button(page, 'Step').click();
  await fromMenu(page, 'More', 'Link');
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  await page.reload();
  await expect(slider(page)).toHaveValue('1');
  await page.goto('#/');
  await page.getByRole('link', { name: /noise\.txt/ }).click();
  await expect(caption(page)).toContainText('Solved');
});

test('full storage is said aloud', async ({ page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openLab(page, 'maze');
  await page.keyboard.press('m');
  await expect(page.getByRole('alert')).toContainText('storage is full');
});

test('an embedded page fits its frame', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 540 });
  await page.goto('?embed#/maze');
  await button(page, 'Step').click();
  await expect(button(page, 'Export')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(540);
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });
  test('a site under a sub-path asks no other host, and works offline after one visit', async ({
    page,
    context,
  }) => {
    using folder = folderWith();
    expect(folder.chalkstep(['site', 'courses/cs2']).status).toBe(0);
    const server = createServer(sirv(folder.path));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/courses/cs2/`;
    const asked: string[] = [];
    context.on('request', (request) => asked.push(request.url()));
    await page.goto(`${site}#/maze`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.closeAllConnections();
    server.close();
    await page.goto('about:blank');
    await page.goto(`${site}#/lesson/sokoban`);
    await button(page, 'Next step').click();
    await expect(caption(page)).toContainText('hosts a game');
    const download = page.waitForEvent('download');
    await button(page, 'Handout').click();
    expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
    expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);
  });
});

test('what version 1 kept in the browser comes back whole', async ({ page }) => {
  await openLab(page, 'maze');
  await page.evaluate(
    (kept) => Object.assign(localStorage, JSON.parse(kept)),
    readFileSync('tests/golden/storage.v1.json', 'utf8'),
  );
  await page.reload();
  const kept = {
    Find: 'input[data-step="28"]',
    Report: 'text=1. board, 28',
    Predict: 'text=of 1 right',
    Tests: 'text=Feature: Kept',
    'My code': 'text=kept code',
  };
  for (const [tool, selector] of Object.entries(kept)) {
    await button(page, tool).click();
    await expect(page.locator(selector)).toBeVisible();
  }
  await button(page, 'Lesson').click();
  await page
    .getByLabel('Open a lesson')
    .selectOption({ label: 'Yours: Dead ends and a loop (10 × 10)' });
  await expect(slider(page)).toHaveValue('28');
  await page.goto('#/');
  await page.getByRole('link', { name: /Painted maze/ }).click();
  await expect(caption(page)).toContainText('3 squares');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
