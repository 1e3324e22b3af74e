import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  LABS,
  openLab,
  slider,
  test,
} from './fixtures.ts';

for (const name of LABS) {
  test(`${name} steps at once, and every panel draws and is accessible`, async ({ page }) => {
    await openLab(page, name);
    for (let step = 0; step < 6; step += 1) await button(page, 'Step').click();
    await expect(slider(page)).toHaveValue('6');
    await button(page, 'End').click();
    for (const tab of await page.getByRole('tablist', { name: 'Diagram' }).getByRole('tab').all()) {
      await tab.click();
      await expect(page.getByText('Loading…')).toHaveCount(0);
      await expect(page.getByText('This panel cannot be shown')).toHaveCount(0);
    }
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Sequence' }).click();
    const isProgram = name === 'program';
    await fromMenu(page, 'View', isProgram ? 'Code and diagram' : 'Board and diagram');
    await fromMenu(page, 'View', 'Stack', 'Breakpoints', ...(isProgram ? [] : ['Code', 'Output']));
    await fromMenu(page, 'More', 'Dark theme');
    await expectAccessible(page);

    await page.setViewportSize({ width: 390, height: 800 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}
