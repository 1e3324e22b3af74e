import { NO_CALL } from '../../timeline/call-chain.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';
import type { Timeline } from '../../timeline/timeline.ts';

export interface CallNode {
  /** Left out for the node that stands above several outermost calls. */
  readonly call: IndexedCall | undefined;
  readonly children: CallNode[];
  /** Whether it made calls that the tree has no room for. */
  hasMore: boolean;
}

export interface CallTree {
  readonly root: CallNode;
  /** The call that this step starts or ends, or else the innermost open one, or else the root. */
  readonly current: CallNode | undefined;
  /** How many levels lie above the root, in a run too deep to show them all. */
  readonly levelsAbove: number;
  readonly size: number;
}

const MAX_CHILDREN = 16;
/** How many calls that the tree does not show are looked past, to find those that it does. */
const MAX_PASSED_OVER = 200;

/**
 * At most about `budget` of the calls made by a step: the open ones nearest the current call,
 * then finished ones, nearest first. The cost depends on the budget, not on the run.
 */
export function callTree(timeline: Timeline, step: number, budget: number): CallTree {
  const { calls, program } = timeline;
  const isShown = (id: number): boolean =>
    program.treeOperations?.includes(calls.routeOf(id).operation) ?? true;
  const nodes = new Map<number, CallNode>();
  const nodeOf = (id: number): CallNode => {
    const node = nodes.get(id) ?? {
      call: id === NO_CALL ? undefined : calls.at(id),
      children: [],
      hasMore: false,
    };
    nodes.set(id, node);
    return node;
  };

  const current = currentCall(timeline, step, isShown);
  const levelsAbove = Math.max(0, calls.nestingOf(current) - Math.floor(budget / 6));
  const spine: number[] = [];
  for (let nesting = calls.nestingOf(current); nesting >= levelsAbove; nesting -= 1) {
    spine.push(calls.enclosing(current, nesting));
  }
  const pending = [...spine];
  spine.forEach(nodeOf);
  for (const id of pending) {
    const node = nodeOf(id);
    let passedOver = 0;
    for (const child of calls.childrenOf(id, step)) {
      const onSpine = nodes.has(child);
      if (!onSpine && !isShown(child)) {
        if (++passedOver > MAX_PASSED_OVER) break;
        continue;
      }
      node.hasMore = !onSpine && (nodes.size >= budget || node.children.length >= MAX_CHILDREN);
      if (node.hasMore) break;
      node.children.unshift(nodeOf(child));
      if (!onSpine) pending.push(child);
    }
  }

  const top = nodeOf(spine.at(-1) ?? NO_CALL);
  const [only] = top.children;
  const root = !top.call && !top.hasMore && top.children.length === 1 && only ? only : top;
  return {
    root,
    current: current === NO_CALL ? root : nodes.get(current),
    levelsAbove: Math.max(0, levelsAbove - 1),
    size: nodes.size,
  };
}

function currentCall(timeline: Timeline, step: number, isShown: (id: number) => boolean): number {
  const { calls } = timeline;
  const last = calls.lastStartedBy(step);
  const open = timeline.nestingAt(step);
  const ended = calls.enclosing(last, open + 1);
  const justEnded = ended !== NO_CALL && calls.endOf(ended) === step && isShown(ended);
  return justEnded ? ended : calls.enclosing(last, open);
}
