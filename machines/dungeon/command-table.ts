import type { Command } from './classes/command.ts';
import { BuyCommand } from './classes/commands/buy-command.ts';
import { LockCommand, UnlockCommand } from './classes/commands/door-command.ts';
import { DropCommand } from './classes/commands/drop-command.ts';
import { HelpCommand } from './classes/commands/help-command.ts';
import { InventoryCommand } from './classes/commands/inventory-command.ts';
import { LookCommand } from './classes/commands/look-command.ts';
import { MoveCommand } from './classes/commands/move-command.ts';
import { QuitCommand } from './classes/commands/quit-command.ts';
import { SellCommand } from './classes/commands/sell-command.ts';
import { TakeCommand } from './classes/commands/take-command.ts';

/** From label to command. An alias is one more label for the same object. */
export function commandTable(): Map<string, Command> {
  const table = new Map<string, Command>();
  const add = (labels: readonly string[], command: Command): void => {
    for (const label of labels) table.set(label, command);
  };
  add(['go', 'move'], new MoveCommand('DIRECTION', 'walk; the direction alone will do'));
  add(
    ['look', 'examine', 'l'],
    new LookCommand('[THING]', 'see this place, an exit, an item or a character'),
  );
  add(['take', 'get', 'pick'], new TakeCommand('ITEM', 'pick something up'));
  add(['drop'], new DropCommand('ITEM', 'put something down'));
  add(['inventory', 'list', 'i'], new InventoryCommand('', 'show your gold, weight and items'));
  add(['buy'], new BuyCommand('ITEM', 'buy in a shop'));
  add(['sell'], new SellCommand('ITEM', 'sell in a shop, for 80% of the price'));
  add(['lock'], new LockCommand('EXIT [with KEY]', 'lock a door'));
  add(['unlock'], new UnlockCommand('EXIT [with KEY]', 'unlock a door'));
  add(['help'], new HelpCommand('[COMMAND]', 'list the commands', table));
  add(['quit', 'exit'], new QuitCommand('', 'end the game'));
  return table;
}
