import { say } from '../../../kit/notebook.ts';
import { lifeline, observe } from '../../../kit/observe.ts';
import { capitalised } from '../../../kit/words.ts';
import { the } from '../../names.ts';
import { headed, namesOf, tooHeavy, unmatched } from '../../replies.ts';
import { Command } from '../command.ts';
import { CommandResponse } from '../command-response.ts';
import type { ParsedInput } from '../parsed-input.ts';
import type { Player } from '../player.ts';

export class BuyCommand extends Command {
  readonly [lifeline] = 'buy:BuyCommand';
  /** @hidden */
  override readonly needsShop = true;

  execute(input: ParsedInput, player: Player): CommandResponse {
    const { name } = input;
    const { stock } = player.shop;
    if (!name) {
      const choices = headed('For sale', namesOf(stock.items)) || 'The shop is sold out.';
      return new CommandResponse(`Buy what? ${choices}`);
    }
    const found = stock.find(name);
    const [item, another] = found;
    if (!item || another)
      return new CommandResponse(unmatched('The shop has no', name, found, stock.items));

    const cost = `${capitalised(the(item))} costs ${item.price} gold`;
    const affordable = player.canAfford(item.price);
    say('buy.gold', `${cost}, and the player has ${affordable ? '' : 'only '}${player.gold}.`);
    if (!affordable) return new CommandResponse(`${cost}, and you have only ${player.gold}.`);

    const fits = player.canCarry(item);
    say('buy.weight', `With ${the(item)}, the load is ${fits ? 'within' : 'over'} the limit.`);
    if (!fits) return new CommandResponse(tooHeavy(item, player));

    player.pay(item.price);
    say('buy.do', `The player pays ${item.price} gold.`);
    stock.remove(item);
    say('buy.do', `${capitalised(the(item))} leaves the stock…`);
    player.inventory.add(item);
    say('buy.do', '…and goes into the pack.');
    return new CommandResponse(
      `You buy ${the(item)} for ${item.price} gold, and have ${player.gold} left.`,
    );
  }
}

observe(BuyCommand);
