/** What a bot has in mind before a shot. Only the lab asks, so it need not be quick. */
export interface Outlook {
  /** Why this square, as the end of a sentence. */
  readonly reason: string;
  /** How much the bot likes each square; 0 where it would not shoot. */
  readonly heat: readonly number[];
  /** What the heat counts. A bot that draws lots among the warm squares has no unit. */
  readonly unit?: string;
}
