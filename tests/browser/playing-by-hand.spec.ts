import { button, caption, expect, openLab, slider, test } from './fixtures.ts';

const choose = (page, menu: string, value: string) =>
  page.getByRole('combobox', { name: menu }).selectOption(value);
const sea = (page) => page.getByRole('img', { name: /^The sea/ });

test('Battle can be taken over after a battle that the computer played', async ({ page }) => {
  await openLab(page, 'battle');
  await button(page, 'Run 1,000 seeds').click();
  await page.getByRole('button', { name: /^Seed 2:/ }).click();
  await expect(button(page, 'Go to the end')).toBeVisible();
  await choose(page, 'Example', 'duel');
  await expect(caption(page)).toContainText('Fencer');
  await choose(page, 'Example', 'ambush');
  await button(page, 'Take over').dblclick();
  await expect(caption(page)).toContainText('What does Aria do?');
  await page.getByRole('button', { name: '1 Attack' }).dblclick();
  await expect(caption(page)).toContainText('Which enemy does Aria attack?');
});

test('a double click shoots once, and the caption says how the shot went', async ({ page }) => {
  await openLab(page, 'battleship');
  await choose(page, 'Example', 'corners');
  await button(page, 'Shoot by hand from here').dblclick();
  await expect(caption(page)).toContainText(/^Your shot, number 1/);
  await sea(page).dblclick();
  await expect(caption(page)).toContainText(/was a (hit|miss)\. Your shot, number 2/);
  await button(page, "Bot's shot").dblclick();
  await expect(caption(page)).toContainText('Your shot, number 3');
  for (const [shot, outcome] of [
    ['0,14', '(x 0, y 14) was a miss. Your shot, number 4'],
    ['13,14', '(x 13, y 14) was a hit. Your'],
    ['14,14', '(x 14, y 14) was a hit, and sank the 2-ship.'],
  ]) {
    await page.getByLabel('Click a square, or type').fill(shot);
    await page.keyboard.press('Enter');
    await expect(caption(page)).toContainText(outcome);
  }
});

test('a shot in the middle of "Bot finishes" goes on from the board on the screen', async ({
  page,
}) => {
  await openLab(page, 'battleship');
  await button(page, 'Shoot by hand from here').click();
  await button(page, 'Bot finishes').click();
  await expect(caption(page)).toContainText('All six ships are sunk');
  await slider(page).fill('30');
  await expect(button(page, 'Shoot by hand from here')).toBeEnabled();
  while (!/^Shot \d+ at/.test(await caption(page).innerText())) await button(page, 'Step').click();
  const fired = Number(/\d+/.exec(await caption(page).innerText())[0]);
  await sea(page).click();
  await expect(caption(page)).toContainText(`Your shot, number ${fired + 2}.`);
});
