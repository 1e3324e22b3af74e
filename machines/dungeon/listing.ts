import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

export const LISTING: Listing = {
  Pseudocode: listingLines(`
    welcome      | welcome the player
    read         | DungeonMaster.handleTurn(line):
    process      |   response = processTurn(line)
    finished     |   if response.finished: stop
    goal         |   if at the goal: praise, stop
    show         |   show response.message
                 | CommandHandler.processTurn(line):
    parse        |   input = parser.parse(line)
    lookUp       |   command = commands[input.label]
    unknown      |   if none: respond with a hint
    noShop       |   if no shop to trade in: refuse
    respond      |   return command.execute(input, …)
    move         | MoveCommand: find the exit
    move.check   |   if it is locked: refuse
    move.do      |   walk; describe the new location
    look         | LookCommand:
    look.here    |   no argument: describe this place
    look.exit    |   an exit: describe it
    look.thing   |   item or character: describe it
    take         | TakeCommand: find the item
    take.check   |   if new weight > limit: refuse
    take.do      |   move it from floor to pack
    drop         | DropCommand: find the item
    drop.do      |   move it from pack to floor
    inventory    | InventoryCommand:
    inventory.do |   list gold, weight and items
    buy          | BuyCommand: find the item
    buy.gold     |   if price > gold: refuse
    buy.weight   |   if new weight > limit: refuse
    buy.do       |   pay; move it from stock to pack
    sell         | SellCommand: find the item
    sell.offer   |   offer = 80% of price, if above 0
    sell.do      |   move it from pack to stock; earn
    lock         | LockCommand,
    unlock       | UnlockCommand: find the door
    door.key     |   if its key is not held: refuse
    door.do      |   turn the lock
    help         | HelpCommand: list the table
    quit         | QuitCommand: finished = true
  `),
  Java: listingLines(`
    welcome      | out.println(welcome());
    read         | void handleTurn(String line) {
    process      |   var response = handler.processTurn(line);
    finished     |   if (response.finished) sayGoodbye(response);
    goal         |   else if (atGoal()) congratulate(response);
    show         |   else out.println(response.message);
                 | }
                 | CommandResponse processTurn(String line) {
    parse        |   ParsedInput input = parser.parse(line);
    lookUp       |   Command command = commands.get(input.label);
    unknown      |   if (command == null) return suggest(input);
    noShop       |   if (command.needsShop && !trading) return refuse();
    respond      |   return command.execute(input, player);
                 | }
                 | // The heart of each execute(input, player):
    move         | Exit exit = here.getExit(name); // MoveCommand
    move.check   |   if (exit.isLocked()) return refuse();
    move.do      |   player.walk(exit);
    look         | // LookCommand
    look.here    |   if (name.isEmpty()) text = here.describe();
    look.exit    |   else if (isExit) text = exit.describe();
    look.thing   |   else text = thing.describe();
    take         | Item item = floor.find(name); // TakeCommand
    take.check   |   if (!player.canCarry(item)) return refuse();
    take.do      |   floor.remove(item); pack.add(item);
    drop         | Item item = pack.find(name); // DropCommand
    drop.do      |   pack.remove(item); floor.add(item);
    inventory    | // InventoryCommand
    inventory.do |   text = list(gold, pack.totalWeight(), pack);
    buy          | Item item = stock.find(name); // BuyCommand
    buy.gold     |   if (!player.canAfford(price)) return refuse();
    buy.weight   |   if (!player.canCarry(item)) return refuse();
    buy.do       |   player.pay(price); stock.remove(item); pack.add(item);
    sell         | Item item = pack.find(name); // SellCommand
    sell.offer   |   int offer = shop.offerFor(item);
    sell.do      |   pack.remove(item); stock.add(item); player.earn(offer);
    lock         | boolean locks = true; // LockCommand
    unlock       | boolean locks = false; // UnlockCommand
    door.key     |   if (!pack.contains(exit.key)) return refuse();
    door.do      |   exit.setLocked(locks);
    help         | text = list(commands); // HelpCommand
    quit         | new CommandResponse(text, true); // QuitCommand
  `),
};
