import { parseLifeline } from '../../../machines/kit/message.ts';
import type { Lifeline } from '../../../machines/kit/message.ts';
import type { CallIndex, IndexedCall } from '../../timeline/call-index.ts';
import { messageLabel, resultText } from '../../timeline/call-text.ts';
import { BOLD, SMALL_FONT_SIZE, textWidth } from '../drawing/font.ts';
import { FOLDED_WIDTH, LOOP_WIDTH, MARGIN } from './measures.ts';

/** Where each participant's lifeline stands. */
export interface Lanes {
  readonly lifelines: readonly Lifeline[];
  /** How many have no lane of their own. They share a narrow one at the left edge. */
  readonly folded: number;
  readonly width: number;
  readonly widestHead: number;
  xOf(lifeline: Lifeline): number;
  has(lifeline: Lifeline): boolean;
}

export const FOLDED_X = MARGIN + FOLDED_WIDTH / 2;
/** More than any room has lanes for. A program may have an object for every other step. */
const MOST_LIFELINES = 40;

/** The participants in order of appearance; of a great many, the first. */
export function lifelinesOf(calls: CallIndex): Lifeline[] {
  const first: Lifeline[] = [];
  for (const lifeline of calls.lifelines.keys()) if (first.push(lifeline) === MOST_LIFELINES) break;
  return first.length > 0 ? first : [calls.routes.outside.to];
}

/** Some participants in order of appearance. */
export function inOrder(calls: CallIndex, lifelines: Iterable<Lifeline>): Lifeline[] {
  const first = lifelinesOf(calls);
  const rank = (one: Lifeline): number =>
    first.includes(one) ? first.indexOf(one) - MOST_LIFELINES : (calls.lifelines.get(one) ?? 0);
  return [...new Set(lifelines)].sort((one, other) => rank(one) - rank(other));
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
    folded: 0,
    width: x + (gaps.at(-1) ?? 0) + MARGIN,
    widestHead: Infinity,
    xOf: (lifeline) => xs.get(lifeline) ?? FOLDED_X,
    has: (lifeline) => xs.has(lifeline),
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

const labelWidth = (call: IndexedCall): number =>
  Math.max(textWidth(messageLabel(call)), textWidth(resultText(call)));

function needOf(
  call: IndexedCall,
  lifelines: readonly Lifeline[],
  barRoom: number,
): { left: number; right: number; room: number } {
  const [from, to] = [lifelines.indexOf(call.from), lifelines.indexOf(call.to)];
  const label = labelWidth(call) * BOLD;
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
  const lengthOf = (call?: IndexedCall): number => (call ? labelWidth(call) : 0);
  for (let index = 0; index < size; index += 1) {
    const call = calls.at(spread(index));
    const key = `${call.from}\n${call.to}\n${call.kind}`;
    if (lengthOf(call) > lengthOf(longest.get(key))) longest.set(key, call);
  }
  samples.set(calls, { count: calls.count, calls: [...longest.values()] });
  return [...longest.values()];
}
