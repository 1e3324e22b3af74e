import { NO_CALL } from '../../timeline/call-chain.ts';
import type { CallIndex } from '../../timeline/call-index.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** The messages of a run: a timeline's own, or those that a cut leaves. */
export type Trace = Pick<Timeline, 'calls' | 'nestingAt'>;

/** One line of a sequence diagram: the start of a call or fragment, or its end. */
export interface Row {
  readonly call: number;
  readonly part: 'start' | 'end';
}

/** Rows that are worked out when asked for, since a diagram may have millions. */
export interface Rows {
  readonly count: number;
  at(index: number): Row;
}

/** Every message up to a step. */
export function unfoldedRows(trace: Trace, step: number): Rows {
  const { calls } = trace;
  const last = calls.lastStartedBy(step);
  const silentEnds = (call: number): number => (calls.hasEndRow(call) ? 0 : 1);
  const ends = calls.nestingOf(last) - trace.nestingAt(step);
  return {
    count:
      last === NO_CALL ? 0 : calls.unfoldedRows.at(last) + 1 + (ends && ends - silentEnds(last)),
    at(index) {
      const call = calls.unfoldedRows.countUpTo(index) - 1;
      const after = index - calls.unfoldedRows.at(call);
      if (after === 0) return { call, part: 'start' };
      const nesting = calls.nestingOf(call) - (after - 1) - silentEnds(call);
      return { call: calls.enclosing(call, nesting), part: 'end' };
    },
  };
}

/** The folded rows `from` to `to` of the chain of calls that ends at `last`. */
interface Stretch {
  readonly last: number;
  readonly from: number;
  readonly to: number;
}

/** The messages up to a step, with each finished call folded unless it is in `opened`. */
export function foldedRows(trace: Trace, step: number, opened: ReadonlySet<number>): Rows {
  const { calls } = trace;
  const rowOf = (call: number): number => calls.foldedRows.at(call);
  const unfoldable = [...opened].filter((call) => hiddenInside(calls, call, step) > 0);
  unfoldable.sort((one, other) => one - other);

  const stretches: Stretch[] = [];
  const addChain = (last: number, first: number): void => {
    let from = first;
    for (const call of unfoldable) {
      if (rowOf(call) < first || calls.chain.find(last, calls.foldedRows, rowOf(call)) !== call)
        continue;
      stretches.push({ last, from, to: rowOf(call) });
      from = rowOf(call) + 1;
      addChain(calls.enclosing(calls.lastInside(call, step), calls.nestingOf(call) + 1), from);
    }
    const hasEnd = calls.endOf(last) <= step && calls.hasEndRow(last);
    stretches.push({ last, from, to: rowOf(last) + (hasEnd ? 1 : 0) });
  };
  const lastShown = calls.enclosing(calls.lastStartedBy(step), trace.nestingAt(step) + 1);
  if (lastShown !== NO_CALL) addChain(lastShown, 0);

  return {
    count: stretches.reduce((sum, { from, to }) => sum + to - from + 1, 0),
    at(index) {
      let rest = index;
      for (const { last, from, to } of stretches) {
        if (from + rest <= to) {
          const call = calls.chain.find(last, calls.foldedRows, from + rest);
          return { call, part: rowOf(call) === from + rest ? 'start' : 'end' };
        }
        rest -= to - from + 1;
      }
      throw new RangeError(`The diagram has no row ${index}.`);
    },
  };
}

/** How many calls folding hides inside a call: none until it has finished. */
export function hiddenInside(calls: CallIndex, call: number, step: number): number {
  return call < calls.count && calls.endOf(call) <= step ? calls.lastInside(call, step) - call : 0;
}

/**
 * The finished calls that stay unfolded without being asked: those that return in this very step,
 * and the latest outermost one, or else the end of a run would fold into a single arrow.
 */
export function justFinished(trace: Trace, step: number): number[] {
  const { calls } = trace;
  const last = calls.lastStartedBy(step);
  const open = trace.nestingAt(step);
  const finished: number[] = [];
  for (
    let nesting = open + 1;
    nesting <= Math.min(calls.nestingOf(last), open + 20);
    nesting += 1
  ) {
    const call = calls.enclosing(last, nesting);
    if (calls.endOf(call) !== step && nesting > 1) break;
    finished.push(call);
  }
  return finished;
}

export function sliceRows(rows: Rows, from: number, to = rows.count): Rows {
  return { count: to - from, at: (index) => rows.at(from + index) };
}

export function listRows(rows: Rows): Row[] {
  return Array.from({ length: rows.count }, (_, index) => rows.at(index));
}
