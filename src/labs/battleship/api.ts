// The package's export `chalkstep/battleship`.
import type { BattleShipBot } from '../../../machines/battleship/classes/battleship-api.ts';
import { newBot } from './bots.ts';
import type { BotName } from './bots.ts';

export type { BotName };
export type {
  BattleShipApi,
  BattleShipBot,
} from '../../../machines/battleship/classes/battleship-api.ts';
export { BattleShip2 } from '../../../machines/battleship/classes/battleship2.ts';
export { GameFault } from '../../../machines/battleship/game-fault.ts';
export type { GameOptions } from '../../../machines/battleship/game-options.ts';
export type { Placement } from '../../../machines/battleship/placement.ts';
export { CellState } from '../../../machines/battleship/rules.ts';
export type { Point } from '../../../machines/battleship/rules.ts';

/** A built-in bot. The seed drives those that draw lots: `random`, `hunt` and `parity`. */
export function createBot(name: BotName | (string & {}), seed?: number): BattleShipBot {
  return newBot(name, seed);
}
