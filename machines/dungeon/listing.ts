import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

export const LISTING: Listing = {
  Pseudocode: listingLines(`
    welcome      | welcome the player
    read         | DungeonMaster.handleTurn(line):
    process      |   response = handler.processTurn(line)
    finished     |   if response.finished: say goodbye, stop
    goal         |   if at the goal: congratulate, stop
    show         |   show response.message
                 | CommandHandler.processTurn(line):
    parse        |   input = parser.parse(line)
    lookUp       |   command = commands[input.label]
    unknown      |   if none: respond with a hint
    noShop       |   if it needs a shop, and no shop: refuse
    respond      |   return command.execute(input, player)
    move         | MoveCommand: find the exit, or refuse
    move.check   |   if it is locked: refuse
    move.do      |   walk, and describe the new location
    look         | LookCommand:
    look.here    |   no argument: describe the location
    look.exit    |   an exit: describe it
    look.thing   |   an item or a character: describe it
    take         | TakeCommand: find the item, or refuse
    take.check   |   if weight > limit with it: refuse
    take.do      |   move it from floor to pack
    drop         | DropCommand: find the item, or refuse
    drop.do      |   move it from pack to floor
    inventory    | InventoryCommand:
    inventory.do |   list gold, weight and items
    buy          | BuyCommand: find the item, or refuse
    buy.gold     |   if price > gold: refuse
    buy.weight   |   if weight > limit with it: refuse
    buy.do       |   pay; move it from stock to pack
    sell         | SellCommand: find the item, or refuse
    sell.offer   |   offer = 80% of price; if 0: refuse
    sell.do      |   move it from pack to stock; earn offer
    lock         | LockCommand,
    unlock       | UnlockCommand: find the door, or refuse
    door.key     |   if its key is not in the pack: refuse
    door.do      |   turn the lock
    help         | HelpCommand: list the command table
    quit         | QuitCommand: respond with finished = true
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
