import type { Page } from '@playwright/test';
import { percentile } from './measure.ts';

export const FRAME = 1000 / 60;

/**
 * The page's time for each act, from the start of a frame to the end of its painting. An act is a
 * key, or a step to seek to. The script is text, as the loader's helpers do not exist in the page.
 */
export const timesOf = (page: Page, acts: (string | number)[]): Promise<number[]> =>
  page.evaluate(`(async () => {
    const slider = document.querySelector('input[type=range]');
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
    const times = [];
    for (const act of ${JSON.stringify(acts)}) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      await new Promise(requestAnimationFrame);
      const before = document.querySelector('.place').textContent;
      const start = performance.now();
      if (typeof act === 'string') document.body.dispatchEvent(new KeyboardEvent('keydown', { key: act, bubbles: true }));
      else setValue.call(slider, act), slider.dispatchEvent(new Event('input', { bubbles: true }));
      await null;
      if (typeof act === 'string' && document.querySelector('.place').textContent === before) throw new Error('The step was not drawn in its frame.');
      await new Promise((resolve) => Object.assign(new MessageChannel(), { go() { this.port1.onmessage = resolve; this.port2.postMessage(0); } }).go());
      times.push(performance.now() - start);
    }
    return times;
  })()`);

/** The 95th percentile of seeks all over a million steps. */
export const seeksOf = async (page: Page) =>
  percentile(
    await timesOf(
      page,
      Array.from({ length: 300 }, (_, index) => ((index + 1) * 618_034) % 1_000_000),
    ),
    95,
  );

export async function openFile(page: Page, name: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}
