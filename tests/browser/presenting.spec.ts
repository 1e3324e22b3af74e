import type { Page, WebSocketRoute } from '@playwright/test';
import { findBrowser } from '../../src/setup/browser.js';
import { button, caption, expect, expectAccessible, slider, test } from './fixtures.ts';

// Under a name, the loopback server is plain HTTP to the browser, as a lecturer's laptop is to a phone.
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

const room = (page: Page) => page.getByRole('status', { name: 'Room' });

test('a presenter walks a lesson with two followers, one of which drops and returns', async ({
  page,
  browser,
  server,
}) => {
  await page.goto(`${server.url.replace('127.0.0.1', 'classroom.test')}#/lesson/maze`);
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
  await expect(slider(shaky)).toHaveValue('10');
  await expect(slider(page)).toHaveValue('10');
  await expect(caption(steady)).toContainText('Solved');
  await button(steady, 'Rejoin').click();
  await expect(slider(steady)).toHaveValue('10');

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
