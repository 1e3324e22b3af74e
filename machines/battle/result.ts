import { counted, listed, withCommas } from '../kit/words.ts';
import { timeOf } from './game.ts';
import type { Game } from './game.ts';
import { lineUp } from './line-up.ts';
import type { PartyNumber } from './roster.ts';

export interface BattleResult {
  readonly winner: PartyNumber | null;
  readonly time: number;
  readonly fighters: readonly { party: PartyNumber; name: string; hp: number }[];
}

export function resultOf(game: Game): BattleResult {
  const fighters = lineUp(game.battle).map((fighter) => ({
    party: fighter.badge.party,
    name: fighter.getName(),
    hp: fighter.getHp(),
  }));
  return { winner: game.winner, time: timeOf(game), fighters };
}

export function summaryOf(game: Game): string {
  const living = lineUp(game.battle)
    .filter((fighter) => fighter.isAlive())
    .map((fighter) => `${fighter.badge.label} (${withCommas(fighter.getHp())} hp)`);
  const when = `at time ${withCommas(timeOf(game))}, after ${counted(game.blows.length, 'attack')}`;
  const state = game.winner ? `Party ${game.winner} has won` : 'The battle stands';
  return `${state} ${when}. Alive: ${listed(living) || 'nobody'}.`;
}
