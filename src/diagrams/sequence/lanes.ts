import { parseLifeline } from '../../../machines/kit/message.ts';
import type { Lifeline } from '../../../machines/kit/message.ts';
import type { CallIndex, IndexedCall } from '../../timeline/call-index.ts';
import { callLabel } from '../../timeline/call-text.ts';
import { BOLD, SMALL_FONT_SIZE, textWidth } from '../drawing/font.ts';
import { FOLDED_WIDTH, LOOP_WIDTH, MARGIN } from './measures.ts';

/** Where each participant's lifeline stands. */
export interface Lanes {
  readonly lifelines: readonly Lifeline[];
  /** Those with no lane of their own. They share a narrow one at the left edge. */
  readonly folded: readonly Lifeline[];
  readonly width: number;
  readonly widestHead: number;
  xOf(lifeline: Lifeline): number;
}

export function lifelinesOf(calls: CallIndex): Lifeline[] {
  return calls.lifelines.size > 0 ? [...calls.lifelines.keys()] : [calls.routes.outside.to];
}

/** The two lines of a lifeline's head: `solver` and `: RecursiveSolver`. */
export function headLines(lifeline: Lifeline): string[] {
  const { name, className } = parseLifeline(lifeline);
  return className === undefined ? [name] : [name, `: ${className}`].filter(Boolean);
}

export const HEAD_PADDING = 12;

export function headWidth(lifeline: Lifeline): number {
  const [name = '', kind = ''] = headLines(lifeline);
  const widths = [textWidth(name, SMALL_FONT_SIZE) * BOLD, textWidth(kind, SMALL_FONT_SIZE)];
  return Math.ceil(Math.max(...widths)) + HEAD_PADDING;
}

/** Spaces the lifelines so that the labels of `sample` fit, beside bars stacked `barRoom` wide. */
export function layOutLanes(
  lifelines: readonly Lifeline[],
  sample: readonly IndexedCall[],
  barRoom: number,
): Lanes {
  return lanesFrom(lifelines, gapsOf(lifelines, sample, barRoom), MARGIN);
}

/** `gaps` holds the room before each lifeline, and then that after the last. */
export function lanesFrom(
  lifelines: readonly Lifeline[],
  gaps: readonly number[],
  left: number,
): Lanes {
  let x = left;
  const xs = new Map(lifelines.map((lifeline, lane) => [lifeline, (x += gaps[lane] ?? 0)]));
  return {
    lifelines,
    folded: [],
    width: x + (gaps.at(-1) ?? 0) + MARGIN,
    widestHead: Infinity,
    xOf: (lifeline) => xs.get(lifeline) ?? MARGIN + FOLDED_WIDTH / 2,
  };
}

export function gapsOf(
  lifelines: readonly Lifeline[],
  sample: readonly IndexedCall[],
  barRoom: number,
): number[] {
  const halves = [...lifelines.map((lifeline) => headWidth(lifeline) / 2), 0];
  // The gap after each lifeline; the last is the room at the right edge.
  const gaps = lifelines.map((_, lane) => (halves[lane] ?? 0) + (halves[lane + 1] ?? 0) + 10);
  const needs = sample.map((call) => needOf(call, lifelines, barRoom));
  // Short spans first: a long one often fits once they have widened the lanes under it.
  needs.sort((one, other) => one.right - one.left - (other.right - other.left));
  for (const { left, right, room } of needs) {
    const spanned = gaps.slice(left, right).reduce((sum, gap) => sum + gap, 0);
    if (left >= 0 && room > spanned) gaps[right - 1] = (gaps[right - 1] ?? 0) + room - spanned;
  }
  return [halves[0] ?? 0, ...gaps].map(Math.ceil);
}

function needOf(
  call: IndexedCall,
  lifelines: readonly Lifeline[],
  barRoom: number,
): { left: number; right: number; room: number } {
  const [from, to] = [lifelines.indexOf(call.from), lifelines.indexOf(call.to)];
  const label = Math.max(textWidth(callLabel(call)), textWidth(String(call.result ?? ''))) * BOLD;
  if (call.kind === 'fragment') return { left: 0, right: lifelines.length, room: label + 110 };
  if (from === to) return { left: from, right: from + 1, room: label + LOOP_WIDTH + barRoom + 20 };
  const left = Math.min(from, to);
  const isPerson = parseLifeline(lifelines[left] ?? '').className === undefined;
  return { left, right: Math.max(from, to), room: label + 24 + (isPerson ? 0 : barRoom) };
}

const SAMPLE_SIZE = 600;
const samples = new WeakMap<CallIndex, { count: number; calls: IndexedCall[] }>();

/** Calls from all over the run, so that the lanes hold still while the cursor moves. */
export function sampleOfRun(calls: CallIndex): IndexedCall[] {
  const kept = samples.get(calls);
  if (kept?.count === calls.count) return kept.calls;
  const size = Math.min(calls.count, SAMPLE_SIZE);
  const spread = (index: number): number =>
    index < size / 2 ? index : Math.floor(((index + 1) / size) * calls.count) - 1;
  // Only the longest label of each route matters.
  const longest = new Map<string, IndexedCall>();
  const lengthOf = (call?: IndexedCall): number =>
    call ? Math.max(textWidth(callLabel(call)), textWidth(String(call.result ?? ''))) : 0;
  for (let index = 0; index < size; index += 1) {
    const call = calls.at(spread(index));
    const key = `${call.from}\n${call.to}\n${call.kind}`;
    if (lengthOf(call) > lengthOf(longest.get(key))) longest.set(key, call);
  }
  samples.set(calls, { count: calls.count, calls: [...longest.values()] });
  return [...longest.values()];
}
