import type { Square } from '../../../../machines/kit/square.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';

/** What a tester sees on one screen. */
export interface Sight {
  readonly isOpen: boolean;
  /** Player1's first. The crates keep their order from one sight to the next. */
  readonly robots: readonly Square[];
  readonly crates: readonly Square[];
  readonly moves: number;
  readonly pushes: number;
  readonly undoable: number;
  readonly notice: string;
}

/**
 * The computers of a test case, as a tester uses them. The steps know nothing else, so the same
 * steps drive a run and, in the browser tests, real pages.
 */
export interface Desk {
  open(level: string): void | Promise<void>;
  press(player: number, action: Action | 'join'): void | Promise<void>;
  /** A screen as it is, and as it was before the presses that came since the last look. */
  look(player: number): Seen | Promise<Seen>;
}

export interface Seen {
  readonly before: Sight;
  readonly now: Sight;
}
