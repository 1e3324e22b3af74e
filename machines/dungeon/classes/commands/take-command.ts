import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { matching, the } from '../../names.ts';
import { headed, namesOf, sentences, tooHeavy, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { Item } from '../item.ts';
import type { Location } from '../location.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class TakeCommand extends Command {
  readonly [lifeline] = 'take:TakeCommand';

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const here = player.location;
    if (!name) {
      const choices = headed('You see', namesOf(here.floor.items));
      return new CommandResponse(sentences('Take what?', choices));
    }
    const found = here.floor.find(name);
    const [item, another] = found;
    if (!item || another) return new CommandResponse(whyNot(name, found, here, player));

    const fits = player.canCarry(item);
    say('take.check', `With ${the(item)}, the load is ${fits ? 'within' : 'over'} the limit.`);
    if (!fits) return new CommandResponse(tooHeavy(item, player));

    here.floor.remove(item);
    say('take.do', `${capitalised(the(item))} leaves the floor…`);
    player.inventory.add(item);
    say('take.do', '…and goes into the pack.');
    return new CommandResponse(`You take ${the(item)}.`);
  }
}

observe(TakeCommand);

function whyNot(name: string, found: readonly Item[], here: Location, player: Player): string {
  if (found.length === 0) {
    const [ware] = matching(name, here.wares);
    if (ware) return `${capitalised(the(ware))} is for sale. Try "buy ${ware.name}".`;
    const [carried] = matching(name, player.inventory.items);
    if (carried) return `You already carry ${the(carried)}.`;
    const [character] = matching(name, here.characters);
    if (character) return `${capitalised(character.name)} would rather stay here.`;
  }
  return unmatched('You see no', name, found, here.floor.items);
}
