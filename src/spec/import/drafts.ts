import type { Phrase } from '../manual-case.ts';
import type { Tools } from './columns.ts';
import { textOf } from './document.ts';
import type { Cell, Paragraph } from './document.ts';
import { Draft } from './draft.ts';
import { isCommand, startsCase } from './grammar.ts';
import { itemsOf } from './lists.ts';
import type { Meaning } from './meanings.ts';

const STEP_PARTS = { action: 'actions', input: 'inputs', expected: 'outputs' } as const;

/** The cases so far, and how titles, paragraphs and labels begin and describe them. */
export class Drafts {
  readonly all = [new Draft()];
  private readonly tools: Tools;
  /** The label above, under which plain paragraphs stand. */
  private section: Meaning | undefined;

  constructor(tools: Tools) {
    this.tools = tools;
  }

  get current(): Draft {
    return this.all.at(-1) as Draft;
  }

  begin(): Draft {
    this.section = undefined;
    this.all.push(new Draft());
    return this.current;
  }

  endSection(): void {
    this.section = undefined;
  }

  /** Goes back to the last case with a table, unless another has been named since. */
  resume(): void {
    if (!this.current.isNamed && !this.current.hasSteps && this.all.at(-2)?.hasTable)
      this.all.push(...this.all.splice(-2).reverse());
  }

  addParagraph({ kind, cell }: Paragraph): void {
    if (kind === 'sheet') return void (this.begin().heading = textOf(cell));
    for (const phrase of cell.phrases) {
      const [, label = '', rest = ''] = /^(?:[\d.]+ )?([^:]*):?\s*(.*)$/.exec(phrase.text) ?? [];
      const meaning = this.tools.glossary.labelOf(label);
      // "Test", "Validation" or a long phrase may be a title, so it is a label only with a colon.
      const isLabel =
        meaning &&
        (phrase.text.includes(':') ||
          (label.split(' ').length <= 3 &&
            !/^(id|title|topic|number|actor|outcome)$/.test(meaning)));
      if (startsCase(phrase.text)) this.addTitle(phrase.text);
      else if (isLabel)
        this.addField(
          label,
          meaning,
          { ...cell, phrases: rest ? [{ ...phrase, text: rest }] : [] },
          false,
        );
      else if (kind === 'heading') this.addHeading(phrase.text);
      else if (this.section) this.addValue(this.section, '', { ...cell, phrases: [phrase] }, false);
      else this.addProse(phrase, cell);
      this.current.cells.push(cell);
    }
  }

  /** A label in one cell, and its value in another. */
  addPair(label: Cell, value: Cell): void {
    const name = textOf(label).replace(/:$/, '');
    const { glossary, isCheck } = this.tools;
    const meaning =
      glossary.labelOf(name) ??
      (/^exp(ected\b|\.)/i.test(name) ? glossary.meaningOf(name) : undefined);
    const role = meaning ?? (isCheck(textOf(value)) ? 'expected' : 'record');
    if (startsCase(name)) this.addTitle(`${name} ${textOf(value)}`);
    // This may be a step of a table whose header is not known.
    else if (!meaning && (isCommand(name) || !/^\p{L}\S*( \S+){0,3}$/u.test(name))) return;
    // Below the steps, an unknown label may hide an expectation, so the ledger is left to report it.
    else if (/^(record|outcome)$/.test(role) && this.current.hasSteps) return;
    else this.addField(name, role, value, true);
    this.current.cells.push(label, value);
  }

  private addTitle(text: string): void {
    const { current } = this;
    // What stands at the top of the document belongs to its first case.
    const draft =
      current.isNamed || current.hasSteps || this.all.at(-2)?.hasSteps ? this.begin() : current;
    if (draft === current && current.heading) draft.purpose.add(draft.heading);
    [draft.title, draft.heading, this.section] = [text, '', undefined];
  }

  private addHeading(text: string): void {
    const { current } = this;
    const isBare =
      !current.isNamed && current.procedure.length === 0 && current.requirements.size === 0;
    const draft = current.hasSteps || (isBare && this.all.length > 1) ? this.begin() : current;
    if (draft.heading) draft.purpose.add(draft.heading);
    [draft.heading, this.section] = [text, undefined];
  }

  private addProse({ text }: Phrase, { where }: Cell): void {
    const draft = this.current.hasSteps ? this.begin() : this.current;
    if (/^requirements? \d/i.test(text)) draft.addRequirements(text);
    else if (/\btest case #?\d/i.test(text)) draft.procedure.push({ text, where });
    else if (draft.name) draft.purpose.add(text);
    else draft.heading = text;
  }

  private addField(label: string, usual: Meaning, value: Cell, inRow: boolean): void {
    const { current } = this;
    // Jira heads its titles "Summary". Under a title, a summary is the purpose.
    const meaning =
      /summary/i.test(label) && current.name !== '' && !current.hasSteps ? 'purpose' : usual;
    const continuesSteps =
      meaning === 'expected' ||
      (!current.hasTable && (meaning === 'action' || meaning === 'input'));
    const isRepeated = meaning === 'id' && current.id !== '';
    if (isRepeated || (current.hasSteps && !continuesSteps)) this.begin();
    this.section = meaning;
    if (value.phrases.length > 0) this.addValue(meaning, label, value, inRow);
  }

  private addValue(meaning: Meaning, label: string, value: Cell, inRow: boolean): void {
    const draft = this.current;
    const [text, { where }] = [textOf(value), value];
    if (meaning === 'action' || meaning === 'input' || meaning === 'expected')
      draft.labelled.push({ role: STEP_PARTS[meaning], phrases: value.phrases, where, inRow });
    else if (meaning === 'precondition')
      for (const item of itemsOf(value.phrases))
        draft.procedure.push({ text: item.text, where, describes: inRow });
    else if (meaning === 'requirements') draft.addRequirements(text);
    else if (meaning === 'purpose')
      for (const item of itemsOf(value.phrases)) draft.purpose.add(item.text);
    else if (meaning === 'id' || meaning === 'title') {
      this.section = undefined;
      if (meaning === 'title') draft.title = draft.title ? `${draft.title}: ${text}` : text;
      else if (!draft.title.includes(text))
        draft.id = /^\d+$/.test(text) ? `Test Case ${text}` : text;
    } else draft.notes.push(label ? `${label}: ${text}` : text);
  }
}
