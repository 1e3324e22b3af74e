import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { directionOf } from '../../directions.ts';
import { matching, the } from '../../names.ts';
import { noSuchExit, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

/** Four stories in one command: look at the location, an exit, an item or a character. */
export class LookCommand extends Command {
  readonly [lifeline] = 'look:LookCommand';

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const here = player.location;
    if (!name) {
      const { text } = here.describe();
      say('look.here', 'With no argument, the location describes itself.');
      return new CommandResponse(text);
    }

    const items = [...here.floor.items, ...here.wares, ...player.inventory.items];
    const things = [...here.characters, ...items];
    const found = directionOf(name) ? [] : matching(name, things);
    if (found.length === 0 && here.containsExit(name)) {
      const exit = here.getExit(name);
      const { text } = exit.describe();
      say('look.exit', `The argument names the exit ${exit.direction}, which describes itself.`);
      return new CommandResponse(text);
    }
    if (directionOf(name)) return new CommandResponse(noSuchExit(name, here.exits));

    const [thing, another] = found;
    if (!thing || another) return new CommandResponse(unmatched('You see no', name, found, things));
    const { text } = thing.describe();
    const called = 'price' in thing ? the(thing) : thing.name;
    say('look.thing', `The argument names ${called}: ask for a description.`);
    return new CommandResponse(text);
  }
}

observe(LookCommand);
