import type { Match } from '../../../machines/battleship/match.ts';
import {
  neighboursOf,
  pointName,
  pointOf,
  SHIP_SIZES,
  squareOf,
} from '../../../machines/battleship/rules.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';

export function questionAt(moment: Moment<Match>, timeline: Timeline<Match>): Question | undefined {
  const { step } = moment;
  if (!timeline.has(step + 2)) return undefined;
  if (timeline.lineAt(step + 1) === 'markSunk') return whichShip(timeline.momentAt(step + 1));
  // The step between shows the heat map, which would give the answer away.
  if (timeline.lineAt(step + 1) === 'fireShot' && timeline.lineAt(step + 2) === 'target')
    return whichSquare(timeline.momentAt(step + 2));
  return undefined;
}

function whichShip({ step, context, caption }: Moment<Match>): Question | undefined {
  const name = (length = 0): string => `The ${length}-ship`;
  const choices = [...new Set(SHIP_SIZES)].map((length) => name(length));
  const answer = name(context.wrecks.at(-1)?.length);
  const prompt = 'The game says only that a ship has sunk. Which must it be?';
  return { prompt, choices, answer, reason: caption, answerStep: step, veils: true };
}

function whichSquare({ step, context, caption }: Moment<Match>): Question | undefined {
  const { aim, outlook, wounded, open } = context;
  // A square drawn by lot cannot be predicted.
  if (!aim || !outlook?.unit) return undefined;
  const chosen = squareOf(aim);
  // A square that ties with the answer would be an unfair wrong choice.
  const others = [...new Set(wounded.flatMap(neighboursOf))]
    .filter((square) => open[square] && outlook.heat[square] !== outlook.heat[chosen])
    .sort((one, other) => (outlook.heat[other] ?? 0) - (outlook.heat[one] ?? 0));
  if (others.length === 0) return undefined;
  const squares = [chosen, ...others.slice(0, 3)].sort((one, other) => one - other);
  return {
    prompt: 'A ship is hit and still afloat. Where will the bot aim next?',
    choices: squares.map(pointOf).map(pointName),
    answer: pointName(aim),
    reason: caption,
    answerStep: step,
    veils: true,
  };
}
