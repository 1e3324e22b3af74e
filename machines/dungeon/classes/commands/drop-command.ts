import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { the } from '../../names.ts';
import { headed, namesOf, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class DropCommand extends Command {
  readonly [lifeline] = 'drop:DropCommand';

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const pack = player.inventory;
    if (!name) {
      const choices = headed('You carry', namesOf(pack.items)) || 'You carry nothing.';
      return new CommandResponse(`Drop what? ${choices}`);
    }
    const found = pack.find(name);
    const [item, another] = found;
    if (!item || another)
      return new CommandResponse(unmatched('You carry no', name, found, pack.items));

    pack.remove(item);
    say('drop.do', `${capitalised(the(item))} leaves the pack…`);
    player.location.floor.add(item);
    say('drop.do', '…and lies on the floor.');
    return new CommandResponse(`You drop ${the(item)}.`);
  }
}

observe(DropCommand);
