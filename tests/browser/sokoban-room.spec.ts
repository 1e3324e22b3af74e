import type { Page, WebSocketRoute } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { actionSteps } from '../../src/labs/sokoban/gherkin/action-steps.ts';
import { movementSteps } from '../../src/labs/sokoban/gherkin/movement-steps.ts';
import { readingSteps } from '../../src/labs/sokoban/gherkin/reading-steps.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { folderWith, startServer } from '../support/command.ts';
import { test as base, button, caption, downloaded, expect, expectAccessible } from './fixtures.ts';
import { BrowserDesk, field, sightOf } from './sokoban-desk.ts';

/** The client has a browser context of its own, so it shares nothing with the host but the server. */
const test = base.extend<{ client: Page }>({
  client: async ({ browser }, provide) => {
    const context = await browser.newContext();
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await provide(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

function matcherFor(desk: BrowserDesk) {
  const example = 'the built-in sokoban example';
  return new StepMatcher([
    { keyword: 'Given', pattern: example, example, run: () => desk.open() },
    ...[actionSteps, movementSteps, readingSteps].flatMap((steps) => steps(() => desk)),
  ]);
}

for (const file of ['features/sokoban/test-cases.feature', 'features/sokoban/conflicts.feature']) {
  const { knows } = matcherFor(new BrowserDesk([]));
  for (const scenario of parseFeature(file, readFileSync(file, 'utf8'), knows).scenarios) {
    test(`in two browsers: ${scenario.name}`, async ({ page, client }) => {
      const matcher = matcherFor(new BrowserDesk([page, client]));
      const { status, steps } = await runScenario(scenario, matcher, { labs: [] });
      const faults = steps.filter(({ error }) => error);
      expect(faults.map(({ step, error }) => `${step.line}: ${String(error)}`)).toEqual([]);
      expect(status).toBe('passed');
    });
  }
}

async function begin(host: Page, client: Page, url = '') {
  const desk = new BrowserDesk([host, client]);
  await host.goto(`${url}#/sokoban/room`);
  await desk.press(1, 'join');
  await desk.press(2, 'join');
  return desk;
}

test('a reload, and a dropped connection, lose and double no move', async ({ page, client }) => {
  const line = { isUp: true, socket: undefined as WebSocketRoute | undefined };
  await client.routeWebSocket(/rooms$/, (socket) => {
    if (!line.isUp) return void socket.close();
    line.socket = socket;
    socket.connectToServer();
  });
  const desk = await begin(page, client);
  await desk.press(2, 'up');
  await page.reload();
  await desk.press(1, 'right');

  line.isUp = false;
  await line.socket!.close();
  await expect(client.getByRole('alert')).toContainText('connection to the server is lost');
  await expect(page.getByRole('row', { name: 'Player2' })).toContainText('Away');
  await client.keyboard.press('ArrowUp');
  await client.keyboard.press('ArrowRight');
  await expect(client.getByRole('alert')).toContainText('2 presses will be sent');
  await page.keyboard.press('ArrowDown');
  line.isUp = true;
  await client.reload();

  for (const one of [page, client]) {
    await expect(one.getByText('7 events so far')).toBeVisible();
    expect((await sightOf(one)).robots.join(' ')).toBe('3,3 6,3');
  }
  await expect(field(client, 'Moves')).toHaveText('3');
  await expect(client.getByRole('alert')).toHaveCount(0);
});

for (const [signal, told] of [
  ['SIGKILL', 'The connection to the server is lost'],
  ['SIGTERM', 'The server has stopped'],
] as const) {
  test(`after ${signal}, each player is told and can save the run`, async ({ page, client }) => {
    const server = await startServer();
    try {
      const desk = await begin(page, client, server.url);
      for (const action of ['up', 'right', 'undo'] as const) await desk.press(2, action);
    } finally {
      server.stop(signal);
    }
    for (const one of [page, client]) {
      await expect(one.getByRole('alert')).toContainText(told);
      const saved = await downloaded(one, () => button(one, 'Save the run').click());
      using folder = folderWith({ 'game.run.json': saved });
      const { status, err, json } = folder.chalkstep(['run', 'sokoban', 'game.run.json', '--json']);
      expect([status, err]).toEqual([0, '']);
      expect(json().result.players[1]).toEqual({ position: [7, 2], moves: 1, pushes: 0 });
    }
  });
}

test('a link joins, a third browser is turned away, and the game opens as a run', async ({
  page,
  client,
}) => {
  await page.goto('#/sokoban/room');
  await expectAccessible(page);
  await button(page, 'Host').click();
  const link = await page.getByLabel('Link to this room').inputValue();
  await expect(button(page, 'Up')).toBeDisabled();
  await expectAccessible(page);

  await client.setViewportSize({ width: 390, height: 800 });
  await client.goto(link);
  await button(client, 'Up').click();
  await expect(field(client, 'Moves')).toHaveText('1');
  expect(await client.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const third = await client.context().newPage();
  await third.goto(link);
  await expect(third.getByRole('alert')).toContainText('The room is full');
  await third.goto(link.replace(/.{4}$/, '').concat(link.endsWith('0000') ? '1111' : '0000'));
  await expect(third.getByRole('alert')).toContainText('no such room');

  await button(page, 'Step through it').click();
  await expect(caption(page)).toContainText("Player2's robot moves up");
});

test('a newcomer takes a robot that was left, and an ended game outlasts a reload', async ({
  page,
  client,
  browser,
}) => {
  const exit = async (one: Page) => {
    await button(one, 'Game').click();
    await button(one, 'Exit').click();
    await expect(one.getByRole('status', { name: 'Message' })).toHaveText('The program has ended.');
  };
  const arrive = async (moves: string) => {
    const newcomer = await browser.newPage();
    await newcomer.goto(page.url());
    await button(newcomer, 'Up').click();
    await expect(field(newcomer, 'Moves')).toHaveText(moves);
    return newcomer;
  };
  const desk = await begin(page, client);
  await desk.press(2, 'right');
  await client.close();
  await expect(page.getByRole('row', { name: 'Player2' })).toContainText('Away');
  const second = await arrive('2');
  await exit(second);
  await button(second, 'Join').click();
  await expect(page.getByRole('row', { name: 'Player2' })).toContainText('Connected');
  await exit(second);
  await button(page, 'Up').click();
  await expect(field(page, 'Moves')).toHaveText('1');
  const third = await arrive('3');
  expect((await sightOf(third)).robots).toEqual((await sightOf(page)).robots);

  await exit(third);
  await exit(page);
  await third.reload();
  for (const one of [page, second, third]) await expect(one.getByRole('alert')).toHaveCount(0);
  await expect(third.getByText('The game has ended.')).toBeVisible();
  await button(third, 'Step through it').click();
  await expect(caption(third)).toContainText('Everybody has left');
  for (const one of [second, third]) await one.close();
});
