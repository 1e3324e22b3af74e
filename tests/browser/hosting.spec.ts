import type { Browser, Page } from '@playwright/test';
import { isLocal } from '../../src/ui/page-addresses.ts';
import { BIN, startServer } from '../support/command.ts';
import { startProxy } from '../support/proxy.ts';
import { button, expect, test } from './fixtures.ts';
import { field } from './sokoban-desk.ts';

const stops: (() => void)[] = [];
test.afterEach(() => stops.splice(0).forEach((stop) => stop()));

function stoppedLater<Thing extends { stop(): void }>(thing: Thing): Thing {
  stops.push(() => thing.stop());
  return thing;
}

async function hostRoom(page: Page, url: string) {
  await page.goto(`${url}#/sokoban/room`);
  await button(page, 'Host').click();
  return page.getByLabel('Link to this room').first();
}

async function expectPlayed(host: Page, browser: Browser, link: string) {
  const client = await browser.newPage({ serviceWorkers: 'block' });
  await client.goto(link);
  await button(client, 'Up').click();
  await expect(field(client, 'Moves')).toHaveText('1');
  await client.reload();
  await button(client, 'Up').click();
  await expect(host.getByText(/^4 events so far/)).toBeVisible();
  await client.close();
}

test('npm start -- --host gives a link for the network, which joins a room', async ({
  page,
  browser,
}) => {
  const { printed } = stoppedLater(await startServer(['--host'], BIN, 'start'));
  const urls = printed.match(/http\S+/g)!;
  expect(urls.filter((url) => new URL(url).search)).toEqual([]);
  const own = urls.find(isLocal)!;
  // A computer on no network has only its own address to offer.
  const offered = urls.find((url) => !isLocal(url)) ?? own;
  const link = await hostRoom(page, own);
  await expect.poll(() => link.inputValue()).toContain(`${offered}#/sokoban/room/`);
  await expectPlayed(page, browser, await link.inputValue());
});

test('behind a proxy, under a path, a room is joined and nothing is asked for outside it', async ({
  page,
  browser,
}) => {
  const proxy = stoppedLater(await startProxy('/courses/cs101/'));
  proxy.passTo(stoppedLater(await startServer(['--origin', proxy.origin])).url);
  const link = await hostRoom(page, proxy.url);
  await expect.poll(() => link.inputValue()).toContain(`${proxy.url}#/sokoban/room/`);
  await expectPlayed(page, browser, await link.inputValue());

  await page.goto(`${proxy.url}#/program`);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('max', /\d\d/);
  expect(proxy.refused).toEqual([]);
});

test('behind a proxy that --origin does not name, the page says that it has no rooms', async ({
  page,
  server,
}) => {
  const proxy = stoppedLater(await startProxy('/chalkstep/'));
  proxy.passTo(server.url);
  await page.goto(`${proxy.url}#/sokoban/room`);
  await button(page, 'Host').click();
  await expect(page.getByRole('alert')).toContainText('server');
  await expect(page.getByLabel('Link to this room')).toHaveCount(0);
});
