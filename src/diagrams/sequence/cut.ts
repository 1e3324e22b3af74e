import { parseLifeline } from '../../../machines/kit/message.ts';
import type { Lifeline, Message } from '../../../machines/kit/message.ts';
import { CallIndex } from '../../timeline/call-index.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';
import { withLoops } from './loops.ts';
import type { CallNode } from './loops.ts';
import type { Trace } from './rows.ts';

/** Which messages of a run an exported diagram shows. */
export interface Cut {
  readonly from: number;
  readonly to: number;
  /** The objects whose messages to each other stay. People always stay. */
  readonly participants?: readonly Lifeline[];
  /** How many levels of calls stay, counted from the outermost that starts in the range. */
  readonly depth?: number;
  /** Whether finished calls hide the calls inside them. */
  readonly fold?: boolean;
  /** Whether repeats are drawn once, in a `loop` frame. */
  readonly loops?: boolean;
}

/** The messages that a cut leaves. The first `inherited` calls were open before the range. */
export function cutTrace(trace: Trace, cut: Cut): Trace & { inherited: number } {
  const { calls } = trace;
  const { from, to, participants, depth = Infinity, fold = false, loops = false } = cut;
  const [first, last] = [calls.lastStartedBy(from - 1) + 1, calls.lastStartedBy(to)];
  const openBefore = from > 0 ? trace.nestingAt(from - 1) : 0;
  const above = Array.from({ length: openBefore }, (_, index) =>
    calls.enclosing(first - 1, index + 1),
  );
  const stays = (name: Lifeline): boolean =>
    !participants || participants.includes(name) || parseLifeline(name).className === undefined;
  let outermost = Infinity;
  for (let id = first; id <= last; id += 1) outermost = Math.min(outermost, calls.nestingOf(id));

  const roots: CallNode[] = [];
  const open: CallNode[] = [];
  const closeTo = (nesting: number): void => {
    while ((open.at(-1)?.call.nesting ?? 0) >= nesting) {
      const node = open.pop() as CallNode;
      if (loops) node.children = withLoops(node.children, from, to);
    }
  };
  let inherited = 0;
  // The nesting of the open call whose inside is left out, if there is one.
  let hiddenBelow = Infinity;
  const add = (call: IndexedCall): void => {
    closeTo(call.nesting);
    if (call.nesting > hiddenBelow) return;
    const isOwn = call.startStep >= from;
    const isLast =
      call.nesting - outermost + 1 >= depth ||
      (fold && call.nesting > outermost && call.endStep <= to);
    hiddenBelow = isOwn && isLast ? call.nesting : Infinity;
    if (call.kind !== 'fragment' && !(stays(call.from) && stays(call.to))) return;
    const node = { call, children: [] };
    (open.at(-1)?.children ?? roots).push(node);
    open.push(node);
    if (!isOwn) inherited += 1;
  };
  for (const id of above) add(calls.at(id));
  for (let id = first; id <= last; id += 1) add(calls.at(id));
  closeTo(1);
  const index = indexOf(loops ? withLoops(roots, from, to) : roots, calls.routes.outside.to, to);
  return { calls: index, nestingAt: () => index.nesting, inherited };
}

function indexOf(roots: readonly CallNode[], actor: Lifeline, last: number): CallIndex {
  const index = new CallIndex(actor);
  const work = roots.toReversed().map((node) => ({ node, ending: false }));
  for (let next = work.pop(); next; next = work.pop()) {
    const { call, children } = next.node;
    if (next.ending) {
      if (call.endStep <= last)
        index.add(call.endStep, { kind: 'end', value: call.result, isThrown: call.isThrown });
      continue;
    }
    index.add(call.startStep, messageOf(call));
    work.push({ node: next.node, ending: true });
    for (const node of children.toReversed()) work.push({ node, ending: false });
  }
  return index;
}

function messageOf({ kind, from, to, operation, values, creates }: IndexedCall): Message {
  if (kind === 'fragment') return { kind, operator: operation as 'loop', guard: values.join('') };
  return { kind: 'call', from, to, operation, values, creates, signal: kind === 'signal' };
}
