import { quietly, say } from '../kit/notebook.ts';
import { asCall, closeFragment, openFragment } from '../kit/observe.ts';
import { enter, returnFrom } from '../kit/open-calls.ts';
import { withCommas } from '../kit/words.ts';
import { ConsoleController } from './classes/console-controller.ts';
import { timeOf } from './game.ts';
import type { Game } from './game.ts';
import { lineUp, partyOf } from './line-up.ts';
import type { PartyNumber } from './roster.ts';
import { printLine } from './system.ts';

// The body of ConsoleController.gameLoop, one step at a time.

export function startGame(game: Game): void {
  enter(game, game.controller, 'ConsoleController', game.battle, game.view);
  say('create', 'Make the controller. It links the battle and the view, and starts the loop.');
  game.controller = new ConsoleController(game.battle, game.view);
  enter(game, game.controller, 'gameLoop');
  say('gameLoop', 'The game loop starts.');
  game.view.printState();
}

export function advanceTime(
  game: Game,
  movers = lineUp(game.battle).filter((fighter) => fighter.isAlive()),
): void {
  const time = timeOf(game) + 1;
  const nextMove = Math.min(...movers.map((fighter) => fighter.sheet.timeOfMove));
  if (time < nextMove && time > game.idleUntil) {
    game.idleUntil = nextMove - 1;
    const ticks = time === game.idleUntil ? `tick ${time}` : `ticks ${time} to ${game.idleUntil}`;
    openFragment('loop', `idle ${ticks}`);
  }
  game.battle.setCurrentTime(time);
  say('tick', `Both parties are alive. After a pause, the time is ${withCommas(time)}.`);
}

export function executeNextEvent(game: Game): void {
  const time = timeOf(game);
  if (time > game.idleUntil && !game.event) openFragment('loop', `tick ${time}: events are ready`);
  enter(game, game.battle, 'executeNextEvent', time, game.controller);
  say('drain', `Is ${game.event ? 'another' : 'an'} event ready at time ${withCommas(time)}?`);
  game.event = game.target = undefined;
  game.asking = 1;
}

export function printState(game: Game): void {
  const time = timeOf(game);
  // The first print shows the calls inside. Every later one would only repeat them.
  asCall(game.view, 'printState', [], () => quietly(() => game.view.printState()));
  if (time === game.idleUntil) closeFragment();
  const news = time <= game.idleUntil ? 'Nobody moved in' : 'That ends';
  say('print', `${news} tick ${withCommas(time)}: print the state.`);
}

export function declareWinner(game: Game, winner: PartyNumber): void {
  const loser = winner === 1 ? 2 : 1;
  partyOf(game.battle, loser).isAlive();
  endLoop(game, winner, `Party ${loser}`);
}

export function endLoop(game: Game, winner: PartyNumber, dead: string): void {
  game.winner = winner;
  printLine(game, `Party ${winner} wins.`);
  returnFrom(game, 'ConsoleController');
  say(
    'alive',
    `${dead} is dead, so the loop ends. Party ${winner} wins at time ${withCommas(timeOf(game))}.`,
  );
}
