import type { Page } from '@playwright/test';
import { button, expect, test as base } from './fixtures.ts';

export const room = (page: Page) => page.getByRole('status', { name: 'Room' });
export const question = (page: Page) => page.getByRole('group', { name: 'Question' });
export const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
export const slide = (page: Page) => page.getByRole('group', { name: 'Slide' });

/** A phone has a browser context of its own, so it shares nothing with the presenter but the server. */
export const test = base.extend<{ phone: Page }>({
  phone: async ({ browser }, provide) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 700 } });
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await provide(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

/** The link that the presenter's page offers. */
export async function invitation(page: Page) {
  await button(page, 'Invite the class').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

export async function lecture(page: Page, phone: Page) {
  await button(page, 'Present').click();
  const link = await invitation(page);
  await phone.goto(link);
  await expect(room(phone)).toHaveText('Following the presenter');
  return link;
}

export async function goToSlide(page: Page, number: number) {
  const menu = page.getByLabel('Go to slide');
  await menu.selectOption(String(number - 1));
  await expect(menu).toHaveValue(String(number - 1));
}
