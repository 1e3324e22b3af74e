import { askedFighter, timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import { stringParameter } from '../../../spec/scenario-text.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { rosterTable } from '../roster-text.ts';
import { blowRows, fighterRow, tableOf } from './tables.ts';

/** A longer battle is checked by the number of its blows. */
const MOST_LISTED_BLOWS = 60;

const given = (text: string): WrittenStep => ({ keyword: 'Given', text });
const when = (text: string): WrittenStep => ({ keyword: 'When', text });
const then = (text: string): WrittenStep => ({ keyword: 'Then', text });

export function record(
  { input, seed, options }: Run<Roster>,
  timeline: Timeline<Game>,
): WrittenStep[] {
  const game = lastMoment(timeline).context;
  const settings = Object.entries(options).filter(
    ([name, value]) => name !== 'players' || value !== 'you',
  );
  const sent = timeline.events.map((line) => when(`I send ${stringParameter(line)}`));
  const waiting =
    game.menu &&
    `the ${game.menu} menu waits for ${stringParameter(askedFighter(game).badge.label)}`;
  const count = game.blows.length;
  const onward = timeline.status === 'limit' ? `I take ${timeline.last} steps` : 'I run to the end';
  return [
    { ...given('the parties:'), table: rosterTable(input) },
    given(`the seed is ${seed}`),
    ...settings.map(([name, value]) => given(`the option "${name}" is "${value}"`)),
    ...(sent.length > 0 ? sent : [when(onward)]),
    then(game.winner ? `party ${game.winner} wins` : (waiting ?? 'the battle is not over')),
    then(`the battle time is ${timeOf(game)}`),
    {
      ...then('the fighters are:'),
      table: tableOf(['name', 'hp'], lineUp(game.battle).map(fighterRow)),
    },
    count > 0 && count <= MOST_LISTED_BLOWS
      ? {
          ...then('the blows so far are:'),
          table: tableOf(['time', 'attacker', 'defender', 'damage'], blowRows(game)),
        }
      : then(`${count} blows have been struck`),
  ];
}
