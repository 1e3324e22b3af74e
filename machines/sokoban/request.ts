import { InputError } from '../kit/input-error.ts';
import { neighbour } from '../kit/square.ts';
import type { Square } from '../kit/square.ts';
import { counted, listed, quoted } from '../kit/words.ts';

export const WAYS = ['up', 'down', 'left', 'right'] as const;
/** `restart` both asks for a restart and agrees to one. */
const ACTIONS = [...WAYS, 'undo', 'redo', 'restart', 'decline', 'exit'] as const;

export type Way = (typeof WAYS)[number];
export type Action = (typeof ACTIONS)[number];

/** What a player asks of the host. Players count from 1. */
export interface Request {
  readonly player: number;
  readonly action: Action;
}

export const HOST = 1;

const COMPASS = { up: 'N', down: 'S', left: 'W', right: 'E' } as const;
const SYNONYMS = new Map<string, Action | 'join'>([
  ...ACTIONS.map((action) => [action, action] as const),
  ...WAYS.map((way) => [way.charAt(0), way] as const),
  ['host', 'join'],
  ['join', 'join'],
  ['agree', 'restart'],
  ['quit', 'exit'],
]);

export function isWay(word: string): word is Way {
  return Object.hasOwn(COMPASS, word);
}

export function towards(square: Square, way: Way, distance = 1): Square {
  return neighbour(square, COMPASS[way], distance);
}

export function nameOf(player: number): string {
  return `Player${player}`;
}

export function parseAction(word: string): Action | 'join' {
  const action = SYNONYMS.get(word.toLowerCase());
  if (action) return action;
  throw new InputError(
    `there is no action ${quoted(word)}`,
    `use ${listed([...ACTIONS, 'host', 'join'], 'or')}`,
  );
}

export function checkPlayer(player: number, players: number): void {
  if (player >= 1 && player <= players) return;
  throw new InputError(
    `there is no ${nameOf(player)}: the level has ${counted(players, 'robot')}`,
    'name one of its players, who count from 1',
  );
}

/** Reads `2 undo` or `Player2 undo`. A line with no number is the host's. */
export function parseLine(
  line: string,
  players: number,
): { player: number; action: Action | 'join' } {
  const [, number = HOST, word = ''] =
    /^(?:(?:player ?|p)?(\d+)[\s:]*)?(.*)$/is.exec(line.trim()) ?? [];
  const player = Number(number);
  checkPlayer(player, players);
  if (word.toLowerCase() === 'host' && player !== HOST)
    throw new InputError('only Player1 hosts', `send "${player} join"`);
  return { player, action: parseAction(word) };
}
