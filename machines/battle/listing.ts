import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

export const BATTLE_LISTING: Listing = {
  Pseudocode: listingLines(`
    create   | ConsoleController(b, v):
    link     |   link b, v and this controller
    gameLoop |   gameLoop()
             | gameLoop():
    begin    |   printState()
    alive    |   while both parties are alive:
    tick     |     pause; time = time + 1
    drain    |     while executeNextEvent(): go on
    print    |     printState()
             | executeNextEvent():
    party1   |   e = party1.getNextEvent()
    party2   |     or party2.getNextEvent()
    noEvent  |   if no e: return false
    execute  |   print e; e.execute(); return true
             | getNextEvent():
             |   for each fighter:
             |     if makeEvent(): return it
    nobody   |   return null
             | makeEvent():
    notReady |   if dead or not ready: return null
    playable |   if playable:
    command  |     type = getCommand()
    target   |     target = the user's choice
             |   else:
    pick     |     target = a random living enemy
    pickType |     type = a random event type
             |   timeOfMove = time + wait
    made     |   return Event(this, target, type)
             | execute():
    evasion  |   chance = 75 + dexterity − evasion
    roll     |   if roll ≥ chance:
    miss     |     return a miss
    attack   |   damage = attack
    defense  |     − defense, and at least 1
    hit      |   lower the defender's hp
  `),
  Java: listingLines(`
    create   | ConsoleController(Battle b, ConsoleView v) {
             |   battle = b; view = v;
    link     |   b.setController(this); b.setView(v);
             |   v.setController(this); v.setBattle(b);
    gameLoop |   gameLoop();
             | }
             | void gameLoop() {
    begin    |   view.printState();
    alive    |   while (battle.getParty1().isAlive()
             |       && battle.getParty2().isAlive()) {
             |     pause();
             |     int ct = battle.getCurrentTime() + 1;
    tick     |     battle.setCurrentTime(ct);
    drain    |     while (battle.executeNextEvent(ct, this)) {}
    print    |     view.printState();
             |   }
             | }
             | boolean executeNextEvent(int ct, ConsoleController cont) {
    party1   |   Event e = party1.getNextEvent(party2, ct, cont);
    party2   |   if (e == null) e = party2.getNextEvent(party1, ct, cont);
    noEvent  |   if (e == null) return false;
    execute  |   view.printEvent(e);
             |   System.out.println(e.execute());
             |   return true;
             | }
             | Event getNextEvent(Party enemy, int ctime, ConsoleController c) {
             |   for (Fighter f : fighters) {
             |     Event e = f.makeEvent(enemy, ctime, c);
             |     if (e != null) return e;
             |   }
    nobody   |   return null;
             | }
             | Event makeEvent(Party enemy, int currentTime, ConsoleController controller) {
    notReady |   if (!isAlive() || currentTime < timeOfMove || !enemy.isAlive())
             |     return null;
             |   String type; Fighter target;
    playable |   if (playable) {
    command  |     type = controller.getCommand(this);
    target   |     target = chooseFromMenu(enemy);
             |   } else {
    pick     |     target = anyOf(livingIn(enemy));
    pickType |     type = anyOf(getEventTypes());
             |   }
             |   timeOfMove = currentTime + waitOf(dexterity);
    made     |   return new Event(this, target, type);
             | }
             | String execute() {
    evasion  |   int chance = hitChance(attacker.getDexterity(), defender.getEvade());
    roll     |   if (random.nextInt(100) >= chance)
    miss     |     return "miss";
    attack   |   int damage = damageOf(attacker.getAttack(),
    defense  |       defender.getDefense(), defender.getHp());
    hit      |   defender.setHp(Math.max(0, defender.getHp() - damage));
             |   return "hit for " + damage;
             | }
  `),
};
