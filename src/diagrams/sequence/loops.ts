import { withCommas } from '../../../machines/kit/words.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';

export interface CallNode {
  readonly call: IndexedCall;
  children: CallNode[];
}

/** The most calls in one round of a loop, and the most levels that two rounds are compared to. */
const LONGEST_ROUND = 8;
const DEEPEST = 12;

function alike(one: CallNode, other: CallNode, withValues: boolean, level = 0): boolean {
  const [a, b] = [one.call, other.call];
  if (level > DEEPEST || a.operation !== b.operation || a.from !== b.from || a.to !== b.to)
    return false;
  const sameValues = a.result === b.result && a.values.join() === b.values.join();
  if ((withValues || a.kind === 'fragment') && !sameValues) return false;
  return (
    one.children.length === other.children.length &&
    one.children.every((child, index) =>
      alike(child, other.children[index] as CallNode, withValues, level + 1),
    )
  );
}

/** Puts each stretch of calls that repeats, wholly within the range, in one `loop` frame. */
export function withLoops(calls: readonly CallNode[], from: number, to: number): CallNode[] {
  const isWhole = (node?: CallNode): node is CallNode =>
    !!node && node.call.startStep >= from && node.call.endStep <= to;
  const roundsAt = (start: number, length: number, withValues: boolean): number => {
    let end = start + length;
    for (; ; end += 1) {
      const [earlier, later] = [calls[end - length], calls[end]];
      if (!isWhole(earlier) || !isWhole(later) || !alike(earlier, later, withValues)) break;
    }
    return Math.floor((end - start) / length);
  };
  const folded: CallNode[] = [];
  for (let start = 0; start < calls.length;) {
    let length = 1;
    while (length <= LONGEST_ROUND && roundsAt(start, length, false) < 2) length += 1;
    const { call } = calls[start] as CallNode;
    if (length > LONGEST_ROUND) {
      folded.push(calls[start++] as CallNode);
      continue;
    }
    const rounds = roundsAt(start, length, false);
    const guard = `${withCommas(rounds)} times${roundsAt(start, length, true) < rounds ? '; the first is shown' : ''}`;
    const endStep = calls[start + rounds * length - 1]?.call.endStep ?? call.endStep;
    folded.push({
      call: {
        ...call,
        kind: 'fragment',
        operation: 'loop',
        values: [guard],
        result: undefined,
        endStep,
      },
      children: calls.slice(start, start + length),
    });
    start += rounds * length;
  }
  return folded;
}
