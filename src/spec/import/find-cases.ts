import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { columnsOf } from './columns.ts';
import type { Tools } from './columns.ts';
import { filledIn, textOf } from './document.ts';
import type { Block, Row, Table } from './document.ts';
import type { Draft } from './draft.ts';
import { Drafts } from './drafts.ts';
import { finish } from './finish.ts';
import { isSameHeader } from './glossary.ts';
import { addLabelRows, isLabelTable } from './label-rows.ts';
import { ColumnDoubt } from './named-columns.ts';
import type { NamedColumn } from './named-columns.ts';
import { sectionsOf } from './sections.ts';
import { StepRows } from './step-rows.ts';

/** Cuts a document into test cases, and warns of all that is in none of them. */
export function findCases(
  blocks: readonly Block[],
  named: readonly NamedColumn[],
  tools: Tools,
): Draft[] {
  checkNames(blocks, named, tools);
  const { glossary, ledger } = tools;
  const drafts = new Drafts(tools);
  let open: StepRows | undefined;

  for (const block of blocks) {
    if (block.kind !== 'table') {
      drafts.addParagraph(block);
      continue;
    }
    const sections = sectionsOf(block, tools);
    for (const { above, headRows, head, body } of sections) {
      const columns = columnsOf(head, body, tools);
      if (!columns) continue;
      addLabelRows(above, drafts, tools);
      ledger.enter(headRows.flat());
      // A header that only repeats, as at the top of a printed page, starts no new case.
      const isRepeat =
        open &&
        drafts.current.hasTable &&
        headersOf(open) === columns.list.map(({ header }) => header).join();
      if (!open || !isRepeat) open = new StepRows(columns, drafts, tools);
      for (const row of body) open.add(row);
      drafts.endSection();
    }
    if (sections.length > 0) continue;
    const hasPairs = block.rows.some((row) => filledIn(row).length > 1);
    if (
      open &&
      (hasPairs ? !isLabelTable(block.rows, glossary) : drafts.current.hasTable) &&
      continues(block, open)
    ) {
      drafts.resume();
      for (const row of block.rows) open.add(row);
    } else if (isLabelTable(block.rows, glossary)) {
      if (drafts.current.hasSteps && !drafts.current.hasTable) drafts.begin();
      addLabelRows(block.rows, drafts, tools);
    } else drafts.current.isDeclared ||= drafts.current.isNamed;
  }

  if (!drafts.all.some(({ hasSteps }) => hasSteps))
    throw open
      ? new InputError('the test table has no rows', 'write one under its header')
      : doubtOver(blocks, tools);
  const cases = drafts.all.filter(({ isCase }) => isCase);
  // A cell whose paragraphs are only partly in a case is still reported.
  const stray = new Set(drafts.all.flatMap(({ isCase, cells }) => (isCase ? [] : cells)));
  for (const draft of cases) {
    ledger.enter(draft.cells.filter((cell) => !stray.has(cell)));
    finish(draft, ledger.warn);
  }
  ledger.close(blocks);
  return cases;
}

const headersOf = ({ columns }: StepRows): string =>
  columns.list.map(({ header }) => header).join();

/** A blank line or a page break parts a table, and the rest has no header of its own. */
function continues({ rows, standsAlone }: Table, { columns }: StepRows): boolean {
  return !standsAlone && rows.some((row) => row.length >= columns.list.length);
}

function rowsIn(blocks: readonly Block[]): Row[] {
  return blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []));
}

function checkNames(blocks: readonly Block[], named: readonly NamedColumn[], tools: Tools): void {
  if (named.length === 0) return;
  const found = rowsIn(blocks).flatMap((row) =>
    row.map(textOf).filter((text) => tools.glossary.isNamed(text)),
  );
  const missing = named.find(({ header }) => !found.some((text) => isSameHeader(text, header)));
  if (missing) throw doubtOver(blocks, tools, `no column is headed ${quoted(missing.header)}`);
}

/** Lists the likeliest header: of each table's first wide row, the one with most words that are known. */
function doubtOver(
  blocks: readonly Block[],
  { glossary }: Tools,
  problem = 'cannot tell what to do and what to expect',
): InputError {
  const tops = blocks.flatMap((block) => {
    const rows = block.kind === 'table' ? block.rows.slice(0, 50).map(filledIn) : [];
    const width = Math.max(2, ...rows.map(({ length }) => length));
    return rows.filter(({ length }) => length >= Math.max(2, width * 0.7)).slice(0, 1);
  });
  const known = (cells: Row): number =>
    cells.filter((cell) => glossary.meaningOf(textOf(cell))).length;
  const [head] = tops.toSorted((one, other) => known(other) - known(one));
  const where = head?.[0]?.where;
  if (!head)
    return new InputError(
      'there is no test table here',
      'head its columns Action, Input and Expected Output',
    );
  return new ColumnDoubt(problem, head.map(textOf), typeof where === 'object' ? where : undefined);
}
