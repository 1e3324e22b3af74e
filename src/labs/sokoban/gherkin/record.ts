import { squareName } from '../../../../machines/kit/square.ts';
import { drawnBoard } from '../../../../machines/sokoban/drawing.ts';
import { isSolved, playerOf } from '../../../../machines/sokoban/replica.ts';
import { HOST, nameOf, parseLine } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import {
  givenStep,
  limitSteps,
  optionSteps,
  thenStep,
  usedEvents,
  whenStep,
} from '../../../spec/recording.ts';
import { stringParameter } from '../../../spec/scenario-text.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import type { SokobanInput } from '../program.ts';
import { actionText, isRepeatable, onScreen } from './wording.ts';

const LONGEST_ROW = 1000;

/** A row for each stretch of the same press, checked on every open screen, and then the replicas. */
export function record(
  { input, options }: Run<SokobanInput>,
  timeline: Timeline<Session>,
): WrittenStep[] {
  const end = lastMoment(timeline).context;
  const events = usedEvents(timeline);
  const docString = input.board.map((row) => row || '-').join('\n');
  const steps = [
    ...limitSteps(timeline),
    { ...givenStep('the Sokoban level:'), docString },
    ...optionSteps(options),
  ];
  let count = 0;
  events.forEach((line, index) => {
    const { player, action } = parseLine(line, end.screens.length);
    count += 1;
    if (events[index + 1] === line && isRepeatable(action) && count < LONGEST_ROW) return;
    steps.push(whenStep(actionText(player, action, count)));
    count = 0;
    if (action === 'join') return;
    steps.push(...checks(timeline.momentAt(timeline.stepBefore(index + 1)).context, player));
  });
  const replicas = end.screens.map((screen, index) => ({
    ...thenStep(`${nameOf(index + 1)}'s replica looks like:`),
    docString: drawnBoard(screen, true).join('\n'),
  }));
  const solved = isSolved(screenOf(end, HOST)) ? 'solved' : 'not solved';
  return [...steps, ...replicas, thenStep(`the level is ${solved}`)];
}

function checks(session: Session, player: number): WrittenStep[] {
  const own = screenOf(session, player);
  const name = nameOf(player);
  if (own.window !== 'open')
    return own.window === 'closed' ? [thenStep(`${name}'s Sokoban program terminates`)] : [];
  const { moves, pushes } = playerOf(own, player);
  const places = session.screens.flatMap((screen, index) => {
    const text = `${name}'s robot is at ${squareName(playerOf(screen, player).position)}`;
    return screen.window === 'open' ? [onScreen(index + 1, text)] : [];
  });
  const fields = [`the Moves field reads ${moves}`, `the Pushes field reads ${pushes}`];
  const { reason } = session.refusal ?? {};
  if (reason && own.notice.includes(reason))
    fields.push(`the message says ${stringParameter(reason)}`);
  return [...places, ...fields.map((text) => onScreen(player, text))].map(thenStep);
}
