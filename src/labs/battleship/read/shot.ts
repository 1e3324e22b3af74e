import type { MatchEvent } from '../../../../machines/battleship/machine.ts';
import { isOnBoard, pointName } from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { quoted } from '../../../../machines/kit/words.ts';

const WORDS = new Map<string, MatchEvent>([
  ['bot', { type: 'BOT' }],
  ['auto', { type: 'AUTO' }],
  ['board', { type: 'BOARD' }],
]);
const SHOT =
  /^(?:shoot|fire)? ?(?:at )?[([]? ?(?:x ?[=:]? ?)?(-?\d+)(?: ?[,;] ?| )(?:y ?[=:]? ?)?(-?\d+) ?[)\]]?$/;

/** Reads `3,4`, `shoot 3 4` or `(x 3, y 4)`, always x first, or one of the words. */
export function readShot(line: string): MatchEvent {
  const text = line.trim().toLowerCase().replace(/\s+/g, ' ');
  const word = WORDS.get(text);
  if (word) return word;
  const match = SHOT.exec(text);
  if (!match)
    throw new InputError(
      `${quoted(line)} is not a shot`,
      'send x,y as in 3,4, or bot, auto or board',
    );
  const target = { x: Number(match[1]), y: Number(match[2]) };
  if (isOnBoard(target)) return { type: 'SHOOT', target };
  throw new InputError(`${pointName(target)} is off the board`, 'keep x and y from 0 to 14');
}

export function shotLine({ x, y }: Point): string {
  return `${x},${y}`;
}
