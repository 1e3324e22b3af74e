import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { the } from '../../names.ts';
import { noSuchExit, waysOut } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class MoveCommand extends Command {
  readonly [lifeline] = 'move:MoveCommand';

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const here = player.location;
    if (!name) return new CommandResponse(`Go where? ${waysOut(here.exits)}`);
    if (!here.containsExit(name)) return new CommandResponse(noSuchExit(name, here.exits));

    const exit = here.getExit(name);
    const locked = exit.isLocked();
    say('move.check', `The way ${exit.direction} is ${locked ? 'locked: stay here' : 'open'}.`);
    if (locked) {
      const mend = `With its key, try "unlock ${exit.direction}".`;
      return new CommandResponse(`${capitalised(the(exit))} is locked. ${mend}`);
    }

    player.walk(exit);
    say('move.do', `The player walks ${exit.direction}, to ${the(exit.destination)}.`);
    return new CommandResponse(player.location.describe().text);
  }
}

observe(MoveCommand);
