import { drawnFleet, drawnSea } from '../../../../machines/battleship/drawing.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { gameOf } from '../../../../machines/battleship/match.ts';
import {
  givenStep,
  limitSteps,
  optionSteps,
  sending,
  thenStep,
  usedEvents,
  whenStep,
} from '../../../spec/recording.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import type { Board } from '../program.ts';
import { readShot } from '../read/shot.ts';

export function record(
  { input, options, seed }: Run<Board>,
  timeline: Timeline<Match>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const board: WrittenStep =
    'fleet' in input
      ? { ...givenStep('the fleet:'), docString: drawnFleet(input.fleet).join('\n') }
      : givenStep(`the fleet of ${input.boards} board ${input.game}`);
  return [
    ...limitSteps(timeline),
    board,
    givenStep(`the seed is ${seed}`),
    ...optionSteps(options),
    ...playing(usedEvents(timeline), context),
    thenStep(`totalShotsTaken returns ${context.shots.length}`),
    thenStep(`numberOfShipsSunk returns ${gameOf(context).numberOfShipsSunk()}`),
    { ...thenStep('the sea looks like:'), docString: drawnSea(context).join('\n') },
  ];
}

function playing(events: readonly string[], { shots }: Match): WrittenStep[] {
  if (events.length === 0) return [whenStep('I run to the end')];
  let fired = 0;
  return events.flatMap((line) => {
    const event = readShot(line);
    if (event.type === 'BOARD') return [sending(line)];
    if (event.type === 'AUTO') return [whenStep('the bot plays to the end')];
    const action =
      event.type === 'SHOOT'
        ? whenStep(`I shoot at x ${event.target.x}, y ${event.target.y}`)
        : sending(line);
    return [action, thenStep(`the shot is a ${shots.get(fired++)?.hit ? 'hit' : 'miss'}`)];
  });
}
