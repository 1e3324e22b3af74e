import type { Phrase } from '../../manual-case.ts';
import type { Cell, Where } from '../document.ts';

export interface Font {
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly struck?: boolean;
  readonly hidden?: boolean;
}

/** Undoes typography, and closes up spaces except between quotes, where they may be the test's point. */
function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]|(?!\s)\p{Cc}/gu, '')
    .replace(/[\u2011\u2212]/g, '-')
    .replace(/"[^"]*"|“[^“”]*”|\s+/g, (part) => (part.trim() ? part.replace(/\s/g, ' ') : ' '))
    .trim();
}

/** Gathers styled runs of text into the paragraphs of one cell. */
export class CellBuilder {
  private readonly phrases: Phrase[] = [];
  private omitted: string | undefined;
  private hasPicture = false;
  private text = '';
  private item: number | undefined;
  private weights = { italic: 0, underline: 0, plain: 0 };

  add(text: string, { italic, underline, struck, hidden }: Font = {}): void {
    const letters = text.replace(/\s/g, '').length;
    if (letters > 0 && (struck || hidden)) {
      this.omitted = struck ? 'Struck-out text' : 'Hidden text';
      return;
    }
    this.text += text;
    this.weights[underline ? 'underline' : italic ? 'italic' : 'plain'] += letters;
  }

  addLines(text: string, font?: Font): void {
    text.split(/\r\n?|\n/).forEach((line, index) => {
      if (index > 0) this.endParagraph();
      this.add(line, font);
    });
  }

  addPicture(): void {
    this.hasPicture = true;
  }

  /** Takes in the text of a cell of a nested table. */
  addCell({ phrases, omitted }: Cell): void {
    this.endParagraph();
    for (const phrase of phrases) this.phrases.push(phrase);
    this.omitted ??= omitted;
  }

  /** The next paragraph is this item of a numbered list. */
  startItem(item: number): void {
    this.item = item;
  }

  /** A paragraph has the style that most of its letters have. */
  endParagraph(): void {
    const { italic, underline, plain } = this.weights;
    const style =
      italic > plain + underline ? 'italic' : underline > plain + italic ? 'underline' : undefined;
    const text = tidy(this.text);
    this.text = '';
    this.weights = { italic: 0, underline: 0, plain: 0 };
    if (text === '') return;
    this.phrases.push({ text, style, item: this.item });
    this.item = undefined;
  }

  finish(where: Where): Cell {
    this.endParagraph();
    const { phrases, omitted, hasPicture } = this;
    // An expectation that is only a picture must not look like no expectation.
    if (hasPicture && phrases.length === 0) return { phrases: [{ text: '(a picture)' }], where };
    return { phrases, where, omitted: omitted ?? (hasPicture ? 'A picture' : undefined) };
  }
}

export function plainCell(text: string, where: Where): Cell {
  const builder = new CellBuilder();
  builder.addLines(text);
  return builder.finish(where);
}
