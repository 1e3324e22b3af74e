import { DIRECTION_NAMES, neighbour, squareName } from '../../../machines/kit/square.ts';
import { listed } from '../../../machines/kit/words.ts';
import type { Candidate } from '../../../machines/maze/classes/breadth-first-solver.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { waitingIn } from './panels.ts';
import type { MazeContext } from './program.ts';

type Asker = (moment: Moment<MazeContext>, timeline: Timeline<MazeContext>) => Question | undefined;

const STUCK = 'none: it is a dead end';
const FARTHEST = 400;

const findingOf = ({ caption }: Moment<MazeContext>): string => caption.replace(/:.*|\.$/, '');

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
      refused.push(findingOf(timeline.momentAt(between)));
  }
  // The step's own words, which say so where a classic bug enters a wall or a visited square.
  const outcome = answer === STUCK ? 'no way is left' : findingOf(later);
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
  const caller = later && 'stack' in later.context && later.context.stack?.below?.top;
  if (!caller || !later.context.looking) return undefined;
  const lowest = Math.max(0, later.depth - (step % 4));
  const resumed = `${squareName([caller.r, caller.c])}, at depth ${caller.depth}`;
  const way = squareName(later.context.looking);
  return {
    prompt: `This call, at depth ${depth}, is about to return. At what depth is the next new square entered?`,
    choices: [0, 1, 2, 3].map((more) => String(lowest + more)),
    answer: String(later.depth),
    reason: `The calls return as far as ${resumed}, which has a way left to try: ${way}.`,
    answerStep: later.step,
    veils: true,
  };
};

const whichFromQueue: Asker = ({ step, context }, timeline) => {
  const waiting = 'queue' in context ? waitingIn(context, 4) : [];
  const later = timeline.momentAt(step + 1);
  if (waiting.length < 2 || !later.context.looking || !('queue' in context)) return undefined;
  const answer = squareName(later.context.looking);
  const [first, ...rest] = waiting as Partial<Candidate>[];
  // The listing says only "least depth + estimate", so each square of that total is right.
  const tied = rest.filter(({ total }) => context.informed && total === first?.total);
  const alsoRight = tied.map(({ r = 0, c = 0 }) => squareName([r, c]));
  const tie =
    tied.length > 0 ? ` It ties with ${listed(alsoRight)}, and this run takes it first.` : '';
  const why = context.informed
    ? `has the least depth plus distance to the end, ${first?.total}`
    : 'has waited longest, and a queue is first in, first out';
  return {
    prompt: 'Which square is taken from the queue next?',
    choices: waiting.map(({ r, c }) => squareName([r, c])).sort(),
    answer,
    alsoRight,
    reason: `${answer} ${why}.${tie}`,
    answerStep: later.step,
    veils: true,
  };
};
