import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import type { Browser, Page } from 'puppeteer-core';
import { isInstalled } from '../../src/setup/readers.js';
import { folderWith } from '../support/command.ts';
import { expect, LABS, test } from './fixtures.ts';

// Playwright drives only its own build of Firefox, and Puppeteer the one that students have.
test.skip(!isInstalled('firefox-esr'));

const downloads = folderWith();
const errors: unknown[] = [];
let browser: Browser;
let page: Page;

test.beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      'browser.download.dir': downloads.path,
      'browser.download.folderList': 2,
      'dom.serviceWorkers.enabled': false,
    },
  });
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error));
});
test.afterEach(() => expect(errors.splice(0)).toEqual([]));
test.afterAll(async () => {
  await browser.close();
  downloads[Symbol.dispose]();
});

const textOf = (selector: string) =>
  page.evaluate((one) => document.querySelector(one)?.textContent ?? '', selector);
const sees = (selector: string, text: string | RegExp) =>
  expect.poll(() => textOf(selector), { timeout: 60_000 }).toMatch(text);
const step = () => page.evaluate(() => document.querySelector('[type=range]')?.value);
const press = (name: string) =>
  page
    .locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`)
    .click();

async function visit(address: string) {
  await page.goto('about:blank');
  await page.goto(address);
  await expect.poll(step).toBe('0');
}

async function run(text: string, state = 'next line') {
  await page.locator('.source .cm-content').click();
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.evaluate((typed) => document.execCommand('insertText', false, typed), text);
  await sees('.standing', /Edited|Not run/);
  await press('Run');
  await sees('.standing', state);
}

test('every lab steps, draws its diagrams, and keeps its step through a reload', async ({
  server,
}) => {
  for (const lab of LABS) {
    await visit(`${server.url}#/${lab}`);
    await press('Classes');
    await page.waitForSelector('[role=tabpanel] svg text');
  }
  await visit(`${server.url}#/maze`);
  const address = page.url();
  for (let time = 0; time < 3; time += 1) await press('Step');
  await expect.poll(step).toBe('3');
  await expect.poll(() => page.evaluate(() => location.href)).not.toBe(address);
  await page.reload();
  await expect.poll(step).toBe('3');
});

test('features run, and a figure is saved', async ({ server }) => {
  await visit(`${server.url}#/maze`);
  await press('Tests');
  await press('Run file');
  await sees('[aria-label="Test results"]', /^\d+ passed/);
  await press('Export');
  await press('Save');
  await expect.poll(() => readdirSync(downloads.path)).toEqual([expect.stringMatching(/\.svg$/)]);
});

test('a program records, is kept, and ends at its line when it recurses without end', async ({
  server,
}) => {
  await visit(`${server.url}#/program`);
  await run('const xs = [1, 2].map((x) => x * 21); console.log(xs[1]);');
  await page.keyboard.press('End');
  await sees('.console', '42');
  await run('class A { get b() { return [1].reduce(() => this.b, 0); } } new A().b;');
  await sees('.fault', /line 1.*(deep|recurs)/i);
  await run(`let a = ${'['.repeat(5000)}${']'.repeat(5000)};`, '');
  await sees('[role=alert]:not(.fault *)', /too deep|stack space/);
  await page.goto(`${server.url}#/`);
  await page.reload();
  await sees('[aria-label="Your work"]', '(mine)');
});

test('Python runs, and ends at its line when it recurses without end', async ({ server }) => {
  await visit(`${server.url}#/program`);
  await press('New');
  await press('New Python program');
  await sees('[aria-label="The text of main.py"]', 'print');
  await run('print(sum(range(10)))');
  await page.keyboard.press('End');
  await sees('.console', '45');
  await run('(lambda f: f(f))(lambda f: f(f))');
  await sees('.fault', /line 1.*(deep|recurs)/i);
});
