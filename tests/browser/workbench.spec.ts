import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  openLab,
  slider,
  test,
} from './fixtures.ts';

const FAILING = `Feature: Mine
  @REQ-7
  Scenario: Too soon
    Given the maze:
      """
      #####
      #S.E#
      #####
      """
    When I take 3 steps
    And I solve the maze
    And I go back 4 steps
    Then the maze looks like:
      """
      #####
      #SxE#
      #####
      """
`;
const editor = (page) => page.getByRole('textbox', { name: 'Feature' });
const results = (page) => page.getByRole('status', { name: 'Test results' });

test('a failing scenario opens at its moment, and can be walked line by line', async ({ page }) => {
  await openLab(page, 'maze');
  await chooseFile(page, 'mine.feature', FAILING);
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 failed');
  await expect(slider(page)).toHaveValue(
    String(Number(await slider(page).getAttribute('max')) - 4),
  );
  await expect(page.getByRole('figure', { name: 'Expected' }).locator('mark')).toHaveText('x');
  await expect(page.locator('.marks .failure')).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Results' }).click();
  await page.getByRole('button', { name: 'When I take 3 steps' }).click();
  await expect(slider(page)).toHaveValue('3');
  await button(page, 'Next line').click();
  await expect(caption(page)).toContainText('Solved');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Requirements' }).click();
  await expect(page.getByRole('row', { name: /REQ.7/ })).toContainText('failed');
  await page.getByRole('tab', { name: 'Coverage' }).click();
  await expect(page.getByText('Not reached: noPath')).toBeVisible();
});

test('the editor completes and underlines, and its draft survives a reload and reaches a second tab', async ({
  page,
  context,
}) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'New feature').click();
  await editor(page).fill(
    'Feature: A\n  Scenario: B\n    Given the bilt-in maze example\n    When ',
  );
  await page.keyboard.type('I solve the m');
  await page.getByRole('option', { name: 'I solve the maze' }).click();
  await page.locator('.cm-lintRange-error', { hasText: 'bilt' }).hover();
  await expect(page.locator('.cm-diagnostic')).toContainText(
    'the nearest is: the built-in maze example',
  );

  const second = await context.newPage();
  await openLab(second, 'maze');
  await button(second, 'Tests').click();
  await expect(editor(second)).toContainText('When I solve the maze');
  await editor(second).press('ControlOrMeta+a');
  await second.keyboard.insertText('Feature: From the second tab');
  await expect(editor(page)).toHaveText('Feature: From the second tab');
  await page.reload();
  await expect(editor(page)).toHaveText('Feature: From the second tab');
  expect(String(await downloaded(page, () => button(page, 'Save feature').click()))).toBe(
    'Feature: From the second tab',
  );
});

test('a recording passes, catches bugs, and a tag that selects nothing is an error', async ({
  page,
}) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'Record').click();
  await expect(editor(page)).toContainText('recorded');
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 passed');
  await page.getByRole('tab', { name: 'Coverage' }).click();
  await button(page, 'Try the classic bugs').click();
  await expect(page.getByRole('list', { name: 'Classic bugs' })).toContainText(
    'Walks through walls: caught',
  );
  await page.getByRole('textbox', { name: 'Tags' }).fill('@nothing');
  await button(page, 'Run all').click();
  await expect(page.getByRole('alert')).toContainText('select no scenario');
});

test('every bundled scenario passes in the page, and a run can be cancelled', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'Run all').click();
  await button(page, 'Cancel').dispatchEvent('click');
  await expect(results(page)).toContainText('not run');
  await button(page, 'Run all').click();
  await expect(results(page)).toHaveText(/^\d+ passed\s*$/, { timeout: 100_000 });
});

test('a pasted table becomes a feature that runs', async ({ page }) => {
  await openLab(page, 'maze');
  await button(page, 'Tests').click();
  await button(page, 'Import').click();
  await page
    .getByRole('textbox', { name: 'Pasted test cases' })
    .fill(
      'Action\tExpected Result\nThe built-in maze example.\tThe depth is 0.\nI solve the maze.\tThe maze is solved.',
    );
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(editor(page)).toContainText('Then the maze is solved');
  await button(page, 'Run file').click();
  await expect(results(page)).toHaveText('1 passed');
});

test('a failing table step marks the cells that differ', async ({ page }) => {
  await openLab(page, 'maze');
  const steps = [
    'Given the built-in maze example',
    'When I solve the maze',
    'Then the result has:',
  ];
  const table = ['| solved | false |', '| start | [1,1] |', '| visited | 1 |'];
  await chooseFile(
    page,
    'mine.feature',
    ['Feature: F', 'Scenario: S', ...steps, ...table].join('\n'),
  );
  await button(page, 'Run file').click();
  const marks = (name: string) => page.getByRole('figure', { name }).locator('td mark');
  await expect(marks('Expected')).toHaveText(['false', '1']);
  await expect(marks('Actual')).toHaveText(['true', '39']);
  await expectAccessible(page);
});
