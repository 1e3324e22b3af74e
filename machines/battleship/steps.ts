import { say } from '../kit/notebook.ts';
import { lifeline, noteCall, noteReturn, sentBy } from '../kit/observe.ts';
import { counted, listed } from '../kit/words.ts';
import { numberedSea } from './drawing.ts';
import { lastShot, SHOT_LIMIT } from './match.ts';
import type { Match } from './match.ts';
import { ALL_SQUARES, pointName, SHIP_SIZES, squareOf } from './rules.ts';
import type { Point } from './rules.ts';
import { called, moveOn, tableOf } from './table.ts';

/** A table at the empty history is made for this step alone, so initializing it again is harmless. */
export function startGame(draft: Match): void {
  const { game, bot } = tableOf(draft);
  noteCall(game, 'play');
  say('play', 'The game calls the bot, one shot at a time, until all six ships are sunk.');
  called(bot, 'initialize', game);
  const marked = ALL_SQUARES.filter((square) => !bot.isOpen(square)).length;
  const map = marked > 0 ? `${counted(marked, 'square')} marked as misses` : 'an empty map';
  say('initialize', `The bot starts with ${map}. It knows only the lengths of the ships.`);
}

export function aim(draft: Match): void {
  const { bot } = tableOf(draft);
  const target = bot.chooseTarget();
  const outlook = bot.explain(target);
  const isHunting = draft.wounded.length === 0;
  if (!draft.byHand) {
    noteCall(bot, 'fireShot');
    Object.assign(draft, { outlook, looking: undefined });
    const task = isHunting
      ? 'no ship is wounded, so hunt for one'
      : 'a ship is hit and still afloat';
    say('fireShot', `Shot ${draft.shots.length + 1}: ${task}.`);
  }
  draft.looking = draft.aim = called(bot, 'chooseTarget');
  draft.outlook = outlook;
  const reason = bot.isOpen(squareOf(target))
    ? outlook.reason
    : 'its map has no square left to try';
  const verb = draft.byHand ? 'The bot would aim' : 'Aim';
  say(isHunting ? 'hunt' : 'target', `${verb} at ${pointName(target)}: ${reason}.`);
}

export function askForShot(draft: Match): void {
  const advice = draft.aim ? ` The bot would aim at ${pointName(draft.aim)}.` : '';
  const sentence = `Your shot, number ${draft.shots.length + 1}.${advice}`;
  // The page comes to rest on this step, so it repeats how the last shot went.
  say('shoot', `${outcome(draft)}${sentence}`);
  print(
    draft,
    draft.shots.length === 0 ? `${sentence} Send x,y, or bot, auto or board.` : sentence,
  );
}

/** Fires at the square that the user chose, or else at the bot's. */
export function fire(draft: Match, chosen?: Point): void {
  const table = tableOf(draft);
  const { game, bot } = table;
  const target = chosen ?? bot.chooseTarget();
  const shoot = (): boolean => called(game, 'shoot', target);
  const hit = draft.byHand ? sentBy(chosen ? 'You' : bot[lifeline], 'call', shoot) : shoot();
  const repeated = draft.shots.toArray().some((shot) => squareOf(shot.target) === squareOf(target));
  bot.mark(target, hit);
  moveOn(draft, table, draft.shots.append({ target, hit, repeated, byHand: chosen !== undefined }));
  Object.assign(draft, { aim: undefined, looking: target });
  const answer = `${hit ? 'a hit' : 'a miss'}${repeated ? ' again, and it still counts' : ''}`;
  const sentence = `Shot ${draft.shots.length} at ${pointName(target)} is ${answer}.`;
  say('shoot', `${sentence}${chosen ? verdict(draft, chosen) : ''}`);
  print(draft, sentence);

  if (hit) {
    const before = draft.sunk;
    draft.sunk = called(game, 'numberOfShipsSunk');
    const news =
      draft.sunk > before
        ? `has gone up to ${draft.sunk}: a ship has sunk`
        : `is still ${before}: nothing has sunk`;
    say('count', `The number of ships sunk ${news}.`);
  }
  if (draft.sunk === draft.wrecks.length) endTurn(draft);
}

export function inferWreck(draft: Match): void {
  const table = tableOf(draft);
  const shot = lastShot(draft);
  if (!shot) throw new Error('Only a shot can sink a ship.');
  const wreck = called(table.bot, 'markSunk', shot.target);
  moveOn(draft, table, draft.shots.with(draft.shots.length - 1, { ...shot, wreck }));
  Object.assign(draft, { wrecks: [...draft.wrecks, wreck], outlook: undefined });
  endTurn(draft);
  const isTallyRight = draft.afloat.length + draft.sunk === SHIP_SIZES.length;
  const tally = isTallyRight ? 'Afloat' : 'The bot still counts as afloat';
  const left = draft.afloat.length > 0 ? ` ${tally}: ${listed(draft.afloat.map(String))}.` : '';
  say(
    'markSunk',
    `Ships never touch, so this run of ${wreck.length} hits is the whole ship.${left}`,
  );
  print(draft, `The ${wreck.length}-ship sinks.${left}`);
}

export function finish(draft: Match): void {
  called(tableOf(draft).game, 'allSunk');
  noteReturn(draft.shots.length);
  Object.assign(draft, { outlook: undefined, looking: undefined });
  say('allSunk', summary(draft));
}

/** The bot takes this shot, and all the rest. */
export function handOver(draft: Match): void {
  draft.byHand = false;
  noteCall(tableOf(draft).bot, 'fireShot');
  say('fireShot', 'The bot plays on from here.');
  fire(draft);
}

export function printBoard(draft: Match): void {
  for (const line of numberedSea(draft)) print(draft, line);
  say('shoot', `Your shot, number ${draft.shots.length + 1}.`);
}

export function summary({ sunk, shots }: Match): string {
  const taken = counted(shots.length, 'shot');
  if (sunk === SHIP_SIZES.length) return `All six ships are sunk, in ${taken}.`;
  if (shots.length < SHOT_LIMIT) return `${sunk} of 6 ships sunk, after ${taken}.`;
  return `Fault: the game never finishes. ${taken} have sunk only ${sunk} of 6 ships.`;
}

function outcome(match: Match): string {
  const shot = lastShot(match);
  if (!shot) return '';
  const sinking = shot.wreck ? `, and sank the ${shot.wreck.length}-ship` : '';
  const answer = `${shot.hit ? 'a hit' : 'a miss'}${shot.repeated ? ' again' : sinking}`;
  return `${pointName(shot.target)} was ${answer}. `;
}

/** How the user's square compares with the bot's, on the heat map. */
function verdict({ outlook }: Match, chosen: Point): string {
  if (!outlook?.unit) return '';
  const [yours, hottest] = [outlook.heat[squareOf(chosen)] ?? 0, Math.max(...outlook.heat)];
  return ` Its heat was ${Math.round(yours)}, and the hottest square's ${Math.round(hottest)}.`;
}

function endTurn(draft: Match): void {
  if (!draft.byHand) noteReturn();
}

function print(draft: Match, line: string): void {
  draft.transcript = draft.transcript.append(line);
}
