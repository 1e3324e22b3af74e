import type { Browser, Page, WebSocketRoute } from '@playwright/test';
import { findBrowser } from '../../src/setup/browser.js';
import { startServer } from '../support/command.ts';
import { button, caption, expect, expectAccessible, slider, test as base } from './fixtures.ts';

// Under a name, the loopback server is plain HTTP to the browser, as a lecturer's laptop is to a phone.
const test = base.extend<{ classroom: Browser }>({
  classroom: async ({ playwright }, provide) => {
    const server = await startServer(['--origin', 'http://classroom.test']);
    const args = [
      `--host-resolver-rules=MAP classroom.test ${new URL(server.url).host}`,
      '--no-proxy-server',
    ];
    const browser = await playwright.chromium.launch({ executablePath: findBrowser(), args });
    await provide(browser);
    await browser.close();
    server.stop();
  },
});

const room = (page: Page) => page.getByRole('status', { name: 'Room' });

test('a presenter walks a lesson with two followers, one of which drops and returns', async ({
  classroom: browser,
}) => {
  const page = await (await browser.newContext()).newPage();
  await page.goto('http://classroom.test/#/lesson/maze');
  await button(page, 'Present').click();
  await button(page, 'Invite the class').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expectAccessible(page);
  await button(page, 'Close').click();

  const phone = async () =>
    (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
  const [steady, shaky] = [await phone(), await phone()];
  let [isDown, socket] = [false, undefined as WebSocketRoute | undefined];
  await shaky.routeWebSocket(
    /rooms/,
    (route) => void (isDown ? route.close() : (socket = route.connectToServer())),
  );
  for (const follower of [steady, shaky]) await follower.goto(link);
  expect(await steady.evaluate(() => isSecureContext)).toBe(false);
  await expect(room(page)).toHaveText('2 followers');

  const click = async (times: number) => {
    for (let done = 0; done < times; done += 1) await page.locator('.side-lesson .primary').click();
  };
  await click(2);
  for (const follower of [steady, shaky]) await expect(slider(follower)).toHaveValue('1');

  isDown = true;
  await socket!.close();
  await expect(room(shaky)).toHaveText('Reconnecting…');
  await click(3);
  await button(steady, '(2,1) south').click();
  isDown = false;
  await button(shaky, '(1,2) east').click();
  await expect(slider(shaky)).toHaveValue('3');
  await expect(button(page, '(2,1) south 1 vote')).toBeVisible();
  await expect(button(page, '(1,2) east 1 vote')).toBeVisible();
  await click(1);
  await expect(steady.getByRole('status', { name: 'Verdict' })).toContainText('Right.');
  await expect(shaky.getByRole('status', { name: 'Verdict' })).toContainText('Not so.');
  await expectAccessible(shaky);

  await expect(slider(steady)).toHaveValue('9');
  await button(steady, 'End').click();
  await expect(room(steady)).toHaveText('On your own');
  await click(2);
  await expect(slider(shaky)).toHaveValue('17');
  await expect(slider(page)).toHaveValue('17');
  await expect(caption(steady)).toContainText('Solved');
  await button(steady, 'Rejoin').click();
  await expect(slider(steady)).toHaveValue('17');

  await page.reload();
  await expect(room(page)).toHaveText('2 followers');
  await page.getByLabel('Go to slide').selectOption('8');
  await expect(steady.getByRole('region', { name: /^Bug:/ })).toContainText('steps repeat');
  await page.getByLabel('Go to slide').selectOption('10');
  await expect(steady.getByRole('region', { name: 'Algorithm: A*' })).toContainText('Solved');
  await expect(room(steady)).toHaveText('Following the presenter');
  await button(page, 'Invite the class').click();
  await button(page, 'Close the room').click();
  await expect(room(shaky)).toContainText('closed the room');
});
