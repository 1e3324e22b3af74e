import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, openLab, tab, test } from './fixtures.ts';

const code = (page: Page) => page.getByRole('textbox', { name: /^The text of/ });
const feature = (page: Page) => page.getByRole('textbox', { name: 'Feature' });
const state = (page: Page) => page.getByRole('status', { name: 'State of the code' });
const results = (page: Page) => page.getByRole('status', { name: 'Test results' });
const currentLine = (page: Page) => page.getByRole('region', { name: 'Current line' });

const TILL = `class Till {
  total = 0;
  add(price) {
    if (price < 0)
      throw new RangeError('negative');
    this.total += price;
  }
}
const till = new Till();
for (let line; (line = prompt('Price?')) !== 'done'; ) {
  till.add(Number(line));
  console.log('Total:', till.total);
}`;

async function openTill(page: Page, text = TILL) {
  await openLab(page, 'program');
  await code(page).fill(text);
  await button(page, 'Run').click();
  await expect(state(page)).toContainText('next line');
  await button(page, 'Tests').click();
}

test('the console records a scenario, whose failure is mended where it opens', async ({ page }) => {
  await openTill(page);
  const input = page.getByRole('textbox', { name: 'Input', exact: true });
  for (const line of ['3', '4', 'done']) {
    await button(page, 'Go on').click();
    await input.fill(line);
    await button(page, 'Send').click();
    await expect(page.getByRole('group', { name: 'Printed' })).toContainText(`Price?${line}`);
  }
  await button(page, 'Record').click();
  await expect(feature(page)).toContainText('I type "4"');
  await expect(feature(page)).toContainText('Total: 7');
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 passed');
  await tab(page, 'Coverage').click();
  await expect(page.getByRole('tabpanel', { name: 'Coverage' })).toContainText(
    "5  throw new RangeError('negative');",
  );

  await code(page).fill(TILL.replace('+=', '='));
  await expect(results(page)).toContainText('The program has changed');
  await tab(page, 'Editor').click();
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 failed');
  await expect(currentLine(page)).toContainText('Total: 4');
  await expect(state(page)).toContainText('a scenario’s run');
  await expectAccessible(page);

  await code(page).fill(TILL);
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 passed');
  await page.reload();
  await expect(results(page)).toHaveText('1 passed');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /\(mine\)/ })).toHaveCount(1);
});

test('an undefined step gets its phrase, and no lab’s step runs', async ({ page }) => {
  await openTill(page, TILL.slice(0, TILL.indexOf('const till')));
  await feature(page).fill(
    'Feature: Till\nScenario: Refund\nGiven an empty till\nThen `mine.add(-1)` throws\nAnd `mine.total` is `1`\nScenario: Lab\nGiven the built-in maze example',
  );
  await button(page, 'Run all').click();
  await expect(results(page)).toHaveText('2 undefined');
  await button(page, 'Add this phrase').click();
  await expect(feature(page)).toContainText('Scenario: an empty till');
  await feature(page).fill(
    'Feature: P\nScenario: an empty till\n* I run `const mine = new Till();`',
  );
  await button(page, 'Run again').click();
  await expect(results(page)).toHaveText('1 failed, 1 undefined');
  await expect(currentLine(page)).toContainText('mine.total');
  await page.reload();
  await expect(results(page)).toHaveText('1 failed, 1 undefined');
  await page.goBack();
  await expect(code(page)).toContainText('class Till');
});
