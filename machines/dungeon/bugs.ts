import { quietly, say } from '../kit/notebook.ts';
import { asCall } from '../kit/observe.ts';
import { capitalised } from '../kit/words.ts';
import type { Command } from './classes/command.ts';
import { CommandResponse } from './classes/command-response.ts';
import { MoveCommand } from './classes/commands/move-command.ts';
import { SellCommand } from './classes/commands/sell-command.ts';
import { TakeCommand } from './classes/commands/take-command.ts';
import type { Inventory } from './classes/inventory.ts';
import type { Item } from './classes/item.ts';
import type { ParsedInput } from './classes/parsed-input.ts';
import type { Player } from './classes/player.ts';
import { commandTable } from './command-table.ts';
import { the } from './names.ts';
import { tooHeavy } from './replies.ts';
import { weightOf } from './world.ts';

// Each faulty command runs its own body only where the mistake shows, and the right one otherwise.

class UnguardedMove extends MoveCommand {
  override execute(input: ParsedInput, player: Player): CommandResponse {
    if (input.name) return super.execute(input, player);
    const crash = 'IndexOutOfBoundsException: index 0 out of bounds for length 0';
    return asCall(this, 'execute', [input, player], () => new CommandResponse(crash, true));
  }
}

class CopyingTake extends TakeCommand {
  override execute(input: ParsedInput, player: Player): CommandResponse {
    const item = onlyMatch(player.location.floor, input);
    if (!item || !quietly(() => player.canCarry(item))) return super.execute(input, player);
    return asCall(this, 'execute', [input, player], () => {
      player.location.floor.find(input.name);
      player.canCarry(item);
      player.inventory.add(item);
      say('take.do', `${capitalised(the(item))} goes into the pack, and stays on the floor too.`);
      return new CommandResponse(`You take ${the(item)}.`);
    });
  }
}

class TimidTake extends TakeCommand {
  override execute(input: ParsedInput, player: Player): CommandResponse {
    const item = onlyMatch(player.location.floor, input);
    if (!item || weightOf([...player.inventory.items, item]) < player.weightLimit)
      return super.execute(input, player);
    return asCall(this, 'execute', [input, player], () => {
      player.location.floor.find(input.name);
      const load = player.inventory.totalWeight() + item.weight;
      say(
        'take.check',
        `With ${the(item)}, the load is ${load}, which is not under ${player.weightLimit}.`,
      );
      return new CommandResponse(tooHeavy(item, player));
    });
  }
}

class GenerousSell extends SellCommand {
  override execute(input: ParsedInput, player: Player): CommandResponse {
    const item = onlyMatch(player.inventory, input);
    if (!item?.price) return super.execute(input, player);
    return asCall(this, 'execute', [input, player], () => {
      player.inventory.find(input.name);
      player.inventory.remove(item);
      player.shop.stock.add(item);
      player.earn(item.price);
      say('sell.offer', `The player is paid ${item.price} gold, the full price.`);
      const sale = `You sell ${the(item)} for ${item.price} gold`;
      return new CommandResponse(`${sale}, and have ${player.gold}.`);
    });
  }
}

function onlyMatch(inventory: Inventory, { name }: ParsedInput): Item | undefined {
  const found = quietly(() => inventory.find(name));
  return found.length === 1 ? found[0] : undefined;
}

function tableWith(Faulty: new (usage: string, summary: string) => Command): Map<string, Command> {
  const table = commandTable();
  const right = [...table.values()].find(({ id }) => id === new Faulty('', '').id);
  const faulty = new Faulty(right?.usage ?? '', right?.summary ?? '');
  return new Map([...table].map(([label, one]) => [label, one === right ? faulty : one]));
}

/** Mistakes that students make: each is the command table with one object replaced. */
export const DUNGEON_BUGS = [
  {
    id: 'take-copies',
    title: 'Take leaves a copy',
    table: () => tableWith(CopyingTake),
    edits: [
      ['move it from floor to pack', 'add it to the pack'],
      ['floor.remove(item); ', ''],
    ],
  },
  {
    id: 'unguarded-move',
    title: '"go" alone crashes',
    table: () => tableWith(UnguardedMove),
    edits: [
      ['MoveCommand: find the exit', 'MoveCommand: find the exit words[0], unchecked'],
      ['getExit(name)', 'getExit(words.get(0))'],
    ],
  },
  {
    id: 'limit-off-by-one',
    title: 'Refuses exactly the limit',
    table: () => tableWith(TimidTake),
    edits: [
      ['if new weight > limit', 'if new weight ≥ limit', 'take.check'],
      ['!player.canCarry(item)', 'pack.totalWeight() + item.weight >= limit', 'take.check'],
    ],
  },
  {
    id: 'full-refund',
    title: 'Selling pays full price',
    table: () => tableWith(GenerousSell),
    edits: [
      ['80% of price', 'price'],
      ['shop.offerFor(item)', 'item.price'],
    ],
  },
] as const;
