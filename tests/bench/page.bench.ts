import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import type { Page } from '@playwright/test';
import { lab } from '../../src/labs/maze/lab.ts';
import { findBrowser } from '../../src/setup/browser.js';
import { startServer } from '../support/command.ts';
import { perfectMaze } from '../support/mazes.ts';
import { opened } from '../support/runs.ts';
import { FRAME, openFile, seeksOf, timesOf } from './frames.ts';
import { atLeast, atMost, median } from './measure.ts';
import { MESSAGES, mermaidText, stepWithMessages } from './messages.ts';

/** Leaves a busy machine some of the frame. */
const SEEK = 12;

const stepsFrom = async (page: Page, step: number) =>
  (await timesOf(page, [step, ...Array(20).fill('ArrowRight')])).slice(1);

async function choosePreset(page: Page, name: string) {
  await page.getByRole('button', { name: 'View', exact: true }).click();
  await page.getByRole('button', { name, exact: true }).click();
}

export default async function* () {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
    });
    const scripts: Promise<Buffer>[] = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    );
    await page.goto(`${server.url}#/maze`);
    await page.getByRole('button', { name: 'Step', exact: true }).click();
    const size =
      (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    yield {
      what: "JavaScript loaded before the maze's first step",
      measured: `${size.toFixed(1)} kB gzip`,
      target: 'under 216 kB',
      holds: size < 216,
    };

    const text = perfectMaze(1001);
    const { run, timeline } = opened(lab, text);
    const file = {
      format: 'chalkstep-run',
      version: 1,
      revision: lab.revision,
      ...run,
      maxSteps: 1_000_100,
      outcome: { status: 'limit', steps: 1_000_100, digest: '' },
    };
    await openFile(page, 'big.run.json', JSON.stringify(file));
    await page.getByText('of 1,000,100 (the limit)').waitFor({ timeout: 300_000 });
    await page.getByRole('button', { name: 'Dismiss' }).click();

    await choosePreset(page, 'Board and diagram');
    const [late, early]: number[][] = [[], []];
    for (let round = 0; round < 5; round += 1) {
      late.push(...(await stepsFrom(page, 1_000_000)));
      early.push(...(await stepsFrom(page, 100)));
    }
    yield atMost(
      'A step in Chromium at step 1,000,000, against step 100',
      [median(late), median(early)],
      1.5,
    );

    const seek = await seeksOf(page);
    yield {
      what: 'A random seek in a million steps, drawing board and sequence, 95th percentile',
      measured: `${seek.toFixed(1)} ms`,
      target: `${SEEK} ms`,
      holds: seek <= SEEK,
    };
    await page.getByRole('button', { name: 'View', exact: true }).click();
    for (const name of ['Code', 'Stack'])
      await page.getByRole('button', { name, exact: true }).click();
    await page.keyboard.press('Escape');
    const fullSeek = await seeksOf(page);
    yield {
      what: 'The same with the code and the stack as well, as the maze opens',
      measured: `${fullSeek.toFixed(1)} ms`,
      target: 'one frame, 16.7 ms',
      holds: fullSeek <= FRAME,
    };

    await page.getByRole('button', { name: 'Fold finished calls' }).click();
    await choosePreset(page, 'Diagram alone');
    const step = stepWithMessages(timeline);
    const ours = median([...(await stepsFrom(page, step)), ...(await stepsFrom(page, step))]);
    const peer = await browser.newPage();
    await peer.addScriptTag({ path: 'node_modules/mermaid/dist/mermaid.min.js' });
    const theirs: number[] = await peer.evaluate(`(async () => {
      mermaid.initialize({ startOnLoad: false, maxTextSize: 1e7, maxEdges: 1e6 });
      const times = [];
      for (let round = 0; round < 6; round += 1) {
        const start = performance.now();
        document.body.innerHTML = (await mermaid.render('d' + round, ${JSON.stringify(mermaidText(timeline, step))})).svg;
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times.slice(1);
    })()`);
    yield atLeast(
      `Adding a message to ${MESSAGES}, against Mermaid drawing them again`,
      [ours, median(theirs)],
      20,
    );
  } finally {
    await browser.close();
    server.stop();
  }
}
