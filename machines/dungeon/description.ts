import { shortened } from '../kit/words.ts';

/** Prose for the player, of which an arrow in the sequence diagram shows only the start. */
export class Description {
  readonly text: string;

  constructor(...lines: readonly string[]) {
    this.text = lines.filter((line) => line !== '').join('\n');
  }

  toString(): string {
    return `"${shortened(this.text.replace(/\s+/g, ' '), 20)}"`;
  }
}
