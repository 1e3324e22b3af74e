import { say } from '../kit/notebook.ts';
import { asCall } from '../kit/observe.ts';
import { enter, returnFrom } from '../kit/open-calls.ts';
import { nextInt } from '../kit/random.ts';
import { withCommas } from '../kit/words.ts';
import { passSentence, readyClause } from './captions.ts';
import { Event } from './classes/event.ts';
import type { Fighter } from './classes/fighter.ts';
import { askedFighter, enemyParty, timeOf } from './game.ts';
import type { Game } from './game.ts';
import { livingIn } from './line-up.ts';

// The bodies of Fighter.makeEvent and ConsoleController.getCommand, one step at a time.

export function returnNull(game: Game, why = passSentence): void {
  const fighter = callMakeEvent(game);
  returnFrom(game, 'makeEvent', null);
  game.index += 1;
  say('notReady', why(fighter, timeOf(game), livingIn(enemyParty(game)).length > 0));
}

export function pickAtRandom(game: Game, targets = livingIn(enemyParty(game))): void {
  const fighter = callMakeEvent(game);
  const defender = anyOf(targets, game);
  game.target = defender.badge.label;
  const whom = `${game.target}${defender.isAlive() ? '' : ', who is dead'}`;
  say('pick', `${readyClause(fighter)}, and picks an enemy at random: ${whom}.`);
  const type = anyOf(fighter.getEventTypes(), game);
  say('pickType', `${fighter.badge.label} picks a type of event: ${type}.`);
  returnEvent(game, defender, type);
}

export function showEventMenu(game: Game): void {
  const fighter = callMakeEvent(game);
  const { label } = fighter.badge;
  say('playable', `${readyClause(fighter)}, and is playable.`);
  enter(game, game.controller, 'getCommand', fighter);
  say('command', `${label} asks the controller for the user's command.`);
  game.view.printEventTypeMenu(fighter);
  game.menu = 'event';
  say('command', `The loop waits for you. What does ${label} do?`);
}

export function showEnemyMenu(game: Game, command: string): void {
  game.menu = undefined;
  game.command = command;
  returnFrom(game, 'getCommand', command);
  say('command', `You chose ${command}.`);
  game.view.printEnemySelectMenu(enemyParty(game));
  game.menu = 'enemy';
  say(
    'target',
    `The loop waits for you. Which enemy does ${askedFighter(game).badge.label} attack?`,
  );
}

export function takeEnemy(game: Game, index: number): void {
  const type = game.command ?? '';
  game.menu = game.command = undefined;
  const defender = enemyParty(game).getFighter(index);
  game.target = defender.badge.label;
  returnEvent(game, defender, type);
}

function callMakeEvent(game: Game): Fighter {
  const fighter = askedFighter(game);
  enter(game, fighter, 'makeEvent', enemyParty(game), timeOf(game), game.controller);
  game.looking = fighter.badge.place;
  return fighter;
}

function returnEvent(game: Game, defender: Fighter, type: string): void {
  const fighter = askedFighter(game);
  const event = new Event(fighter, defender, type);
  asCall(event, 'Event', [fighter, defender, type], () => void (game.event = event));
  fighter.scheduleMove(timeOf(game));
  returnFrom(game, 'getNextEvent', event);
  const next = withCommas(fighter.sheet.timeOfMove);
  say(
    'made',
    `${fighter.badge.label} makes an event against ${defender.badge.label}, and will move again at time ${next}.`,
  );
}

function anyOf<Item>(items: readonly Item[], game: Game): Item {
  return items[nextInt(game, items.length)] as Item;
}
