import type { ManualRow, Phrase } from '../manual-case.ts';
import type { Cell, Where } from './document.ts';

export interface DraftRow extends ManualRow {
  /** The rows below may add to them. */
  readonly outputs: Phrase[];
  readonly where: Where;
}

/** A sentence that says what to do before the rows. */
export interface Preparation {
  readonly text: string;
  readonly where: Where;
  /** Set for a label's value above a table, which describes the case unless it is understood. */
  readonly describes?: boolean;
}

/** A test case while it is being read. */
export class Draft {
  /** Every cell that it was made from. */
  readonly cells: Cell[] = [];
  id = '';
  title = '';
  /** A heading or first line, which names the case if nothing else does. */
  heading = '';
  readonly purpose = new Set<string>();
  readonly notes: string[] = [];
  readonly requirements = new Set<string>();
  procedure: Preparation[] = [];
  readonly rows: DraftRow[] = [];
  /** Actions, inputs and expectations that stand under labels, and not in a table of steps. */
  readonly labelled: {
    role: keyof ManualRow;
    phrases: readonly Phrase[];
    where: Where;
    inRow: boolean;
  }[] = [];
  hasTable = false;
  /** Set where it has a row or a table of its own, even if no step could be read there. */
  isDeclared = false;

  get name(): string {
    return [this.id, this.title].filter(Boolean).join(' ') || this.heading;
  }

  get isNamed(): boolean {
    return this.id !== '' || this.title !== '';
  }

  get hasSteps(): boolean {
    return this.rows.length > 0 || this.labelled.some(({ role }) => role === 'outputs');
  }

  /** A case without expectations is still written, so that it is seen not to pass. */
  get isCase(): boolean {
    const hasActions = this.isNamed && this.labelled.some(({ role }) => role === 'actions');
    return this.hasSteps || this.isDeclared || (hasActions && !this.hasTable);
  }

  /** Requirement numbers become tags. Where the text says more than numbers, it is kept as well. */
  addRequirements(text: string): void {
    for (const number of requirementsIn(text)) this.requirements.add(number);
    const words = text.replace(/\b(req(uirement)?s?|and|to|through)(?![a-z])/gi, '');
    const note = `Requirements: ${text}`;
    if (/\p{L}/u.test(words) && !this.notes.includes(note)) this.notes.push(note);
  }
}

/** "32 and 33", "REQ-4.1, REQ-7", or the range "3-5". */
function requirementsIn(text: string): string[] {
  return [...text.matchAll(/(\d+(?:\.\d+)*)(?:\s*(?:-|–|to|through)\s*(\d+)\b)?/g)].flatMap(
    ([, first = '', last]) => {
      const count = Number(last) - Number(first) + 1;
      if (last === undefined) return [first];
      return Number.isInteger(count) && count > 1 && count <= 100
        ? Array.from({ length: count }, (_, index) => String(Number(first) + index))
        : [first, last];
    },
  );
}
