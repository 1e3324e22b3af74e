import type { Tools } from './columns.ts';
import { filledIn, textOf } from './document.ts';
import type { Cell, Row } from './document.ts';
import type { Drafts } from './drafts.ts';
import type { Glossary } from './glossary.ts';
import { isLabelRow } from './sections.ts';

const areLabels = (cells: readonly Cell[], glossary: Glossary): boolean =>
  cells.length > 1 && cells.every((cell) => glossary.labelOf(textOf(cell)));

/** Whether a table without a header holds labels with their values, beside them or under them. */
export function isLabelTable(rows: readonly Row[], glossary: Glossary): boolean {
  const filled = rows.filter((row) => filledIn(row).length > 1);
  const labelled = filled.filter((row) => isLabelRow(row, glossary));
  if (filled.length === 2 && areLabels(filledIn(filled[0]), glossary)) return true;
  return filled.length === 0 || labelled.length * 3 >= filled.length;
}

/** Reads rows that describe a case, or that hold a whole one from top to bottom. */
export function addLabelRows(
  rows: readonly Row[],
  drafts: Drafts,
  { glossary, ledger }: Tools,
): void {
  for (let at = 0; at < rows.length; at += 1) {
    const row = rows[at] ?? [];
    const cells = filledIn(row);
    const [first] = cells;
    const below = rows[at + 1];
    if (!first) continue;
    if (cells.length === 1) drafts.addParagraph({ kind: 'paragraph', cell: first });
    else if (
      cells.length === 2 &&
      /^(field|item|attribute|property) (value|details?|description|content)$/i.test(
        cells.map(textOf).join(' '),
      )
    )
      ledger.enter(cells);
    else if (
      areLabels(cells, glossary) &&
      below &&
      !isLabelRow(below, glossary) &&
      filledIn(below).length > 1
    ) {
      for (const label of cells) addPair(label, below[row.indexOf(label)], drafts);
      at += 1;
    } else if (cells.length === 2 || textOf(first).endsWith(':') || glossary.labelOf(textOf(first)))
      addPairs(cells, drafts, glossary);
    if (cells.length > 1 && !/^(action|expected)$/.test(glossary.labelOf(textOf(first)) ?? ''))
      drafts.endSection();
  }
  drafts.endSection();
}

function addPair(label: Cell, value: Cell | undefined, drafts: Drafts): void {
  drafts.addPair(label, value ?? { phrases: [], where: label.where });
}

/** Cells that follow a pair are more of its value, unless they start with a label. */
function addPairs(cells: readonly Cell[], drafts: Drafts, glossary: Glossary): void {
  let label: Cell | undefined;
  let hasValue = false;
  for (const cell of cells) {
    const isLabel: boolean =
      textOf(cell).endsWith(':') || (hasValue && !!glossary.labelOf(textOf(cell)));
    if (label && !isLabel) addPair(label, cell, drafts);
    else if (label && !hasValue) addPair(label, undefined, drafts);
    hasValue = !!label && !isLabel;
    if (!hasValue) label = cell;
  }
  if (label && !hasValue) addPair(label, undefined, drafts);
}
