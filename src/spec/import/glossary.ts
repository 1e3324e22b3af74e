import { isStatement } from './grammar.ts';
import { isFieldName, meaningOf } from './meanings.ts';
import type { Meaning } from './meanings.ts';
import type { NamedColumn } from './named-columns.ts';

const keyOf = (header: string): string => header.toLowerCase().replace(/\s+/g, ' ').trim();

export const isSameHeader = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

/** The meanings of headers and labels: the user's word first, then the usual ones. */
export class Glossary {
  private readonly named: ReadonlyMap<string, Meaning>;

  /** Each row is tried as a header and as a label, and the same few texts keep coming. */
  private readonly usual = new Map<string, Meaning | undefined>();

  constructor(columns: readonly NamedColumn[]) {
    this.named = new Map(
      columns.map(({ role, header }) => [keyOf(header), role === 'ignore' ? 'record' : role]),
    );
  }

  isNamed(header: string): boolean {
    return this.named.size > 0 && this.named.has(keyOf(header));
  }

  /** A statement is no header, unless it is asked: "What should happen". */
  meaningOf(header: string): Meaning | undefined {
    if (this.isNamed(header)) return this.named.get(keyOf(header));
    if (!this.usual.has(header)) this.usual.set(header, meaningOf(header));
    const meaning = this.usual.get(header);
    const isAsked = /^(what|how|should)\b|\?$/i.test(header.trim());
    return meaning && (isAsked || !isStatement(header)) ? meaning : undefined;
  }

  isFieldName(text: string): boolean {
    return this.isNamed(text) || isFieldName(text);
  }

  /** The meaning of a text that can only be a label, such as "Purpose:" or "Step 2". */
  labelOf(text: string): Meaning | undefined {
    const label = text.replace(/^((?:step|action|input|expected\D*) )\d+:?$/i, '$1');
    return this.isFieldName(label) ? this.meaningOf(label) : undefined;
  }

  /** Whether a row says both what to do and what to expect. */
  readonly isHeader = (texts: readonly string[]): boolean => {
    const meanings = texts.map((text) => this.meaningOf(text));
    const has = (...wanted: Meaning[]): boolean => wanted.some((one) => meanings.includes(one));
    const isWhole = has('action', 'input')
      ? has('expected', 'outcome')
      : has('expected') && has('purpose', 'title', 'topic');
    return isWhole && texts.some((text) => this.labelOf(text));
  };
}
