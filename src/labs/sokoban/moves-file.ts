import { InputError } from '../../../machines/kit/input-error.ts';
import { HOST } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { LabFile } from '../lab.ts';
import { compressed, writeLurd } from './write-lurd.ts';

/** The moves that stand, as plain LURD, or with their level and with counts and groups as .sok. */
export function movesText(session: Session, extension: string): string {
  const host = screenOf(session, HOST);
  const moves = writeLurd(host);
  if (moves === undefined) {
    const problem = 'LURD cannot say this game: a move depends on one that its player has undone';
    throw new InputError(problem, 'save the run instead');
  }
  if (extension === 'lurd') return `${moves}\n`;
  const board = host.level.board.map((row) => row || '-');
  const title = `Title: ${session.title.replace(/\s+/g, ' ')}`;
  const saved = moves ? ['', session.won ? 'Solution' : 'Saved game', compressed(moves)] : [];
  return [...board, title, ...saved, ''].join('\n');
}

export const movesFile: LabFile<Session> = {
  id: 'moves',
  title: 'Moves',
  extensions: ['lurd', 'sok'],
  make: ({ context }, extension) => Promise.resolve(movesText(context, extension)),
};
