import { Vector } from '../kit/vector.ts';
import type { BotName } from './bots.ts';
import type { Bot } from './classes/bot.ts';
import type { Outlook } from './outlook.ts';
import type { Fleet, Placement } from './placement.ts';
import { ALL_SQUARES, SHIP_SIZES } from './rules.ts';
import type { Point } from './rules.ts';

/** Twice the squares of the board: a game that needs more is going round in circles. */
export const SHOT_LIMIT = 450;

export interface Shot {
  readonly target: Point;
  readonly hit: boolean;
  readonly byHand: boolean;
  readonly repeated: boolean;
  /** The ship that the bot took this shot to have sunk. */
  readonly wreck?: Placement;
}

export interface MatchInput {
  readonly fleet: Fleet;
  readonly botName: BotName;
  readonly botSeed: number;
  /** Puts a classic bug into a new bot. */
  readonly spoil?: (bot: Bot) => void;
  readonly byHand: boolean;
  readonly showFleet: boolean;
}

/** The machine's context. The bot and the game are not in it: table.ts rebuilds them from `shots`. */
export interface Match extends MatchInput {
  byHand: boolean;
  shots: Vector<Shot>;
  /** The game's count of sunk ships, when it was last asked. */
  sunk: number;
  /** What the bot knows. */
  wrecks: readonly Placement[];
  afloat: readonly number[];
  wounded: readonly number[];
  open: readonly boolean[];
  outlook: Outlook | undefined;
  /** The square that the bot has chosen and nobody has yet shot at. */
  aim: Point | undefined;
  /** The square that this step is about. */
  looking: Point | undefined;
  /** What a terminal has printed. */
  transcript: Vector<string>;
}

export function newMatch(input: MatchInput): Match {
  return {
    ...input,
    shots: Vector.EMPTY,
    sunk: 0,
    wrecks: [],
    afloat: SHIP_SIZES,
    wounded: [],
    open: ALL_SQUARES.map(() => true),
    outlook: undefined,
    aim: undefined,
    looking: undefined,
    transcript: Vector.EMPTY,
  };
}

export function lastShot({ shots }: Match): Shot | undefined {
  return shots.get(shots.length - 1);
}

export function resultOf({ shots, sunk }: Match): { shots: number; sunk: number } {
  return { shots: shots.length, sunk };
}
