import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

export const SOKOBAN_LISTING: Listing = {
  Java: listingLines(`
join      | void join(int player) { present.add(player); }
          |
press     | void press(Action action) {
send      |   host.request(player, action);
          | }
          |
          | // On the host, one request at a time
          | void request(int player, Action action) {
check     |   Refusal refusal = game.check(player, action);
          |   if (refusal != null) {
refuse    |     computers[player].showRefusal(refusal);
          |     return;
          |   }
          |   perform(player, action);
          |   for (Client client : clients)
broadcast |     client.update(player, action);
solved    |   if (game.cratesLeft == 0) celebrate();
wait      | }
          |
          | // On each client
          | void update(int player, Action action) {
update    |   perform(player, action);
          | }
          |
          | void perform(int player, Action action) {
          |   switch (action) {
undo      |     case UNDO -> game.undo(player);
redo      |     case REDO -> game.redo(player);
restart   |     case RESTART -> game.restart(player);
decline   |     case DECLINE -> game.decline();
exit      |     case EXIT -> game.exit(player);
move      |     default -> game.move(player, action);
          |   }
          | }
          |
          | // In each replica's Game
          | void undo(int player) {
          |   Move move = history[player].pop();
          |   position[player] = move.from;
          |   moves[player]--;
          |   if (move.isPush) moveCrate(move.crate, move.to);
          |   if (move.isPush) pushes[player]--;
          | }
`),
};
