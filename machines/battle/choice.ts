import { InputError } from '../kit/input-error.ts';
import { listed, quoted } from '../kit/words.ts';
import { enemyMenu, eventMenu } from './console-text.ts';
import type { MenuEntry } from './console-text.ts';
import { askedFighter, enemyParty } from './game.ts';
import type { Game } from './game.ts';
import { membersOf } from './line-up.ts';

/** An answer to the event menu, to the enemy menu, or to both at once. `enemy` counts from 0. */
export type Choice =
  | { type: 'COMMAND'; command: string }
  | { type: 'ENEMY'; enemy: number }
  | { type: 'BOTH'; command: string; enemy: number };

/** Reads `1` or `attack`, then `2` or `goblin`; or both in one line, as `attack 2`. */
export function readChoice(line: string, game: Game): Choice {
  const [first = '', ...others] = line.normalize().trim().split(/\s+/);
  const [rest, whole] = [others.join(' '), [first, ...others].join(' ')];
  const commands = eventMenu(askedFighter(game));
  const command = entryFor(first, commands)?.label;
  if (game.menu === 'enemy') {
    const repeatsCommand = command && rest && !entryFor(whole, enemyMenu(enemyParty(game)));
    return { type: 'ENEMY', enemy: enemyFor(repeatsCommand ? rest : whole, game) };
  }
  if (!command) {
    const example = `attack ${enemyMenu(enemyParty(game))[0]?.number ?? 1}`;
    const mend = `choose ${offered(commands)}, or answer both menus at once, as in "${example}"`;
    throw new InputError(notOn('event', first), mend);
  }
  return rest
    ? { type: 'BOTH', command, enemy: enemyFor(rest, game) }
    : { type: 'COMMAND', command };
}

function enemyFor(text: string, game: Game): number {
  const party = enemyParty(game);
  const living = enemyMenu(party);
  const chosen = entryFor(text, living);
  if (chosen) return chosen.number - 1;
  const all = membersOf(party).map(({ badge }, index) => ({
    number: index + 1,
    label: badge.label,
  }));
  const dead = entryFor(text, all);
  const problem = dead ? `${dead.label} is dead` : notOn('enemy', text);
  throw new InputError(problem, `choose ${offered(living)}`);
}

function notOn(menu: 'event' | 'enemy', text: string): string {
  return text ? `the ${menu} menu has no ${quoted(text)}` : `the ${menu} menu needs an answer`;
}

/** Digits always mean a number on the menu, whatever a fighter is called. */
function entryFor(text: string, menu: readonly MenuEntry[]): MenuEntry | undefined {
  if (/^\d+[.)]?$/.test(text)) return menu.find(({ number }) => number === parseInt(text, 10));
  return (
    menu.find(({ label }) => label === text) ??
    menu.find(({ label }) => label.toLowerCase() === text.toLowerCase())
  );
}

function offered(menu: readonly MenuEntry[]): string {
  return listed(
    menu.map(({ number, label }) => `${number} (${label})`),
    'or',
  );
}
