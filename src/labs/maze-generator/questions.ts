import { DIRECTION_NAMES, squareName } from '../../../machines/kit/square.ts';
import { top } from '../../../machines/kit/stack.ts';
import { listed } from '../../../machines/kit/words.ts';
import { ahead } from '../../../machines/maze-generator/dig-steps.ts';
import { faceName, facesAt, isSide } from '../../../machines/maze-generator/mesh.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { findLine } from './find-line.ts';

type Asker = (moment: Moment<Site>, timeline: Timeline<Site>) => Question | undefined;

/** Nobody can follow a longer retreat by eye. */
const LONGEST_RETREAT = 400;
const NOWHERE = 'nowhere: it backs up';
const NEVER = 'never: the stack empties';

export const questionAt: Asker = (moment, timeline) => {
  if (moment.line === 'shuffle') return whichWay(moment, timeline);
  if (moment.line === 'square') return howManyWalls(moment, timeline);
  return isAtNewDeadEnd(moment, timeline) ? whatDepth(moment, timeline) : undefined;
};

/** Whether the next step backs up from the square dug last, and so starts a retreat. */
function isAtNewDeadEnd({ step, context }: Moment<Site>, timeline: Timeline<Site>): boolean {
  const [frame, latest] = [context.stack?.top, context.dug.get(context.dug.length - 1)];
  if (!frame || frame.depth === 0 || frame.r !== latest?.r || frame.c !== latest.c) return false;
  return timeline.has(step + 1) && timeline.lineAt(step + 1) === 'backUp';
}

const whichWay: Asker = ({ step, context }, timeline) => {
  const answerStep = findLine(timeline, ['open', 'backUp'], step);
  if (answerStep === undefined) return undefined;
  const { r, c, order } = top(context.stack);
  const later = timeline.momentAt(answerStep);
  const way = later.line === 'open' ? ahead(later.context).way : undefined;
  const ways = order.map((direction) => DIRECTION_NAMES[direction]);
  return {
    prompt: `(${r},${c}) will try ${listed(ways)}, in that order. Which way does it dig?`,
    choices: [...Object.values(DIRECTION_NAMES), NOWHERE],
    answer: way ?? NOWHERE,
    reason: way
      ? `In that order, ${way} is the first way with a solid square two squares on.`
      : 'Two squares on, every way is off the grid or a path already.',
    answerStep,
  };
};

const whatDepth: Asker = ({ step, context }, timeline) => {
  const ends = ['open', 'pickWall', 'dug'];
  const answerStep = findLine(timeline, ends, step, step + LONGEST_RETREAT);
  if (answerStep === undefined) return undefined;
  const { r, c, depth } = top(context.stack);
  const resumed = timeline.momentAt(answerStep).context.stack?.top;
  // Four depths in a row, placed by the step so that the answer is not always in the same place.
  const highest = Math.min(depth - 1, Math.max(3, (resumed?.depth ?? depth) + (step % 4)));
  const depths = [3, 2, 1, 0].map((less) => highest - less).filter((each) => each >= 0);
  return {
    prompt: `(${r},${c}), at depth ${depth}, is stuck. At what depth does the digging go on?`,
    choices: [...depths.map(String), NEVER],
    answer: resumed ? String(resumed.depth) : NEVER,
    reason: resumed
      ? `(${resumed.r},${resumed.c}), at depth ${resumed.depth}, is the latest square on the stack with a way left to dig.`
      : 'No square on the stack digs again, so every call returns.',
    answerStep,
  };
};

const howManyWalls: Asker = ({ step, context: { building } }, timeline) => {
  const answerStep = findLine(timeline, ['built'], step);
  if (answerStep === undefined || !building) return undefined;
  const sides = facesAt(timeline.momentAt(answerStep).context.mesh, building).filter(isSide);
  const where = sides.length > 0 ? `to the ${listed(sides.map(faceName))}` : 'nowhere';
  return {
    prompt: `How many wall quads does ${squareName(building)} get?`,
    choices: ['0', '1', '2', '3', '4'],
    answer: String(sides.length),
    reason: `A wall quad stands on each blocked side: here, ${where}.`,
    answerStep,
  };
};
