import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { withCommas } from '../kit/words.ts';
import { passSentence, readyClause } from './captions.ts';
import { Event } from './classes/event.ts';
import type { Fighter } from './classes/fighter.ts';
import { askedFighter, enemyParty, timeOf } from './game.ts';
import type { Game } from './game.ts';
import { livingIn } from './line-up.ts';
import { noteStart } from './note-start.ts';
import { random } from './system.ts';

// The bodies of Fighter.makeEvent and ConsoleController.getCommand, one step at a time.

export function returnNull(game: Game, why = passSentence): void {
  const fighter = callMakeEvent(game);
  noteReturn(null);
  game.index += 1;
  say('notReady', why(fighter, timeOf(game), livingIn(enemyParty(game)).length > 0));
}

export function pickAtRandom(game: Game, targets = livingIn(enemyParty(game))): void {
  const fighter = callMakeEvent(game);
  const defender = anyOf(targets);
  game.target = defender.badge.label;
  const whom = `${game.target}${defender.isAlive() ? '' : ', who is dead'}`;
  say('pick', `${readyClause(fighter)}, and picks an enemy at random: ${whom}.`);
  const type = anyOf(fighter.getEventTypes());
  say('pickType', `${fighter.badge.label} picks a type of event: ${type}.`);
  returnEvent(game, defender, type);
}

export function showEventMenu(game: Game): void {
  const fighter = callMakeEvent(game);
  const { label } = fighter.badge;
  say('playable', `${readyClause(fighter)}, and is playable.`);
  noteCall(game.controller, 'getCommand', fighter);
  say('command', `${label} asks the controller for the user's command.`);
  game.view.printEventTypeMenu(fighter);
  game.menu = 'event';
  say('command', `The loop waits for you. What does ${label} do?`);
}

export function showEnemyMenu(game: Game, command: string): void {
  game.menu = undefined;
  game.command = command;
  noteReturn(command);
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
  noteCall(fighter, 'makeEvent', enemyParty(game), timeOf(game), game.controller);
  game.looking = fighter.badge.place;
  return fighter;
}

function returnEvent(game: Game, defender: Fighter, type: string): void {
  const fighter = askedFighter(game);
  const event = new Event(fighter, defender, type);
  noteStart(event, 'Event', fighter.badge.label, defender.badge.label, JSON.stringify(type));
  noteReturn();
  game.event = event;
  fighter.scheduleMove(timeOf(game));
  // Both makeEvent and getNextEvent return it.
  noteReturn(event);
  noteReturn(event);
  const next = withCommas(fighter.sheet.timeOfMove);
  say(
    'made',
    `${fighter.badge.label} makes an event against ${defender.badge.label}, and will move again at time ${next}.`,
  );
}

function anyOf<Item>(items: readonly Item[]): Item {
  return items[random(items.length)] as Item;
}
