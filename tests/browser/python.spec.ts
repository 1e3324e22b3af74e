import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { PYTHON_SOLVER } from '../support/students.ts';
import { button, caption, editor, expect, fromMenu, openLab, test } from './fixtures.ts';

const printed = (page: Page) => page.getByRole('group', { name: 'Printed' });

async function run(page: Page, text: string) {
  await page.getByRole('textbox', { name: /^The text of/ }).fill(text);
  await button(page, 'Run').click();
  await expect(page.getByRole('status', { name: 'State of the code' })).toContainText('next line', {
    timeout: 90_000,
  });
}

async function expectStop(page: Page, text: string, words: string, line: string) {
  await run(page, text);
  await expect(page.getByRole('alert')).toContainText(words);
  await expect(page.getByRole('alert')).toContainText(
    `Line ${text.split('\n').findIndex((one) => one.trim() === line) + 1}:`,
  );
}

async function answer(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Input', exact: true }).fill(text);
  await button(page, 'Send').click();
  await expect(printed(page)).toContainText(text, { timeout: 90_000 });
  await button(page, 'Go on').click();
}

/** A host that sends no header of its own, and notes what it is asked for. */
async function staticHost() {
  const asked: string[] = [];
  const files = sirv('dist/page', { etag: true });
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => (server.closeAllConnections(), void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, asked, stop, [Symbol.dispose]: stop };
}

test('a runaway program ends at its line, and Python is loaded once', async ({ page }) => {
  let workers = 0;
  page.on('worker', (worker) => (workers += Number(worker.url().includes('python'))));
  await openLab(page, 'program');
  await fromMenu(page, 'New', 'New Python program');
  await expectStop(page, 'n = 0\nwhile n < 1:\n  pass', 'step limit', 'while n < 1:');
  await expectStop(
    page,
    'all = []\nwhile True:\n  all.append("x" * 2**24 + str(len(all)))',
    'of memory',
    'all.append("x" * 2**24 + str(len(all)))',
  );
  const deep = 'import sys\nsys.setrecursionlimit(10**6)\n';
  await expectStop(
    page,
    `${deep}def down(n):\n  down(n + 1)\ndown(0)`,
    'runaway recursion',
    'down(n + 1)',
  );
  await expectStop(
    page,
    `${deep}def down(n):\n  sorted([n], key=down)\ndown(0)`,
    'recursion',
    'sorted([n], key=down)',
  );
  await run(page, 'print(6 * 7)');
  await button(page, 'End').click();
  await expect(printed(page)).toContainText('42');
  expect(workers).toBe(1);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('on a static host Python comes late, reaches nothing, and then works offline', async ({
    page,
  }) => {
    using host = await staticHost();
    await page.goto(`${host.url}#/program`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(host.asked.filter((url) => url.includes('pyodide'))).toEqual([]);

    await fromMenu(page, 'New', 'New Python program');
    await button(page, 'Run').click();
    await expect(
      page.getByRole('progressbar', { name: /(Downloading|Starting) Python/ }),
    ).toBeVisible();
    await expect(page.getByRole('status', { name: 'State of the code' })).toContainText(
      'next line',
      { timeout: 90_000 },
    );
    const fetching = `urllib.request.urlopen("${host.url}from-python")`;
    await expectStop(page, `import urllib.request\n${fetching}`, 'no network', fetching);
    await expectStop(page, 'import js', 'no module js', 'import js');
    // Pyodide's bridge is how a program would get at fetch and IndexedDB.
    const bridge = 'import _pyodide_core\n_pyodide_core.to_js([])';
    await expectStop(page, bridge, 'outside Python', '_pyodide_core.to_js([])');
    expect(host.asked).not.toContain('/from-python');

    await expect
      .poll(() =>
        page.evaluate(async () => !!(await caches.match('files/python/pyodide.asm.wasm'))),
      )
      .toBe(true);
    host.stop();
    await page.reload();
    expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');
    await run(page, 'name = input("Name? ")\nprint("Hello,", name)');
    await button(page, 'Go on').click();
    await answer(page, 'Ada');
    await expect(printed(page)).toContainText('Hello, Ada');
  });
});

test('a program in another site’s frame takes input', async ({ page }) => {
  using host = await staticHost();
  await page.goto(`${host.url}#/program`);
  await fromMenu(page, 'New', 'New Python program');
  await run(page, 'name = input("Name? ")\nprint("Hello,", name)');
  await fromMenu(page, 'More', 'Link');
  const frame = await page.getByRole('textbox', { name: 'For a course page' }).inputValue();
  using course = await staticHost();
  await page.goto(`${course.url}THIRD-PARTY-NOTICES.txt`);
  await page.evaluate((html) => (document.body.innerHTML = html), frame);
  page.setDefaultTimeout(20_000);
  const embedded = page.frameLocator('iframe');
  await button(embedded, 'Go on').click();
  await answer(embedded, 'Ada');
  await expect(printed(embedded)).toContainText('Hello, Ada');
});

test('the maze is solved and judged in Python, and the code outlasts a reload', async ({
  page,
}) => {
  await openLab(page, 'maze');
  await button(page, 'My code').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Python');
  await expect(editor(page, 'Your code')).toContainText('def solve_maze');
  await editor(page, 'Your code').fill(PYTHON_SOLVER);
  await page.reload();
  await button(page, 'Judge').click();
  await expect(page.getByText('11 of 11 scenarios pass.')).toBeVisible({ timeout: 90_000 });
  await button(page, 'Run my code').click();
  await expect(caption(page)).toContainText('solver.py');
  expect(page.workers()).toHaveLength(1);
});
