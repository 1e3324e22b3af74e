import { askedFighter, timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import {
  givenStep,
  limitSteps,
  optionSteps,
  playingSteps,
  saying,
  thenStep,
} from '../../../spec/recording.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { rosterTable } from '../roster-table.ts';
import { blowRows, fighterRow, tableOf } from './tables.ts';

/** A longer battle is checked by the number of its blows. */
const MOST_LISTED_BLOWS = 60;

export function record(
  { input, seed, options }: Run<Roster>,
  timeline: Timeline<Game>,
): WrittenStep[] {
  const game = lastMoment(timeline).context;
  const waiting = game.menu
    ? saying(`the ${game.menu} menu waits for`, askedFighter(game).badge.label)
    : [];
  const { players, ...others } = options;
  const count = game.blows.length;
  return [
    ...limitSteps(timeline),
    { ...givenStep('the parties:'), table: rosterTable(input) },
    givenStep(`the seed is ${seed}`),
    ...optionSteps(players === 'you' ? others : options),
    ...playingSteps(timeline),
    thenStep(game.winner ? `party ${game.winner} wins` : 'the battle is not over'),
    ...(timeline.status === 'waiting' ? waiting : []),
    thenStep(`the battle time is ${timeOf(game)}`),
    {
      ...thenStep('the fighters are:'),
      table: tableOf(['name', 'hp'], lineUp(game.battle).map(fighterRow)),
    },
    count > 0 && count <= MOST_LISTED_BLOWS
      ? {
          ...thenStep('the blows so far are:'),
          table: tableOf(['time', 'attacker', 'defender', 'damage'], blowRows(game)),
        }
      : thenStep(`${count} blows have been struck`),
  ];
}
