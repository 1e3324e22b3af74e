// This file runs inside QuickJS. The fleet stays outside, and `host` tells only what a shot did.
import type {
  BattleShipApi,
  BattleShipBot,
} from '../../../machines/battleship/classes/battleship-api.ts';
import type { Tasks } from '../../sandbox/guest/main.ts';

export interface Setup {
  readonly random: number;
  readonly sizes: readonly number[];
}

const CellState = Object.freeze({ Empty: 'Empty', Hit: 'Hit', Miss: 'Miss' });
/** The assignment's Java has one. */
class Point {
  x: number;
  y: number;
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
}
const MOST_TURNS = 10_000;

export const tasks: Tasks = ({ recorder, host, load, reseed }) => {
  let bot: BattleShipBot;
  return {
    make(isRecording: boolean) {
      recorder.isRecording = isRecording;
      Object.assign(globalThis, { CellState, Point });
      const { exported } = load({ 'chalkstep/battleship': { CellState, Point } });
      const Bot = [exported, ...Object.values(exported as Record<string, unknown>)].find(
        (one: unknown) =>
          typeof one === 'function' &&
          !!one.prototype &&
          (one === exported || 'fireShot' in one.prototype),
      ) as (new () => BattleShipBot) | undefined;
      if (!Bot)
        return recorder.stack.stop(
          "the code exports no bot's class",
          'write export default class MyBot { … }',
        );
      bot = new Bot();
      const missing = (['initialize', 'fireShot'] as const).find(
        (name) => typeof bot[name] !== 'function',
      );
      if (missing)
        recorder.stack.stop(
          `the bot has no method ${missing}`,
          'a BattleShipBot has initialize, getAuthors and fireShot',
        );
      return typeof bot.getAuthors === 'function' ? String(bot.getAuthors()).slice(0, 200) : '';
    },
    play({ random, sizes }: Setup) {
      let [sunk, shots] = [0, 0];
      const told = <Answer>(name: string, answer: Answer): Answer => (
        recorder.ask(name, answer),
        answer
      );
      const game: BattleShipApi = {
        shoot(shot) {
          if (typeof shot?.x !== 'number' || typeof shot.y !== 'number')
            throw new TypeError('shoot takes one point, as in shoot({ x: 3, y: 4 })');
          const answer = host('shoot', shot.x, shot.y) as number;
          if (answer < 0) throw new RangeError('the shot was refused');
          recorder.use('shoot', shot.x, shot.y);
          shots += 1;
          sunk = answer >> 1;
          return (answer & 1) === 1;
        },
        numberOfShipsSunk: () => told('numberOfShipsSunk', sunk),
        allSunk: () => told('allSunk', sunk === sizes.length),
        totalShotsTaken: () => told('totalShotsTaken', shots),
        getShipSizes: () => told('getShipSizes', [...sizes]),
      };
      reseed(random);
      bot.initialize(game);
      for (let turn = 0; sunk < sizes.length && turn < MOST_TURNS; turn += 1) bot.fireShot();
    },
  };
};
