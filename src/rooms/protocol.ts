import * as z from 'zod/mini';

/** Where the server takes WebSockets, relative to the page. */
export const ROOMS_PATH = 'rooms';
/** How often the server shows that it is alive. A link that is silent for much longer is dead. */
export const PULSE_MILLISECONDS = 10_000;

export const MOST_FORMER_TOKENS = 8;

const count = z.int().check(z.nonnegative());
const name = z.string().check(z.maxLength(40));
/** A member's secret, which the member makes up, so that even a lost welcome can be asked for again. */
const token = z.string().check(z.regex(/^[0-9A-Z]{26}$/));

export const clientMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('create'), kind: name, token, setup: z.unknown() }),
  z.object({
    type: z.literal('join'),
    kind: name,
    token,
    code: name,
    /** The index of the latest event that the client has. */
    seen: count,
    /** The tokens of the browser's other tabs. This one takes the seat of one that has gone. */
    formerTokens: z.optional(z.array(token).check(z.maxLength(MOST_FORMER_TOKENS))),
  }),
  /** A member numbers its messages from 1, and the server takes each number once. */
  z.object({ type: z.literal('send'), id: count, body: z.unknown() }),
]);

export type ClientMessage = z.infer<typeof clientMessage>;

export interface Welcome {
  readonly type: 'welcome';
  readonly code: string;
  /** The member's place in the room. Whoever made the room has seat 0. */
  readonly seat: number;
  /** What the room's kind tells every newcomer. It is left out for one who has seen events. */
  readonly setup?: unknown;
  /** The number of this member's latest message that the room has dealt with. */
  readonly accepted: number;
}

export type ServerMessage =
  | Welcome
  | { readonly type: 'event'; readonly index: number; readonly body: unknown }
  /** The room has dealt with a message, and has already sent the events that came of it. */
  | { readonly type: 'done'; readonly id: number; readonly refusal?: string }
  /** The seats whose members are connected. */
  | { readonly type: 'presence'; readonly seats: readonly number[] }
  | { readonly type: 'pulse' }
  /** The last word. A connection that ends without it may be made again. */
  | { readonly type: 'closed'; readonly reason: string };
