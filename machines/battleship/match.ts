import { copied } from '../kit/copied.ts';
import { lifeline } from '../kit/observe.ts';
import type { Participant } from '../kit/observe.ts';
import type { OpenCalls } from '../kit/open-calls.ts';
import { Vector } from '../kit/vector.ts';
import { BattleShip2 } from './classes/battleship2.ts';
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
  /** The very bot that a tournament plays, before its `initialize`. */
  readonly bot: Bot & Participant;
  readonly byHand: boolean;
  readonly showFleet: boolean;
}

/** The machine's context: the bot, the fleet, and the shots that have been fired at it. */
export interface Match extends MatchInput, OpenCalls {
  byHand: boolean;
  shots: Vector<Shot>;
  /** The game's count of sunk ships, when it was last asked. */
  sunk: number;
  /** What is known, for the board. A student's bot has no fields that could say. */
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
    calls: null,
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

export const copy = (match: Match): Match => ({ ...match, bot: copied(match.bot) });

/** In the lab the machine is `play`, so the game calls no bot. */
const NO_BOT = { initialize() {}, getAuthors: () => '', fireShot() {} };

/** The game as the shots have left it. Its fields are closed, even to a copy, so that no bot can peek. */
export function gameOf({ fleet, shots }: Match): BattleShip2 & Participant {
  const game = new BattleShip2(NO_BOT, { fleet });
  for (const { target } of shots.toArray()) game.shoot(target);
  return Object.assign(game, { [lifeline]: 'battleship:BattleShip2' });
}

export function lastShot({ shots }: Match): Shot | undefined {
  return shots.get(shots.length - 1);
}

export function resultOf({ shots, sunk }: Match): { shots: number; sunk: number } {
  return { shots: shots.length, sunk };
}
