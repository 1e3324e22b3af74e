import { cumsum, max, range, sum } from 'd3';
import type { Fonts } from '../../render/fonts.ts';
import { columnWidths, insetWidths } from '../columns.ts';
import { hangOf, rowsKept, spans, stretchesOf, textRow } from '../model.ts';
import type { Inset, Row, TableBlock } from '../model.ts';
import { CELL_PADDING, INSET_PADDING, MONO_WIDTH, SIZES } from '../paper.ts';
import type { Inks } from '../paper.ts';
import { keepsAt, linesOf, moved } from './slab.ts';
import type { Mark, Slab, Type } from './slab.ts';

/** Every line of a cell is as high, an inset's too, so that a row can break between any two. */
const LINE = 11.5;
const BASELINE = 8.6;
const RULE = 0.5;
const FAILED_RULE = 1.5;
/** A row of more lines may break across pages. */
const MOST_WHOLE = 22;
const WHITE = '#ffffff';

type Line = readonly Mark[];
interface Press {
  readonly fonts: Fonts;
  readonly inks: Inks;
}

export function tableSlabs(table: TableBlock, press: Press): Slab[] {
  const widths = columnWidths(table);
  const header = rowSlabs(textRow(table.head), widths, press, true).map((slab) => ({
    ...slab,
    keeps: true,
  }));
  const kept = rowsKept(table);
  const rows = table.rows.flatMap((row, index) => {
    const slabs = rowSlabs(row, spans(row, table) ? [sum(widths)] : widths, press, false);
    return slabs.map((slab, line) => ({
      ...slab,
      header,
      keeps: slab.keeps || (kept[index] && line === slabs.length - 1),
    }));
  });
  return [...header, ...rows];
}

function rowSlabs(row: Row, widths: readonly number[], press: Press, isHead: boolean): Slab[] {
  const { inks } = press;
  const edges = [0, ...cumsum(widths)];
  const whole = sum(widths);
  const verdict = row.isFailed && widths.length > 1 ? widths.length - 1 : undefined;
  const cells = widths.map((width, column) => {
    const type = {
      style: isHead || column === verdict ? 'bold' : 'regular',
      size: SIZES.cell,
    } as const;
    const room = width - 2 * CELL_PADDING;
    const cell = row.cells[column] ?? [];
    return cell.flatMap((piece) =>
      typeof piece === 'string'
        ? textLines(piece, type, room, press, column === verdict ? WHITE : undefined, hangOf(cell))
        : (piece.kind === 'board' ? boardLines : insetLines)(piece, room, press),
    );
  });
  const count = Math.max(1, max(cells, ({ length }) => length) ?? 0);
  const [ink, weight] = row.isFailed ? [inks.failure, FAILED_RULE] : [inks.rule, RULE];
  return range(count).map((line) => {
    const [isFirst, isLast] = [line === 0, line === count - 1];
    const top = isFirst ? CELL_PADDING - 1 : 0;
    const height = top + LINE + (isLast ? CELL_PADDING - 1 : 0);
    // Fills overlap a little, or a reader would show a seam between two lines.
    const fill = (colour: string, x: number): Mark => ({
      kind: 'fill',
      ink: colour,
      ...{ x, y: 0, width: whole - x, height: height + (isLast ? 0 : 1) },
    });
    const across = (y: number): Mark => ({
      kind: 'rule',
      ink,
      ...{ x: 0, y: y - weight / 2, width: whole, height: weight },
    });
    const marks = [
      ...(isHead || row.isFailed ? [fill(isHead ? inks.head : inks.failedRow, 0)] : []),
      ...(verdict === undefined ? [] : [fill(inks.failure, edges[verdict] ?? 0)]),
      ...edges.map((x): Mark => {
        const width = x === 0 || x === edges.at(-1) ? weight : RULE;
        return { kind: 'rule', ink, x: x - width / 2, y: 0, width, height };
      }),
      ...(isFirst ? [across(0)] : []),
      ...(isLast ? [across(height)] : []),
      ...cells.flatMap((lines, column) =>
        moved(lines[line] ?? [], (edges[column] ?? 0) + CELL_PADDING, top),
      ),
    ];
    return { height, marks, keeps: keepsAt(line, count, MOST_WHOLE) };
  });
}

function textLines(
  text: string,
  type: Type,
  room: number,
  { fonts }: Press,
  ink?: string,
  hang = 0,
): Line[] {
  const [first = '', ...others] = linesOf(text, type, room, fonts);
  const rest =
    hang > 0 && others.length > 0
      ? linesOf(text.slice(first.length).trimStart(), type, room - hang, fonts)
      : others;
  return [first, ...rest].map((line, index) => [
    { kind: 'text', text: line, x: index && hang, y: BASELINE, ink, ...type },
  ]);
}

function boardLines({ rows }: Inset, room: number, { fonts, inks }: Press): Line[] {
  const type = { style: 'mono', size: SIZES.inset } as const;
  const most = Math.max(1, Math.floor(room / (MONO_WIDTH * type.size)));
  const pieces = rows.flatMap((row) =>
    range(0, Math.max(1, row.length), most).map((start) => row.slice(start, start + most)),
  );
  return pieces.map((squares) => {
    const stretches = stretchesOf(squares);
    const widths = stretches.map(({ text }) => fonts.widthOf(text, type.style, type.size));
    return stretches.flatMap(({ text, differs }, index): Mark[] => {
      const box = { x: sum(widths.slice(0, index)), y: 0, width: widths[index] ?? 0, height: LINE };
      const words: Mark = { kind: 'text', text, x: box.x, y: BASELINE, ...type };
      return differs
        ? [
            { kind: 'rule', ink: inks.failure, ...box },
            { ...words, ink: WHITE },
          ]
        : [words];
    });
  });
}

function insetLines(inset: Inset, room: number, press: Press): Line[] {
  const { inks } = press;
  const widths = insetWidths(inset, room);
  const edges = [0, ...cumsum(widths)];
  const rule = (x: number, y: number, width: number, height: number, ink = inks.rule): Mark => ({
    kind: 'rule',
    ink,
    ...{ x, y, width, height },
  });
  return inset.rows.flatMap((row) => {
    const cells = row.map(({ text, differs }, column) => {
      const type = { style: differs ? 'bold' : 'regular', size: SIZES.inset } as const;
      const within = (widths[column] ?? 0) - 2 * INSET_PADDING;
      return textLines(text, type, within, press, differs ? WHITE : undefined);
    });
    const count = max(cells, ({ length }) => length) ?? 0;
    return range(count).map((line) => [
      ...row.flatMap(({ differs }, column) => {
        const [x = 0, width = 0] = [edges[column], widths[column]];
        const words = moved(cells[column]?.[line] ?? [], x + INSET_PADDING, 0);
        return differs ? [rule(x, 0, width, LINE, inks.failure), ...words] : words;
      }),
      ...edges.map((x) => rule(x, 0, RULE, LINE)),
      ...(line === 0 ? [rule(0, 0, sum(widths), RULE)] : []),
      ...(line === count - 1 ? [rule(0, LINE, sum(widths), RULE)] : []),
    ]);
  });
}
