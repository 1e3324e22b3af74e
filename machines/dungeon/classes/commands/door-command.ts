import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { the } from '../../names.ts';
import { headed, noSuchExit, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

/** Locking and unlocking differ in one value, so they share their `execute`. */
export abstract class DoorCommand extends Command {
  protected abstract readonly locks: boolean;

  execute(input: ParsedInput, player: Player): CommandResponse {
    const [name = '', tool] = input.name.split(/(?:^| )(?:with|using)(?: |$)/);
    const { location: here, inventory: pack } = player;
    const verb = this.locks ? 'lock' : 'unlock';
    if (!name) {
      const doors = here.exits.filter((exit) => exit.key).map((exit) => exit.direction);
      const choices = headed('Doors', doors) || 'No exit here has a lock.';
      return new CommandResponse(`${capitalised(verb)} what? ${choices}`);
    }
    if (!here.containsExit(name)) return new CommandResponse(noSuchExit(name, here.exits));

    const exit = here.getExit(name);
    const { key } = exit;
    if (!key) return new CommandResponse(`${capitalised(the(exit))} has no lock.`);
    if (exit.isLocked() === this.locks)
      return new CommandResponse(`${capitalised(the(exit))} is already ${verb}ed.`);

    if (tool) {
      const offered = pack.find(tool);
      const [first] = offered;
      if (!first) return new CommandResponse(unmatched('You carry no', tool, [], pack.items));
      if (!offered.includes(key))
        return new CommandResponse(`You cannot ${verb} ${the(exit)} with ${the(first)}.`);
    }
    const hasKey = pack.contains(key);
    say('door.key', `${capitalised(the(key))} is ${hasKey ? '' : 'not '}in the pack.`);
    if (!hasKey) return new CommandResponse(`You need ${the(key)} to ${verb} ${the(exit)}.`);

    exit.setLocked(this.locks);
    say('door.do', `${capitalised(the(exit))} is now ${verb}ed, from both sides.`);
    return new CommandResponse(`You ${verb} ${the(exit)} with ${the(key)}.`);
  }
}

observe(DoorCommand);

export class LockCommand extends DoorCommand {
  readonly [lifeline] = 'lock:LockCommand';
  protected readonly locks: boolean = true;
}

export class UnlockCommand extends DoorCommand {
  readonly [lifeline] = 'unlock:UnlockCommand';
  protected readonly locks: boolean = false;
}
