import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { quoted, shortened } from '../kit/words.ts';
import { CommandResponse } from './classes/command-response.ts';
import { DungeonMaster } from './classes/dungeon-master.ts';
import { Description } from './description.ts';
import { DIRECTIONS } from './directions.ts';
import type { Game, Turn } from './game.ts';
import { the } from './names.ts';
import { sentences, suggestion } from './replies.ts';
import { roomOf } from './world.ts';

export function greet(game: Game): void {
  const greeting = new DungeonMaster(game).welcome();
  game.greeting = greeting.text;
  say(
    'welcome',
    `The dungeon master welcomes the player to ${the(roomOf(game.world, game.here))}.`,
  );
}

export function receive(game: Game, line: string): void {
  const master = new DungeonMaster(game);
  game.turn = { line };
  game.lines = game.lines.append(line);
  noteCall(master, 'handleTurn', line);
  say('read', `The player types ${quoted(line)}.`);
  noteCall(master.handler, 'processTurn', line);
  say('process', 'The dungeon master does not read the line: it hands it to the handler.');
}

export function parse(game: Game): void {
  const input = new DungeonMaster(game).handler.parser.parse(partOf(game, 'line'));
  fillIn(game, { input });
  const argument = input.name ? `the argument ${quoted(input.name)}` : 'no argument';
  const found = input.label ? `the label ${quoted(input.label)} and ${argument}` : 'no words';
  say('parse', `The parser finds ${found}.`);
}

export function lookUp(game: Game): void {
  const { label } = partOf(game, 'input');
  const command = new DungeonMaster(game).handler.lookUp(label);
  fillIn(game, { command });
  const found = command ? `the ${command.className} object` : 'nothing';
  say('lookUp', `Under ${quoted(label)}, the table has ${found}.`);
}

export function suggest(game: Game): void {
  const { label } = partOf(game, 'input');
  const words = [...game.commands.keys(), ...DIRECTIONS].filter((word) => word.length > 1);
  const hint = suggestion(label, words) || 'Type "help" for the commands.';
  const problem = label ? `I do not know the word ${quoted(label)}.` : 'Say what you want to do.';
  fillIn(game, { response: new CommandResponse(sentences(problem, hint)) });
  say('unknown', 'No command runs. The handler makes the response itself, with a hint.');
}

export function refuseTrade(game: Game): void {
  const { label } = partOf(game, 'input');
  fillIn(game, { response: new CommandResponse(`You can ${label} only in a shop.`) });
  say('noShop', 'That command needs a shop, and the state is exploring: it does not run.');
}

export function execute(game: Game): void {
  const command = partOf(game, 'command');
  say(command.id, `The handler calls execute, as on any Command. ${command.className} runs.`);
  fillIn(game, {
    response: command.execute(partOf(game, 'input'), new DungeonMaster(game).player),
  });
}

export function respond(game: Game): void {
  const response = partOf(game, 'response');
  noteReturn(response);
  const start = shortened(response.message.replace(/\s+/g, ' '), 70);
  say('respond', `The handler returns the CommandResponse: “${start}”`);
}

export function show(game: Game): void {
  answer(game);
  say('show', 'The dungeon master shows the message, and waits for the next line.');
}

export function sayGoodbye(game: Game): void {
  answer(game);
  game.ending = 'quit';
  say('finished', 'The response says finished, so the game is over.');
}

export function congratulate(game: Game): void {
  answer(game, game.world.goal?.message);
  game.ending = 'won';
  say('goal', 'The goal is reached: the player has won!');
}

function answer(game: Game, more = ''): void {
  const reply = new Description(partOf(game, 'response').message, more);
  game.replies = game.replies.append(reply.text);
  noteReturn(reply);
}

function fillIn(game: Game, parts: Partial<Turn>): void {
  game.turn = { line: partOf(game, 'line'), ...game.turn, ...parts };
}

function partOf<Part extends keyof Turn>({ turn }: Game, part: Part): NonNullable<Turn[Part]> {
  const value = turn?.[part];
  if (value !== undefined && value !== null) return value;
  throw new Error(`The turn has no ${part} yet: an earlier phase must supply it.`);
}
