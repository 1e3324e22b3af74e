import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { startServer } from '../support/command.ts';

/** Each worker has a real server. An error in the page fails the test. */
export const test = base.extend<object, { server: { url: string } }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await startServer();
      await provide(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  page: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const LABS = readdirSync('src/labs').filter((name) => existsSync(`src/labs/${name}/lab.ts`));

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const slider = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
export const caption = (page: Page) => page.getByRole('status', { name: 'Caption' });

export async function openLab(page: Page, lab: string) {
  await page.goto(`#/${lab}`);
  await expect(slider(page)).toHaveValue('0');
}

/** Chooses a file with the Open button. */
export async function chooseFile(
  page: Page,
  name: string,
  content: string | Buffer,
  opener = button(page, 'Open'),
) {
  const chooser = page.waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const download = page.waitForEvent('download');
  await action();
  return readFileSync(await (await download).path());
}

export async function expectAccessible(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Axe takes longer to describe what passes, and to open a page of its own for other sites' frames.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .withTags(tags)
    .setLegacyMode(page.frames().length === 1)
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`)),
  ).toEqual([]);
}

export const example = (page: Page) => page.getByRole('combobox', { name: 'Example' });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });
export const editor = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });

/** Presses buttons in one of the top row's menus, and leaves it closed. */
export async function fromMenu(page: Page, menu: string, ...names: string[]) {
  const list = page.getByRole('group', { name: `${menu} menu` });
  await button(page, menu).click();
  for (const name of names) await list.getByRole('button', { name, exact: true }).click();
  if (await list.isVisible()) await button(page, menu).click();
}

/** Pastes text with the button for it, and accepts the preview. */
export async function paste(page: Page, text: string) {
  await button(page, 'More').click();
  await page
    .getByRole('group', { name: 'More menu' })
    .getByRole('button', { name: /^Paste/ })
    .click();
  await page.getByLabel('Its text').fill(text);
  await button(page, 'Preview').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
}
