import { buttonName } from '../../../machines/sokoban/captions.ts';
import { playerOf } from '../../../machines/sokoban/replica.ts';
import { HOST, isWay, nameOf } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';

const OUTCOMES = ['The robot walks', 'The robot pushes a crate', 'Nothing moves'] as const;

/** Asks at the press of Undo or Redo, and of a direction that starts a new stretch or meets something. */
export function sokobanQuestion(
  { step, line, context }: Moment<Session>,
  timeline: Timeline<Session>,
): Question | undefined {
  if (line !== 'press' || !context.request) return undefined;
  const { player, action } = context.request;
  const answerStep = timeline.stepBefore(timeline.eventsBy(step));
  const later = timeline.momentAt(answerStep).context;
  const reason = later.log.get(context.log.length)?.text;
  if (reason === undefined) return undefined;
  const before = playerOf(screenOf(context, HOST), player);
  const after = playerOf(screenOf(later, HOST), player);
  const pressed = `${nameOf(player)} presses ${buttonName(action)}.`;
  if (action === 'undo' || action === 'redo') {
    const choices = [-1, 0, 1].map((by) => before.moves + by).filter((count) => count >= 0);
    const prompt = `${pressed} The Moves field reads ${before.moves}. What will it read?`;
    return { prompt, choices: choices.map(String), answer: `${after.moves}`, reason, answerStep };
  }
  const [walks, pushes, stays] = OUTCOMES;
  const answer =
    after.moves === before.moves ? stays : after.pushes > before.pushes ? pushes : walks;
  if (!isWay(action) || (answer === walks && before.history?.top.way === action)) return undefined;
  return { prompt: `${pressed} What happens?`, choices: OUTCOMES, answer, reason, answerStep };
}
