import { parseLifeline } from '../../kit/message.ts';
import { lifeline } from '../../kit/observe.ts';
import type { CommandResponse } from './command-response.ts';
import type { ParsedInput } from './parsed-input.ts';
import type { Player } from './player.ts';

/** Something that the player can ask for, as an object. The handler knows no more of it than this. */
export abstract class Command {
  abstract readonly [lifeline]: string;
  /** What follows its label, as help shows it: `ITEM`. */
  readonly usage: string;
  readonly summary: string;
  readonly needsShop: boolean = false;

  /** @hidden */
  constructor(usage: string, summary: string) {
    this.usage = usage;
    this.summary = summary;
  }

  /** Its name in the sequence diagram, and the id of its line in the listing. @hidden */
  get id(): string {
    return parseLifeline(this[lifeline]).name;
  }

  /** `constructor.name` would not survive minifying. @hidden */
  get className(): string {
    return parseLifeline(this[lifeline]).className ?? '';
  }

  /** Checks first and changes last, so that a refusal changes nothing. */
  abstract execute(input: ParsedInput, player: Player): CommandResponse;
}

/** The table turned round: each command once, with its labels in the table's order. */
export function labelsByCommand(table: ReadonlyMap<string, Command>): Map<Command, string[]> {
  const labels = new Map<Command, string[]>();
  for (const [label, command] of table)
    labels.set(command, [...(labels.get(command) ?? []), label]);
  return labels;
}
