import type { Lifeline } from '../../../machines/kit/message.ts';
import type { CallIndex } from '../../timeline/call-index.ts';
import { gapsOf, headWidth, inOrder, lanesFrom, lifelinesOf, sampleOfRun } from './lanes.ts';
import type { Lanes } from './lanes.ts';
import { BAR_ROOM, BAR_WIDTH, FOLDED_WIDTH, LOOP_WIDTH, MARGIN } from './measures.ts';
import type { Row } from './rows.ts';

/** After the last lifeline come its bars, and the loop of a call to itself. */
const LAST_GAP = BAR_ROOM + BAR_WIDTH + LOOP_WIDTH;
const FOLDED_ROOM = FOLDED_WIDTH + MARGIN;
/** How many lifelines stand in a diagram that has no rows yet. */
const OPENING_LIFELINES = 3;

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

/** The width in which all the lifelines of a run have room for their labels. */
export function wholeWidth(calls: CallIndex): number {
  return sum(gapsOf(lifelinesOf(calls), sampleOfRun(calls), BAR_ROOM)) + 2 * MARGIN;
}

/**
 * Lanes that fill `width`. Unless all have room, only those of `rows` stay, as far as their heads
 * fit and the earlier rows first. The others fold into one narrow lane.
 */
export function lanesWithin(calls: CallIndex, rows: readonly Row[], width: number): Lanes {
  const all = lifelinesOf(calls);
  const count = Math.max(1, calls.lifelines.size);
  // The two ends of a message always fit side by side.
  const widestHead = (width - 2 * MARGIN - FOLDED_ROOM - LAST_GAP) / 1.6;
  const leastGaps = (lifelines: readonly Lifeline[]): number[] => {
    const halves = lifelines.map((lifeline) => Math.min(headWidth(lifeline), widestHead) / 2);
    const between = halves.map((half, lane) => half + (lane && (halves[lane - 1] ?? 0) + MARGIN));
    return [...between, Math.max(LAST_GAP, halves.at(-1) ?? 0)];
  };
  const roomFor = (lifelines: readonly Lifeline[]): number =>
    width - 2 * MARGIN - (lifelines.length < count ? FOLDED_ROOM : 0);
  const fits = (lifelines: readonly Lifeline[]): boolean =>
    sum(leastGaps(lifelines)) <= roomFor(lifelines);

  const routes = rows.map(({ call }) => calls.routeOf(call));
  const ends = routes.flatMap(({ kind, from, to }) => (kind === 'fragment' ? [] : [to, from]));
  const wanted = new Set(ends.length > 0 ? ends : all.slice(0, OPENING_LIFELINES));
  let shown = all;
  if (count > all.length || (wholeWidth(calls) > width && !(wanted.size === count && fits(all)))) {
    shown = [];
    for (const lifeline of wanted) {
      const more = inOrder(calls, [...shown, lifeline]);
      if (more.length <= 2 || fits(more)) shown = more;
    }
  }

  // What the heads leave over goes to the labels by their need, and then to all lanes alike.
  const least = leastGaps(shown);
  const needs = gapsOf(shown, sampleOfRun(calls), BAR_ROOM).map((gap, index) =>
    index === 0 ? 0 : Math.max(0, gap - (least[index] ?? 0)),
  );
  const spare = roomFor(shown) - sum(least);
  const granted = Math.max(0, Math.min(1, spare / (sum(needs) || 1)));
  const rest = (spare - granted * sum(needs)) / least.length;
  const gaps = least.map((gap, index) => gap + granted * (needs[index] ?? 0) + rest);
  const folded = count - shown.length;
  const left = MARGIN + (folded > 0 ? FOLDED_ROOM : 0);
  return { ...lanesFrom(shown, gaps.map(Math.floor), left), width, folded, widestHead };
}
