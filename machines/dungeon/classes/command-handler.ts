import { lifeline, observe } from '../../kit/observe.ts';
import type { Command } from './command.ts';
import type { CommandResponse } from './command-response.ts';
import { Parser } from './parser.ts';

/** The invoker. It has no branch for any one command: a new command is a new row in its table. */
export class CommandHandler {
  readonly [lifeline] = 'handler:CommandHandler';
  private readonly commands: ReadonlyMap<string, Command>;
  readonly parser: Parser = new Parser();

  /** Its body is the phases of a turn, in machine.ts. */
  declare processTurn: (line: string) => CommandResponse;

  /** @hidden */
  constructor(commands: ReadonlyMap<string, Command>) {
    this.commands = commands;
  }

  lookUp(label: string): Command | null {
    return this.commands.get(label) ?? null;
  }
}

observe(CommandHandler);
