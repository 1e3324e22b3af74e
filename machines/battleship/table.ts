import { lifeline, noteCall, noteReturn } from '../kit/observe.ts';
import type { Participant } from '../kit/observe.ts';
import type { Vector } from '../kit/vector.ts';
import { newBot } from './bots.ts';
import { BattleShip2 } from './classes/battleship2.ts';
import type { Bot } from './classes/bot.ts';
import type { Match, Shot } from './match.ts';
import { ALL_SQUARES } from './rules.ts';
import { capitalised } from '../kit/words.ts';

/** The very engine and bot that a tournament plays. */
export interface Table {
  readonly game: BattleShip2 & Participant;
  readonly bot: Bot & Participant;
}

type Method = (...values: never[]) => unknown;

/** Each live table, under the one history that it stands at. */
const tables = new WeakMap<Vector<Shot>, Table>();

/** A game and a bot that have been through the match's shots: kept, or rebuilt after a seek. */
export function tableOf(match: Match): Table {
  const table = tables.get(match.shots) ?? rebuilt(match);
  // Every run starts from the same empty history, so that one names no table.
  if (match.shots.length > 0) tables.set(match.shots, table);
  return table;
}

/** Says that a table has moved on to a longer history, and copies what its bot now knows. */
export function moveOn(draft: Match, table: Table, shots: Vector<Shot>): void {
  tables.delete(draft.shots);
  tables.set(shots, table);
  draft.shots = shots;
  draft.afloat = [...table.bot.afloat];
  draft.wounded = [...table.bot.wounded];
  draft.open = ALL_SQUARES.map((square) => table.bot.isOpen(square));
}

function rebuilt({ fleet, botName, botSeed, spoil, shots }: Match): Table {
  const className = `${capitalised(botName)}Bot`;
  const bot = Object.assign(newBot(botName, botSeed), { [lifeline]: `bot:${className}` });
  spoil?.(bot);
  const game = Object.assign(new BattleShip2(bot, { fleet }), {
    [lifeline]: 'battleship:BattleShip2',
  });
  for (const { target, wreck } of shots.toArray()) {
    bot.chooseTarget();
    bot.mark(target, game.shoot(target));
    if (wreck) bot.markSunk(target);
  }
  return { game, bot };
}

/**
 * Calls a method, and notes the call and its answer. The classes are not wrapped by `observe`,
 * which would slow each of a tournament's million shots.
 */
export function called<Target extends Participant & Record<Name, Method>, Name extends string>(
  target: Target,
  operation: Name,
  ...values: Parameters<Target[Name]>
): ReturnType<Target[Name]> {
  const untyped = target as unknown as Participant &
    Record<string, (...values: unknown[]) => unknown>;
  noteCall(untyped, operation as string, ...values);
  const result = target[operation](...values) as ReturnType<Target[Name]>;
  noteReturn(result);
  return result;
}
