import { DIRECTION_NAMES, squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { isSolved, resultOf } from '../../../machines/maze/result.ts';
import type { TextList } from '../lab.ts';
import { positionOf } from './program.ts';
import type { MazeContext } from './program.ts';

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
    ...('queue' in context && { queue: withCommas(context.queue.length - context.head) }),
  };
}

export function mazeLists(context: MazeContext): TextList[] {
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
  const { queue, head } = context;
  const waiting: TextList = {
    title: 'Queue, front first',
    length: queue.length - head,
    follow: 'first',
    at(index) {
      const { r = 0, c = 0, depth = 0 } = queue.get(head + index) ?? {};
      return entry([r, c], `depth ${depth}`);
    },
  };
  return [visited, waiting];
}
