import { InputError, placeOf } from '../../../../machines/kit/input-error.ts';
import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import { Game } from '../../../../machines/sokoban/classes/game.ts';
import type { Level } from '../../../../machines/sokoban/classes/level.ts';
import { Player } from '../../../../machines/sokoban/classes/player.ts';
import { isSolved, newReplica, playerOf } from '../../../../machines/sokoban/replica.ts';
import type { Replica } from '../../../../machines/sokoban/replica.ts';
import { HOST, towards, WAYS } from '../../../../machines/sokoban/request.ts';
import type { Request } from '../../../../machines/sokoban/request.ts';
import { expand } from './expand.ts';

export const MAX_MOVES = 10 * 1024 * 1024;

const WAY_OF = new Map(WAYS.map((way) => [way.charAt(0), way]));

/** LURD notation written out in small letters: case is unreliable, and the board says what pushes. */
export function expandMoves(text: string, limit = MAX_MOVES): string {
  const stranger = /[^lurd\d(){}*\s]/iu.exec(text);
  if (stranger?.[0] === '[')
    throw new InputError('these moves are for reverse mode', 'use a forward solution');
  if (stranger) {
    const { line, column = 1 } = placeOf(text, stranger.index);
    const where = `${line > 1 ? `line ${line}, ` : ''}character ${column}`;
    const mend = 'use l, u, r and d, with counts and groups as in 2(3rU)';
    throw new InputError(`${quoted(stranger[0])} (${where}) is not a move`, mend);
  }
  const whole = expand(text.toLowerCase().replace(/[\s*]/g, ''), limit, () => undefined);
  if (whole !== undefined) return whole;
  throw new InputError('the moves expand to more than 10 MB', 'use smaller counts');
}

/**
 * Plays expanded moves by the rules, telling `heard` of each until it returns `false`. A blocked
 * move changes nothing. `{rrd}` hands over to the robot two to the right and one down.
 */
export function playMoves(
  level: Level,
  moves: string,
  heard?: (request: Request, solves: boolean) => boolean,
): Replica {
  const replica = { ...newReplica(level), present: [HOST] };
  const game = new Game(replica);
  let player = HOST;
  let pointer: Square | undefined;
  for (const letter of moves) {
    const way = WAY_OF.get(letter);
    if (way && pointer) pointer = towards(pointer, way);
    else if (way) {
      const wasSolved = isSolved(replica);
      if (game.check(player, way) === 'ok') game.move(player, way);
      forgetHistory(replica, player);
      if (heard?.({ player, action: way }, isSolved(replica) && !wasSolved) === false) break;
    } else if ((letter === '{') === (pointer !== undefined)) throw unpaired();
    else if (pointer) [player, pointer] = [robotAt(replica, pointer), undefined];
    else pointer = playerOf(replica, player).position;
  }
  if (pointer) throw unpaired();
  return replica;
}

const unpaired = (): InputError =>
  new InputError('the braces do not pair up', 'write a change of robot as in {rrd}');

/** A replay never undoes, and ten million entries would fill the memory. */
function forgetHistory(replica: Replica, player: number): void {
  const { position, moves, pushes } = playerOf(replica, player);
  if (moves % 4096 === 0)
    replica.players = replica.players.with(player - 1, new Player(position, moves, pushes));
}

function robotAt({ players }: Replica, square: Square): number {
  const index = players.findIndex(({ position }) => sameSquare(position, square));
  if (index >= 0) return index + 1;
  const mend = 'the letters in { } lead from one robot to the next';
  throw new InputError(`there is no robot at ${squareName(square)}`, mend);
}
