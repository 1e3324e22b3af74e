/** What a kind may do in its room. */
export interface RoomOutlet {
  /**
   * Gives an event the next place in the room's one order, and sends it to the members. It is kept
   * for those who come late or come back, until a later event with the same `key` replaces it.
   * With `seat`, it is for that seat alone.
   */
  publish(body: unknown, options?: { readonly key?: string; readonly seat?: number }): void;
  /** Frees a seat for a newcomer, and says goodbye to whoever has it. */
  release(seat: number, reason: string): void;
  /** Ends the room, and tells every member why. */
  close(reason: string): void;
}

/** One room's own rules. To refuse a newcomer or a message, throw an `InputError`. */
export interface RoomRules {
  /** What every newcomer is told before the events. */
  readonly setup: unknown;
  readonly seats: number;
  /**
   * Somebody takes a seat: the lowest that is free, so the room's maker has seat 0. `sibling` is the
   * seat that another tab of the same browser has.
   */
  admit?(seat: number, sibling?: number): void;
  /** Whether a seat's member has done with it, so that in a full room a newcomer may have it. */
  isGivenUp?(seat: number): boolean;
  /** `body` is whatever JSON the member sent. The seat is the server's word, and can be trusted. */
  receive(seat: number, body: unknown): void;
}

/** A use of rooms, such as a game. docs/rooms.md says how to add one. */
export interface RoomKind {
  readonly id: string;
  /** The largest message that the room's maker, and that any other member, may send. */
  readonly messageBytes: { readonly maker: number; readonly other: number };
  /** Set where, in a full room, a newcomer takes the seat of an absent member other than its maker. */
  readonly reusesSeats?: boolean;
  /** Checks what the room's maker sent, and throws an `InputError` if it will not do. */
  open(setup: unknown, outlet: RoomOutlet): RoomRules;
}
