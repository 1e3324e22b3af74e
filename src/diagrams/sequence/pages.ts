import { withCommas } from '../../../machines/kit/words.ts';
import type { Figure } from '../drawing/figure.ts';
import type { Theme } from '../drawing/theme.ts';
import { cutTrace } from './cut.ts';
import type { Cut } from './cut.ts';
import { figureOf, printPen, rowsOf } from './figure.ts';
import { sliceRows } from './rows.ts';
import type { Rows, Trace } from './rows.ts';

/** The rows of a cut diagram, and the calls that they number. */
export function cutRows(whole: Trace, cut: Cut): { trace: Trace; rows: Rows } {
  const isPlain = cut.from <= 1 && !cut.participants && cut.depth === undefined && !cut.loops;
  if (isPlain) return { trace: whole, rows: rowsOf(whole, cut.to, { folded: cut.fold ?? false }) };
  const trace = cutTrace(whole, cut);
  return { trace, rows: sliceRows(rowsOf(trace, cut.to, { folded: false }), trace.inherited) };
}

export function stepsTitle(from: number, to: number): string {
  const steps =
    from < to ? `steps ${withCommas(from)} to ${withCommas(to)}` : `step ${withCommas(to)}`;
  return `Sequence diagram of ${steps}`;
}

/** A diagram as pages with the same lanes, each under the names. `rowsAt` gives a page's rows by its width. */
export function sequencePages(
  whole: Trace,
  cut: Cut,
  theme: Theme,
  rowsAt: (width: number) => number,
): Figure[] {
  const { trace, rows } = cutRows(whole, cut);
  const pen = printPen(trace, rows, cut.to, theme);
  const count = Math.max(1, Math.ceil(rows.count / rowsAt(pen.lanes.width)));
  const each = Math.ceil(rows.count / count);
  return Array.from({ length: count }, (_, page) => {
    const [first, end] = [page * each, (page + 1) * each].map((row) =>
      Math.min(row, rows.count),
    ) as [number, number];
    const title = `${stepsTitle(cut.from, cut.to)}${count > 1 ? `, page ${page + 1} of ${count}` : ''}`;
    return {
      ...figureOf(
        trace,
        sliceRows(rows, first, end),
        pen,
        end < rows.count ? rows.at(end) : undefined,
      ),
      title,
    };
  });
}
