import type { Locator, Page } from '@playwright/test';
import { button, caption, expect, openLab, slider, tab, test } from './fixtures.ts';
import { diagramOf, sightOf } from './sight.ts';

const tool = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Diagram' }).getByRole('button', { name, exact: true });
const moving = (page: Page) => diagramOf(page).locator('[data-moving]');
const leftOf = (shape: Locator) => shape.evaluate((one) => one.getBoundingClientRect().left);

async function textSize(page: Page) {
  const { words } = await sightOf(diagramOf(page));
  return Number(Math.min(...words.map(({ size }) => size)).toFixed(1));
}

/** Time then passes only when the test says so. */
async function openStopped(page: Page, diagram: string, step: number) {
  await page.clock.install({ time: 0 });
  await openLab(page, 'maze');
  await tab(page, diagram).click();
  await expect(diagramOf(page)).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await slider(page).fill(String(step));
  await page.clock.runFor(1000);
}

test("the user's zoom survives a step until Fit, and text too small is not drawn", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLab(page, 'maze');
  await slider(page).fill('199');
  for (const diagram of ['Sequence', 'Classes', 'Statechart', 'Call tree']) {
    await tab(page, diagram).click();
    const fitted = await textSize(page);
    await tool(page, 'Zoom in').click();
    const zoomed = await textSize(page);
    expect(zoomed).toBeGreaterThan(fitted * 1.3);
    await button(page, 'Step').click();
    expect(await textSize(page)).toBe(zoomed);
    await button(page, 'Back').click();
    await tool(page, 'Fit').click();
    expect(await textSize(page)).toBe(fitted);
  }
  for (let times = 0; times < 3; times += 1) await tool(page, 'Zoom out').click();
  const far = await sightOf(diagramOf(page));
  expect(far.words).toEqual([]);
  expect(far.shapes).toBeGreaterThan(50);
});

test('far zoomed in, a step still brings its subject into sight', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLab(page, 'maze');
  const subjects = { Classes: 'OutputArea', Statechart: 'checking', 'Call tree': '(1, 5, 8)' };
  for (const [diagram, text] of Object.entries(subjects)) {
    await slider(page).fill('20');
    await tab(page, diagram).click();
    for (let times = 0; times < 3; times += 1) await tool(page, 'Zoom in').click();
    await slider(page).fill('199');
    const { words } = await sightOf(diagramOf(page));
    expect(words).toContainEqual(expect.objectContaining({ text, isWhole: true }));
  }
});

test('the overview shows where the window is, and a click in it moves there', async ({ page }) => {
  await openLab(page, 'maze');
  await slider(page).fill('300');
  await tab(page, 'Call tree').click();
  const map = page.getByRole('region', { name: 'Diagram' }).locator('.figure-overview .map');
  const words = async () => (await sightOf(diagramOf(page))).words.map(({ text }) => text);
  const before = await leftOf(map.locator('.window'));
  expect(await words()).not.toContain('(0, 1, 1)');
  await map.click({ position: { x: 4, y: 4 } });
  expect(await words()).toContain('(0, 1, 1)');
  expect(await leftOf(map.locator('.window'))).toBeLessThan(before);
});

test('an arrow grows and its frame slides in, and both go back on Back', async ({ page }) => {
  await openStopped(page, 'Sequence', 1);
  const head = diagramOf(page).locator('.messages > g:nth-child(2) .arrow > :last-child');
  const frames = diagramOf(page).locator('.activations > rect');
  await button(page, 'Step').click();
  // No time has passed, and the step is already there to be read.
  await expect(caption(page)).toContainText('First show where we are');
  await expect(diagramOf(page).locator('.current')).toContainText('showPosition');
  const [start, top] = [await leftOf(head), (await frames.first().boundingBox())!.y];
  await page.clock.runFor(80);
  const middle = await leftOf(head);
  await page.clock.runFor(1000);
  const end = await leftOf(head);
  expect(middle).toBeGreaterThan(start + 10);
  expect(end).toBeGreaterThan(middle + 10);
  expect((await frames.first().boundingBox())!.y).toBeGreaterThan(top + 10);
  await expect(moving(page)).toHaveCount(0);

  await button(page, 'Back').click();
  await page.clock.runFor(80);
  expect(await leftOf(head)).toBeLessThan(end - 10);
  await page.clock.runFor(1000);
  await expect(head).toHaveCount(0);
  await expect(frames).toHaveCount(1);
});

test('a token moves between states, and back', async ({ page }) => {
  await openStopped(page, 'Statechart', 0);
  const height = async () => (await diagramOf(page).locator('.token').boundingBox())!.y;
  const way = async (name: string) => {
    await button(page, name).click();
    await page.clock.runFor(80);
    const middle = await height();
    await page.clock.runFor(1000);
    return [middle, await height()];
  };
  const start = await height();
  const [[going, end], [returning, back]] = [await way('Step'), await way('Back')];
  for (const middle of [going, returning]) {
    expect(middle).toBeGreaterThan(start);
    expect(middle).toBeLessThan(end);
  }
  expect(back).toBe(start);
});

test('nothing moves after a quick step, a jump, or under reduced motion', async ({ page }) => {
  await openStopped(page, 'Sequence', 1);
  await button(page, 'Step').click();
  await expect(moving(page)).not.toHaveCount(0);
  await page.clock.runFor(50);
  await button(page, 'Step').click();
  await expect(slider(page)).toHaveValue('3');
  await expect(moving(page)).toHaveCount(0);

  await page.clock.runFor(1000);
  await slider(page).fill('1');
  await expect(moving(page)).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.runFor(1000);
  await button(page, 'Step').click();
  await expect(slider(page)).toHaveValue('2');
  await expect(moving(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('one finger on a diagram scrolls the page, and two zoom it', async ({ page }) => {
    await openLab(page, 'maze');
    await slider(page).fill('199');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const screen = await page.context().newCDPSession(page);
    const swipe = async (fingersAt: (moved: number) => { x: number; y: number }[]) => {
      for (let moved = 0; moved <= 60; moved += 10) {
        const type = moved === 0 ? 'touchStart' : 'touchMove';
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints: fingersAt(moved) });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const box = (await diagramOf(page).boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const [size, before] = [await textSize(page), await scrolled()];

    await swipe((moved) => [-1, 1].map((side) => ({ x: x + side * (60 + moved), y })));
    await expect.poll(() => textSize(page)).toBeGreaterThan(size * 1.5);
    expect(await scrolled()).toBe(before);
    await swipe((moved) => [{ x, y: y + 2 * moved }]);
    await expect.poll(scrolled).toBeLessThan(before - 60);
  });
});
