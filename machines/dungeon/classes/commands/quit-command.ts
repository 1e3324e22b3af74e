import { lifeline, observe } from '../../../kit/observe.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';

/** Even quitting is only a command: its response says that the game is finished. */
export class QuitCommand extends Command {
  readonly [lifeline] = 'quit:QuitCommand';

  execute(): CommandResponse {
    return new CommandResponse('Thanks for playing. Goodbye!', true);
  }
}

observe(QuitCommand);
