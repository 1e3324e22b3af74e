import { DIRECTION_NAMES, squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { afterFirst } from '../../../machines/maze/classes/a-star-solver.ts';
import type {
  Candidate,
  QueueSearch,
  Reached,
} from '../../../machines/maze/classes/breadth-first-solver.ts';
import { isSolved, resultOf } from '../../../machines/maze/result.ts';
import type { TextList } from '../lab.ts';
import { positionOf } from './program.ts';
import type { MazeContext } from './program.ts';

const LISTED_CANDIDATES = 200;

/** The first squares of the queue, in the order in which they will be taken. */
export function waitingIn(context: QueueSearch, most: number): Reached[] {
  const { queue, head, informed } = context;
  if (!informed)
    return Array.from(
      { length: Math.min(most, queue.length - head) },
      (_, index) => queue.get(head + index) as Reached,
    );
  const waiting: Reached[] = [];
  for (let { open } = context; open && waiting.length < most; open = afterFirst(open, context))
    waiting.push(open.first);
  return waiting;
}

export function mazeVariables(context: MazeContext): Record<string, string> {
  const position = positionOf(context);
  const tried = 'stack' in context ? (context.stack?.top.tried ?? 0) : context.tried;
  return {
    r: String(position?.r ?? '–'),
    c: String(position?.c ?? '–'),
    depth: String(position?.depth ?? '–'),
    tried:
      context.order
        .slice(0, position ? tried : 0)
        .map((way) => DIRECTION_NAMES[way])
        .join(', ') || '–',
    visited: withCommas(context.visitedCount),
    endSquare: String(context.endSquare),
    ...('queue' in context &&
      !context.informed && { queue: withCommas(context.queue.length - context.head) }),
  };
}

export function mazeLists(context: MazeContext, isVeiled = false): TextList[] {
  const { output } = context;
  const path = isSolved(context) ? resultOf(context).path : [];
  const entry = (square: Square, text: string, muted = false): ReturnType<TextList['at']> => ({
    text: `${squareName(square)} ${text}`,
    square,
    muted,
  });
  const visited: TextList = {
    title: 'Squares visited',
    length: output.length,
    follow: 'last',
    at(index) {
      const { r = 0, c = 0, depth = 0, remark } = output.get(index) ?? {};
      return entry([r, c], `depth ${depth}${remark ? `, ${remark}` : ''}`, remark !== undefined);
    },
  };
  if (path.length > 0) {
    const at = (index: number): ReturnType<TextList['at']> =>
      entry(path[index] ?? [0, 0], index ? `move ${index}` : 'start');
    return [visited, { title: 'Final path', length: path.length, follow: 'first', at }];
  }
  if (!('queue' in context)) return [visited];
  if (isVeiled) {
    const mixed = waitingIn(context, LISTED_CANDIDATES).sort(
      (one, other) => one.r - other.r || one.c - other.c,
    );
    const at = (index: number): ReturnType<TextList['at']> => {
      const { r = 0, c = 0, depth = 0 } = mixed[index] ?? {};
      return entry([r, c], `depth ${depth}`);
    };
    return [visited, { title: 'Queue, by row', length: mixed.length, follow: 'first', at }];
  }
  const { head, informed } = context;
  const queue = informed ? waitingIn(context, LISTED_CANDIDATES) : undefined;
  const waiting: TextList = {
    title: 'Queue, front first',
    length: queue?.length ?? context.queue.length - head,
    follow: 'first',
    at(index) {
      const {
        r = 0,
        c = 0,
        depth = 0,
        total,
      } = (queue?.[index] ?? context.queue.get(head + index) ?? {}) as Partial<Candidate>;
      return entry([r, c], `depth ${depth}${total === undefined ? '' : `, total ${total}`}`);
    },
  };
  return [visited, waiting];
}
