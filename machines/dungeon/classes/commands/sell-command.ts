import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { the } from '../../names.ts';
import { headed, namesOf, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class SellCommand extends Command {
  readonly [lifeline] = 'sell:SellCommand';
  /** @hidden */
  override readonly needsShop = true;

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const { shop, inventory: pack } = player;
    if (!name) {
      const choices = headed('You carry', namesOf(pack.items)) || 'You carry nothing.';
      return new CommandResponse(`Sell what? ${choices}`);
    }
    const found = pack.find(name);
    const [item, another] = found;
    if (!item || another)
      return new CommandResponse(unmatched('You carry no', name, found, pack.items));

    const offer = shop.offerFor(item);
    const why = item.price > 0 ? `80% of ${item.price}, rounded down` : 'the item has no price';
    say('sell.offer', `The shop offers ${offer} gold: ${why}.`);
    if (offer === 0) return new CommandResponse(`The shop will pay nothing for ${the(item)}.`);

    pack.remove(item);
    say('sell.do', `${capitalised(the(item))} leaves the pack…`);
    shop.stock.add(item);
    say('sell.do', "…and joins the shop's stock.");
    player.earn(offer);
    say('sell.do', `The player is paid ${offer} gold.`);
    return new CommandResponse(`You sell ${the(item)} for ${offer} gold, and have ${player.gold}.`);
  }
}

observe(SellCommand);
