import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { listed } from '../../../kit/words.ts';
import { namesOf } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class InventoryCommand extends Command {
  readonly [lifeline] = 'inventory:InventoryCommand';

  execute(_input: ParsedInput, player: Player): CommandResponse {
    const { gold, inventory, weightLimit } = player;
    const weight = inventory.totalWeight();
    say('inventory.do', `The pack adds up its items: they weigh ${weight}.`);
    const items = listed(namesOf(inventory.items)) || 'none';
    return new CommandResponse(
      `Gold: ${gold}. Weight: ${weight} of ${weightLimit}. Items: ${items}.`,
    );
  }
}

observe(InventoryCommand);
