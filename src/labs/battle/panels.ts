import { timeOf } from '../../../machines/battle/game.ts';
import type { Game } from '../../../machines/battle/game.ts';
import { lineUp } from '../../../machines/battle/line-up.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import type { TextList } from '../lab.ts';

export function battleVariables(game: Game): Record<string, string> {
  const { event, battle } = game;
  const fighters = lineUp(battle).flatMap(({ badge, sheet }): [string, string][] => [
    [`${badge.label}.hp`, withCommas(sheet.hp)],
    [`${badge.label}.timeOfMove`, withCommas(sheet.timeOfMove)],
  ]);
  return {
    currentTime: withCommas(timeOf(game)),
    target: game.target ?? 'null',
    event: event
      ? `${event.getAttacker().badge.label} → ${event.getDefender().badge.label}`
      : 'null',
    ...Object.fromEntries(fighters),
  };
}

export function battleLists({ output }: Game): TextList[] {
  const at = (index: number): { text: string } => ({ text: output.get(index) ?? '' });
  return [{ title: 'Console', length: output.length, follow: 'last', at }];
}
