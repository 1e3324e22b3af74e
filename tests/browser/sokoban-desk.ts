import type { Page } from '@playwright/test';
import type { Square } from '../../machines/kit/square.ts';
import type { Action } from '../../machines/sokoban/request.ts';
import { Grid } from '../../src/diagrams/drawing/grid.ts';
import type { Desk, Sight } from '../../src/labs/sokoban/gherkin/desk.ts';
import { button, chooseFile, expect, openLab } from './fixtures.ts';

const ANY_BOARD = new Grid(100, 100);

export const field = (page: Page, name: string) => page.getByRole('status', { name, exact: true });

/** Where the pieces are drawn. */
async function squaresOf(page: Page, piece: string): Promise<Square[]> {
  const places = await page
    .locator(`[data-piece=${piece}]`)
    .evaluateAll((all) => all.map((one) => one.getAttribute('transform')!));
  return places.map((place) => {
    const [x, y] = place.match(/[\d.]+/g)!.map(Number);
    return ANY_BOARD.squareAt({ x, y })!;
  });
}

export async function sightOf(page: Page): Promise<Sight> {
  const notice = await field(page, 'Message').innerText();
  return {
    isOpen: notice !== 'The program has ended.',
    robots: await squaresOf(page, 'robot'),
    crates: await squaresOf(page, 'crate'),
    moves: Number(await field(page, 'Moves').innerText()),
    pushes: Number(await field(page, 'Pushes').innerText()),
    undoable: await page.getByRole('list', { name: 'Undo stack' }).getByRole('listitem').count(),
    notice,
  };
}

/** A test case's computers as real pages, one a player, in a room on a real server. */
export class BrowserDesk implements Desk {
  private readonly pages: Page[];
  private readonly seated: Page[] = [];
  private events = 0;
  private looks: { events: number; before: Sight[]; now: Sight[] } | undefined;

  constructor(pages: Page[]) {
    this.pages = pages;
  }

  /** Without a level, the lab's built-in example is played. */
  async open(level?: string) {
    const [host] = this.pages;
    await openLab(host, 'sokoban');
    if (level !== undefined) {
      await chooseFile(host, 'level.xsb', level);
      await host.getByRole('dialog').getByRole('button', { name: /^Open/ }).click();
    }
    await button(host, 'Network game').click();
    await expect(host.getByRole('heading', { name: 'Host a game' })).toBeVisible();
  }

  async press(player: number, action: Action | 'join') {
    const page = this.pages[player - 1];
    if (action === 'join') await this.seat(page);
    else await this.click(page, action);
    this.events += 1;
    for (const one of this.seated)
      await expect(one.getByText(new RegExp(`^${this.events} events? so far`))).toBeVisible();
    if (action === 'join' && this.seated.length === this.pages.length) await this.look(player);
  }

  async look(player: number) {
    if (this.looks?.events !== this.events) {
      const now = await Promise.all(this.pages.map(sightOf));
      this.looks = { events: this.events, before: this.looks?.now ?? now, now };
    }
    return { before: this.looks.before[player - 1], now: this.looks.now[player - 1] };
  }

  private async seat(page: Page) {
    const [host] = this.pages;
    this.seated.push(page);
    if (page === host) return button(host, 'Host').click();
    await page.goto(new URL('#/sokoban/room', host.url()).href);
    await page.getByLabel('Code or link').fill(await field(host, 'Room code').innerText());
    await button(page, 'Join').click();
  }

  private async click(page: Page, action: Action) {
    if (action === 'restart' && (await button(page, 'Agree').isVisible()))
      return button(page, 'Agree').click();
    if (action === 'restart' || action === 'exit') await button(page, 'Game').click();
    await button(page, action[0].toUpperCase() + action.slice(1)).click();
  }
}
