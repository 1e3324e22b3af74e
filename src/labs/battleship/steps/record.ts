import { drawnFleet, drawnSea } from '../../../../machines/battleship/drawing.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { readShot } from '../../../../machines/battleship/read-shot.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import type { Board } from '../program.ts';

const given = (text: string): WrittenStep => ({ keyword: 'Given', text });
const then = (text: string): WrittenStep => ({ keyword: 'Then', text });

export function record(
  { input, options, seed }: Run<Board>,
  timeline: Timeline<Match>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const board: WrittenStep =
    'fleet' in input
      ? { ...given('the fleet:'), docString: drawnFleet(input.fleet).join('\n') }
      : given(`the fleet of ${input.boards} board ${input.game}`);
  return [
    board,
    given(`the seed is ${seed}`),
    ...Object.entries(options).map(([name, value]) => given(`the option "${name}" is "${value}"`)),
    ...playing(timeline.events, context),
    then(`totalShotsTaken returns ${context.shots.length}`),
    then(`numberOfShipsSunk returns ${context.sunk}`),
    { ...then('the sea looks like:'), docString: drawnSea(context).join('\n') },
  ];
}

function playing(events: readonly string[], { shots }: Match): WrittenStep[] {
  const when = (text: string): WrittenStep => ({ keyword: 'When', text });
  const fired = events.map(readShot).filter(({ type }) => type !== 'BOARD');
  if (fired.length === 0) return [when('I run to the end')];
  return fired.flatMap((event, index) => {
    if (event.type === 'AUTO') return [when('the bot plays to the end')];
    const action =
      event.type === 'SHOOT'
        ? `I shoot at x ${event.target.x}, y ${event.target.y}`
        : 'I send "bot"';
    return [when(action), then(`the shot is a ${shots.get(index)?.hit ? 'hit' : 'miss'}`)];
  });
}
