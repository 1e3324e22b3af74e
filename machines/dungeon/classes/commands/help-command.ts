import { lifeline, observe } from '../../../kit/observe.ts';
import { quoted } from '../../../kit/words.ts';
import { sentences, suggestion } from '../../replies.ts';
import { Command, labelsByCommand } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';

/** Reads the handler's own table, so that help can never be out of date. */
export class HelpCommand extends Command {
  readonly [lifeline] = 'help:HelpCommand';
  /** @hidden */
  private readonly table: ReadonlyMap<string, Command>;

  /** @hidden */
  constructor(usage: string, summary: string, table: ReadonlyMap<string, Command>) {
    super(usage, summary);
    this.table = table;
  }

  execute(input: ParsedInput): CommandResponse {
    const [topic] = input.arguments;
    if (topic !== undefined && !this.table.has(topic)) {
      const hint = suggestion(topic, this.table.keys()) || 'Type "help" for them all.';
      return new CommandResponse(sentences(`There is no command ${quoted(topic)}.`, hint));
    }
    const lines = [...labelsByCommand(this.table)]
      .filter(([, labels]) => topic === undefined || labels.includes(topic))
      .map(([{ usage, summary }, labels]) => `${sentences(labels.join('/'), usage)}: ${summary}`);
    return new CommandResponse(lines.join('\n'));
  }
}

observe(HelpCommand);
