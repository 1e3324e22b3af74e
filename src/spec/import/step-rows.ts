import { quoted } from '../../../machines/kit/words.ts';
import type { Phrase } from '../manual-case.ts';
import type { Columns, Tools } from './columns.ts';
import { filledIn, isFilled, textOf } from './document.ts';
import type { Cell, Row } from './document.ts';
import type { Draft } from './draft.ts';
import type { Drafts } from './drafts.ts';
import { isStepNumber, startsCase } from './grammar.ts';
import { addLabelRows } from './label-rows.ts';
import { itemsOf } from './lists.ts';
import type { Meaning } from './meanings.ts';
import { isLabelRow } from './sections.ts';

/** Reads the rows under a header into the current case, and into those that the rows begin. */
export class StepRows {
  readonly columns: Columns;
  private readonly drafts: Drafts;
  private readonly tools: Tools;
  /** What stood above the table holds for each case in it. */
  private readonly shared: Pick<Draft, 'procedure' | 'labelled' | 'requirements'>;
  private above: Row = [];
  private key: { id: string; title: string; purpose: string } | undefined;

  constructor(columns: Columns, drafts: Drafts, tools: Tools) {
    [this.columns, this.drafts, this.tools] = [columns, drafts, tools];
    const { procedure, labelled, requirements } = drafts.current;
    this.shared = {
      procedure: [...procedure],
      labelled: labelled.filter(({ role }) => role !== 'outputs'),
      requirements: new Set(requirements),
    };
  }

  add(row: Row): void {
    const own = filledIn(row).filter((cell) => !this.above.includes(cell));
    if (own.length > 0 && this.describesNextCase(row)) addLabelRows([row], this.drafts, this.tools);
    else if (own.length > 0) this.addStep(row, own);
    this.above = row;
  }

  /** One header may serve several cases, with a title and labels between them. */
  private describesNextCase(row: Row): boolean {
    const [first = '', ...rest] = filledIn(row).map(textOf);
    const { glossary } = this.tools;
    if (this.columns.list.some(({ role }) => role === 'id' || role === 'title')) return false;
    if (rest.length === 0 && this.cellsOf(row, 'expected').length > 0) return false;
    if (rest.length === 0 && startsCase(first)) return true;
    const label = isLabelRow(row, glossary)
      ? first
      : rest.length === 0 && /^[^:]*:/.exec(first)?.[0];
    const meaning = label ? glossary.labelOf(label) : undefined;
    if (meaning === 'id') return true;
    return (
      !this.drafts.current.hasSteps &&
      /^(title|purpose|requirements|precondition)$/.test(meaning ?? '')
    );
  }

  /** A cell that spans columns counts in the first. */
  private cellsOf(row: Row, role: Meaning): Cell[] {
    const { list } = this.columns;
    return row.filter(
      (cell, index) => list[index]?.role === role && cell !== row[index - 1] && isFilled(cell),
    );
  }

