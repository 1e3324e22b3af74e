import { say } from '../kit/notebook.ts';
import { asCall, lifeline, sentBy } from '../kit/observe.ts';
import { enter, returnFrom } from '../kit/open-calls.ts';
import { counted, listed } from '../kit/words.ts';
import { numberedSea } from './drawing.ts';
import { gameOf, lastShot, SHOT_LIMIT } from './match.ts';
import type { Match } from './match.ts';
import { ALL_SQUARES, pointName, SHIP_SIZES, squareOf } from './rules.ts';
import type { Point } from './rules.ts';

// The classes are not wrapped by `observe`, which would slow each of a tournament's million shots.

export function startGame(draft: Match): void {
  const [{ bot }, game] = [draft, gameOf(draft)];
  enter(draft, game, 'play');
  say('play', 'The game calls the bot, one shot at a time, until all six ships are sunk.');
  asCall(bot, 'initialize', [game], () => bot.initialize(game));
  const marked = ALL_SQUARES.filter((square) => !bot.isOpen(square)).length;
  const map = marked > 0 ? `${counted(marked, 'square')} marked as misses` : 'an empty map';
  say('initialize', `The bot starts with ${map}. It knows only the lengths of the ships.`);
}

export const hunt = (draft: Match): void =>
  aim(draft, 'hunt', 'no ship is wounded, so hunt for one');

export const target = (draft: Match): void =>
  aim(draft, 'target', 'a ship is hit and still afloat');

function aim(draft: Match, line: string, task: string): void {
  const { bot } = draft;
  const square = bot.chooseTarget();
  const outlook = bot.explain(square);
  if (!draft.byHand) {
    enter(draft, bot, 'fireShot');
    Object.assign(draft, { outlook, looking: undefined });
    say('fireShot', `Shot ${draft.shots.length + 1}: ${task}.`);
  }
  draft.looking = draft.aim = asCall(bot, 'chooseTarget', [], () => square);
  draft.outlook = outlook;
  const isOpen = bot.isOpen(squareOf(square));
  const reason = isOpen ? outlook.reason : 'its map has no square left to try';
  say(line, `${draft.byHand ? 'The bot would aim' : 'Aim'} at ${pointName(square)}: ${reason}.`);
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
  const [{ bot }, game] = [draft, gameOf(draft)];
  const target = chosen ?? bot.chooseTarget();
  const shoot = (): boolean => asCall(game, 'shoot', [target], () => game.shoot(target));
  const hit = draft.byHand ? sentBy(chosen ? 'You' : bot[lifeline], 'call', shoot) : shoot();
  const repeated = draft.shots.toArray().some((shot) => squareOf(shot.target) === squareOf(target));
  bot.mark(target, hit);
  draft.shots = draft.shots.append({ target, hit, repeated, byHand: chosen !== undefined });
  Object.assign(draft, knownTo(draft), { aim: undefined, looking: target });
  const answer = `${hit ? 'a hit' : 'a miss'}${repeated ? ' again, and it still counts' : ''}`;
  const sentence = `Shot ${draft.shots.length} at ${pointName(target)} is ${answer}.`;
  say('shoot', `${sentence}${chosen ? verdict(draft, chosen) : ''}`);
  print(draft, sentence);
}

export function countSunk(draft: Match): void {
  const [before, game] = [draft.sunk, gameOf(draft)];
  draft.sunk = asCall(game, 'numberOfShipsSunk', [], () => game.numberOfShipsSunk());
  const news =
    draft.sunk > before
      ? `has gone up to ${draft.sunk}: a ship has sunk`
      : `is still ${before}: nothing has sunk`;
  say('count', `The number of ships sunk ${news}.`);
}

export function inferWreck(draft: Match): void {
  const [{ bot }, shot] = [draft, lastShot(draft)];
  if (!shot) throw new Error('Only a shot can sink a ship.');
  const wreck = asCall(bot, 'markSunk', [shot.target], () => bot.markSunk(shot.target));
  draft.shots = draft.shots.with(draft.shots.length - 1, { ...shot, wreck });
  Object.assign(draft, knownTo(draft), { wrecks: [...draft.wrecks, wreck], outlook: undefined });
  const isTallyRight = draft.afloat.length + draft.sunk === SHIP_SIZES.length;
  const tally = isTallyRight ? 'Afloat' : 'The bot still counts as afloat';
  const left = draft.afloat.length > 0 ? ` ${tally}: ${listed(draft.afloat.map(String))}.` : '';
  say(
    'markSunk',
    `Ships never touch, so this run of ${wreck.length} hits is the whole ship.${left}`,
  );
  print(draft, `The ${wreck.length}-ship sinks.${left}`);
}

export function endTurn(draft: Match): void {
  if (!draft.byHand) returnFrom(draft, 'fireShot');
}

export function finish(draft: Match): void {
  const game = gameOf(draft);
  asCall(game, 'allSunk', [], () => game.allSunk());
  returnFrom(draft, 'play', draft.shots.length);
  Object.assign(draft, { outlook: undefined, looking: undefined });
  say('allSunk', summary(draft));
}

/** The bot takes this shot, and all the rest. */
export function handOver(draft: Match): void {
  draft.byHand = false;
  enter(draft, draft.bot, 'fireShot');
  say('fireShot', 'The bot plays on from here.');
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

function knownTo({ bot }: Match): Pick<Match, 'afloat' | 'wounded' | 'open'> {
  const open = ALL_SQUARES.map((square) => bot.isOpen(square));
  return { afloat: [...bot.afloat], wounded: [...bot.wounded], open };
}

function print(draft: Match, line: string): void {
  draft.transcript = draft.transcript.append(line);
}
