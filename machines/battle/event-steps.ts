import { say } from '../kit/notebook.ts';
import { closeFragment } from '../kit/observe.ts';
import { enter, returnFrom } from '../kit/open-calls.ts';
import { withCommas } from '../kit/words.ts';
import type { Party } from './classes/party.ts';
import { askedParty, enemyParty, timeOf } from './game.ts';
import type { Game } from './game.ts';
import { livingIn } from './line-up.ts';
import { printLine } from './system.ts';

// The bodies of Battle.executeNextEvent and Party.getNextEvent, one step at a time.

export function getNextEvent(game: Game): void {
  enter(game, askedParty(game), 'getNextEvent', enemyParty(game), timeOf(game), game.controller);
  game.index = 0;
  say(`party${game.asking}`, `Ask party ${game.asking} for its next event.`);
}

export function turnToParty2(game: Game): void {
  returnFrom(game, 'getNextEvent', null);
  game.looking = undefined;
  game.asking = 2;
  const isPassedOver = hasReady(game, game.battle.getParty1());
  say('nobody', isPassedOver ? 'Party 1 gives no event.' : 'Nobody in party 1 is ready.');
}

export function returnFalse(game: Game): void {
  returnFrom(game, 'getNextEvent', null);
  returnFrom(game, 'executeNextEvent', false);
  if (timeOf(game) > game.idleUntil) closeFragment();
  game.looking = undefined;
  const isPassedOver = [askedParty(game), enemyParty(game)].some((party) => hasReady(game, party));
  const finding = isPassedOver ? 'Party 2 gives none' : 'Nobody in party 2 is ready';
  say('noEvent', `${finding} either: no event is left at time ${withCommas(timeOf(game))}.`);
}

export function execute(game: Game): void {
  const { event, view } = game;
  if (!event) throw new Error('There is no event: make one before executing it.');
  const [attacker, defender] = [event.getAttacker().badge.label, event.getDefender().badge.label];
  view.printEvent(event);
  say('execute', `The battle has an event to execute: ${attacker} attacks ${defender}.`);
  printLine(game, `    ${event.execute()}`);
  returnFrom(game, 'executeNextEvent', true);
  game.looking = undefined;
}

function hasReady(game: Game, party: Party): boolean {
  return livingIn(party).some(({ sheet }) => sheet.timeOfMove <= timeOf(game));
}
