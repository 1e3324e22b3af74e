/** Ends one game: a shot off the board, or a bot that never finishes. */
export class GameFault extends Error {
  override readonly name = 'GameFault';
}
