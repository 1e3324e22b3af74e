import { lifeline, observe } from '../../../kit/observe.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';

/** Even quitting is only a command: its response says that the game is finished. */
export class QuitCommand extends Command {
  readonly [lifeline] = 'quit:QuitCommand';

  execute(input: ParsedInput): CommandResponse {
    const { label, name } = input;
    // Whoever types "exit north" or "exit shop" does not want to lose the game.
    if (label === 'exit' && name && name !== 'game')
      return new CommandResponse('To walk, type "go" and a direction. To stop, type "quit".');
    return new CommandResponse('Thanks for playing. Goodbye!', true);
  }
}

observe(QuitCommand);
