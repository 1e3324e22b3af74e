import { shortened } from '../../kit/words.ts';

/** A line with its meaning picked out: the label of a command, and the words after it. */
export class ParsedInput {
  readonly label: string;
  readonly arguments: readonly string[];

  /** @hidden */
  constructor(label: string, words: readonly string[]) {
    this.label = label;
    this.arguments = words;
  }

  /** The arguments as one name, since a name may have several words. @hidden */
  get name(): string {
    return this.arguments.join(' ');
  }

  /** @hidden */
  toString(): string {
    return `{${shortened([this.label, this.name].filter(Boolean).join(', '), 24)}}`;
  }
}
