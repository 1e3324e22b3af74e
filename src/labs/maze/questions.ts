import { DIRECTION_NAMES, neighbour, squareName } from '../../../machines/kit/square.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { waitingIn } from './panels.ts';
import type { MazeContext } from './program.ts';

type Asker = (moment: Moment<MazeContext>, timeline: Timeline<MazeContext>) => Question | undefined;

const STUCK = 'none: it is a dead end';
const FARTHEST = 400;

export const mazeQuestion: Asker = (moment, timeline) => {
  if (!timeline.has(moment.step + 1)) return undefined;
  const next = timeline.lineAt(moment.step + 1);
  if (next === 'dequeue') return whichFromQueue(moment, timeline);
  if (moment.line === 'mark') return whichSquare(moment, timeline);
  return next === 'deadEnd' && moment.line !== 'deadEnd' ? whatDepth(moment, timeline) : undefined;
};

function nextAt(
  timeline: Timeline<MazeContext>,
  from: number,
  lines: readonly string[],
): Moment<MazeContext> | undefined {
  for (let step = from + 1; step < from + FARTHEST && timeline.has(step); step += 1) {
    if (lines.includes(timeline.lineAt(step) ?? '')) return timeline.momentAt(step);
  }
  return undefined;
}

const whichSquare: Asker = ({ step, context: { looking, order } }, timeline) => {
  const later = nextAt(timeline, step, ['mark', 'end', 'deadEnd']);
  if (!later?.context.looking || !looking) return undefined;
  const choices = order.map(
    (way) => `${squareName(neighbour(looking, way))} ${DIRECTION_NAMES[way]}`,
  );
  const reached = squareName(later.context.looking);
  const answer =
    later.line === 'deadEnd' ? STUCK : choices.find((choice) => choice.startsWith(reached));
  const refused: string[] = [];
  for (let between = step + 1; between < later.step; between += 1) {
    if (['offGrid', 'wall', 'visited'].includes(timeline.lineAt(between) ?? ''))
      refused.push(timeline.momentAt(between).caption.split(':')[0] ?? '');
  }
  const outcome =
    answer === STUCK ? 'no way is left' : `${reached} is the first that is open and new`;
  if (!answer) return undefined;
  return {
    prompt: `Which square does the search enter from ${squareName(looking)}?`,
    choices: [...choices, STUCK],
    answer,
    reason: `In the order ${order.join('')}: ${[...refused, outcome].join('; ')}.`,
    answerStep: later.step,
  };
};

const whatDepth: Asker = ({ step, depth }, timeline) => {
  const later = nextAt(timeline, step, ['mark', 'end']);
  if (!later?.context.looking) return undefined;
  const lowest = Math.max(1, later.depth - (step % 4));
  return {
    prompt: `This call, at depth ${depth}, is about to return. At what depth is the next new square entered?`,
    choices: [0, 1, 2, 3].map((more) => String(lowest + more)),
    answer: String(later.depth),
    reason: `The calls return as far as depth ${later.depth - 1}, which has a way left to try: ${squareName(later.context.looking)}.`,
    answerStep: later.step,
  };
};

const whichFromQueue: Asker = ({ step, context }, timeline) => {
  const waiting = 'queue' in context ? waitingIn(context, 4) : [];
  const later = timeline.momentAt(step + 1);
  if (waiting.length < 2 || !later.context.looking || !('queue' in context)) return undefined;
  const answer = squareName(later.context.looking);
  const why = context.informed
    ? 'has the least depth plus distance to the end; among equals, the deepest goes first'
    : 'has waited longest, and a queue is first in, first out';
  return {
    prompt: 'Which square is taken from the queue next?',
    choices: waiting.map(({ r, c }) => squareName([r, c])).sort(),
    answer,
    reason: `${answer} ${why}.`,
    answerStep: later.step,
  };
};