  private addStep(row: Row, own: readonly Cell[]): void {
    const { list } = this.columns;
    const { warn } = this.tools.ledger;
    const cellsOf = (role: Meaning): Cell[] => this.cellsOf(row, role);
    const isOwn = (cell: Cell): boolean => own.includes(cell);
    const draft = this.caseOf(row, own);
    const take = (cells: Cell[]): Cell[] => {
      draft.cells.push(...cells);
      return cells;
    };
    this.tools.ledger.enter(cellsOf('number').filter((cell) => isStepNumber(textOf(cell))));

    const actor = take(cellsOf('actor')).map(textOf).join(' ');
    if (actor && !draft.notes.includes(`Actor: ${actor}`)) draft.notes.push(`Actor: ${actor}`);
    const isExpected = (cell: Cell): boolean =>
      (list[row.indexOf(cell)]?.role ?? 'expected') === 'expected';
    const phrasesOf = (cells: Cell[], about = ''): Phrase[] =>
      take(cells).flatMap((cell) =>
        itemsOf(cell.phrases, isExpected(cell)).map((phrase) => ({
          ...phrase,
          about: `${list[row.indexOf(cell)]?.header ?? ''} ${about}`,
        })),
      );

    // A merged action or input is done again only with a new one of the other, or in a new case.
    const doing = [...withoutDigest(cellsOf('action')), ...cellsOf('input')];
    const acts = draft.rows.length === 0 || doing.some(isOwn);
    const inputs = acts ? phrasesOf(cellsOf('input'), actor) : [];
    const actions = acts ? phrasesOf(withoutDigest(cellsOf('action')), actor) : [];
    const isActive = actions.length + inputs.length > 0;

    const surplus = filledIn(row.slice(list.length)).filter(
      (cell) => row.indexOf(cell) >= list.length,
    );
    if (surplus[0])
      warn(
        `${quoted(textOf(surplus[0]))} is past the last header, so it is read as expected output.`,
        surplus[0].where,
      );
    const expected = [...cellsOf('expected'), ...surplus].filter((cell) => isActive || isOwn(cell));
    const merged = expected.find((cell) => !isOwn(cell));
    const where = (own.find((cell) => doing.includes(cell)) ?? own[0])?.where ?? '';
    if (merged)
      warn(
        `${quoted(textOf(merged))} is merged with the cell above, so it is checked after this row too.`,
        where,
      );
    const outputs = phrasesOf(expected);

    // With no column of actions, a row without an input says what to do in its description.
    const standsIn = !isActive && outputs.length > 0 && !list.some(({ role }) => role === 'action');
    if (standsIn)
      actions.push(
        ...phrasesOf([...cellsOf('title'), ...cellsOf('purpose')].filter(isOwn).slice(-1)),
      );
    for (const { text } of phrasesOf(cellsOf('purpose'))) draft.purpose.add(text);
    for (const cell of take(cellsOf('requirements'))) draft.addRequirements(textOf(cell));
    for (const cell of cellsOf('precondition'))
      for (const { text } of phrasesOf([cell]))
        if (!draft.procedure.some((one) => one.text === text))
          draft.procedure.push({ text, where: cell.where });

    const last = draft.rows.at(-1);
    if (actions.length + inputs.length > 0 || (!last && outputs.length > 0))
      draft.rows.push({ actions, inputs, outputs, where });
    else for (const output of outputs) last?.outputs.push(output);
  }

  /** A new id or title begins a case. Bare numbers may only count the steps of one. */
  private caseOf(row: Row, own: readonly Cell[]): Draft {
    const { list, rowsAreCases } = this.columns;
    const [ids = [], titles = [], purposes = []] = (['id', 'title', 'purpose'] as const).map(
      (role) => this.cellsOf(row, role),
    );
    const [id = '', title = '', purpose = ''] = [ids, titles, purposes].map((cells) =>
      cells.map(textOf).join(' '),
    );
    const numbersCases =
      rowsAreCases || list.some(({ role, header }) => role === 'id' && /case|tc/i.test(header));
    const namesCase = id !== '' && (!isStepNumber(id) || title !== '' || numbersCases);
    const { key } = this;
    const isNew =
      (namesCase && id !== key?.id) ||
      (title !== '' && title !== key?.title) ||
      (rowsAreCases && id === '' && title === '' && purpose !== '' && purpose !== key?.purpose);

    let draft = this.drafts.current;
    if (isNew) {
      if (key || draft.hasSteps) draft = this.beginCase();
      else if (namesCase || title)
        for (const text of [draft.heading, draft.name].filter(Boolean)) draft.purpose.add(text);
      if (namesCase || title)
        [draft.id, draft.title, draft.heading] = [namesCase ? id : '', title, ''];
      else if (!draft.isNamed) {
        if (draft.heading) draft.purpose.add(draft.heading);
        draft.heading = purpose;
      }
      draft.isDeclared = own.length > 1;
      this.key = { id, title, purpose };
    }
    draft.hasTable = true;
    draft.cells.push(...ids, ...titles);
    return draft;
  }

  private beginCase(): Draft {
    const draft = this.drafts.begin();
    draft.procedure = [...this.shared.procedure];
    draft.labelled.push(...this.shared.labelled);
    for (const number of this.shared.requirements) draft.requirements.add(number);
    return draft;
  }
}

/** Beside its columns of steps and results, TestRail exports a digest of both. The ledger reports it. */
function withoutDigest(cells: readonly Cell[]): Cell[] {
  const isDigest = (cell: Cell): boolean =>
    cell.phrases.some(({ text }) => /^expected result:/i.test(text));
  return cells.every(isDigest) ? [...cells] : cells.filter((cell) => !isDigest(cell));
}
