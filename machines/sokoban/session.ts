import type { Square } from '../kit/square.ts';
import { Vector } from '../kit/vector.ts';
import type { Level } from './classes/level.ts';
import type { Refusal } from './refusals.ts';
import { newReplica } from './replica.ts';
import type { Replica } from './replica.ts';
import { HOST } from './request.ts';
import type { Request } from './request.ts';

/** One player's computer: its replica, and what its window shows besides. */
export interface Screen extends Replica {
  window: 'lobby' | 'open' | 'closed';
  notice: string;
}

/** The machine's context. */
export interface Session {
  readonly title: string;
  /** Player1's first. The host's replica is the one that decides. */
  readonly screens: readonly Screen[];
  /** The latest request, and why it was refused if it was. */
  request: Request | undefined;
  refusal: Refusal | undefined;
  /** The clients that have yet to hear of the latest change. */
  behind: readonly number[];
  /** Whether the latest request put the last crate on a goal. */
  won: boolean;
  /** The player whose computer acts in this step. */
  active: number;
  refused: Vector<string>;
  log: Vector<{ readonly text: string; readonly square?: Square }>;
}

export interface Setup {
  readonly title: string;
  readonly level: Level;
}

export function newSession({ title, level }: Setup): Session {
  const replica = newReplica(level);
  return {
    title,
    screens: level.robots.map(() => ({ ...replica, window: 'lobby', notice: '' })),
    request: undefined,
    refusal: undefined,
    behind: [],
    won: false,
    active: HOST,
    refused: Vector.EMPTY,
    log: Vector.EMPTY,
  };
}

export function copySession(session: Session): Session {
  return { ...session, screens: session.screens.map((screen) => ({ ...screen })) };
}

export function screenOf({ screens }: Session, player: number): Screen {
  const screen = screens[player - 1];
  if (!screen) throw new Error(`There is no screen ${player}: check a line before it is sent.`);
  return screen;
}

export function requestOf({ request }: Session): Request {
  if (!request) throw new Error('No request has been made: only a press leads to this state.');
  return request;
}
