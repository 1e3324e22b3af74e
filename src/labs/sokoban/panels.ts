import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { shortened } from '../../../machines/kit/words.ts';
import { drawnBoard } from '../../../machines/sokoban/drawing.ts';
import { isSolved } from '../../../machines/sokoban/replica.ts';
import { HOST, nameOf } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { TextList } from '../lab.ts';
import { compressed, writeLurd } from './write-lurd.ts';

interface SokobanResult {
  readonly title: string;
  readonly solved: boolean;
  readonly players: readonly { position: Square; moves: number; pushes: number }[];
  readonly crates: readonly Square[];
  readonly refused: readonly string[];
}

export function resultOf(session: Session): SokobanResult {
  const host = screenOf(session, HOST);
  return {
    title: session.title,
    solved: isSolved(host),
    players: host.players.map(({ position, moves, pushes }) => ({ position, moves, pushes })),
    crates: host.crates.toArray().sort((one, other) => one[0] - other[0] || one[1] - other[1]),
    refused: session.refused.toArray(),
  };
}

export function sokobanVariables(session: Session): Record<string, string> {
  const { request, refusal, behind } = session;
  const counters = screenOf(session, HOST).players.flatMap(
    ({ position, moves, pushes }, index): [string, string][] => [
      [`${nameOf(index + 1)}.position`, squareName(position)],
      [`${nameOf(index + 1)}.moves`, String(moves)],
      [`${nameOf(index + 1)}.pushes`, String(pushes)],
    ],
  );
  return {
    request: request ? `${nameOf(request.player)} ${request.action}` : 'none',
    refusal: refusal?.reason ?? 'none',
    behind: behind.map(nameOf).join(', ') || 'nobody',
    cratesLeft: String(screenOf(session, HOST).cratesLeft),
    ...Object.fromEntries(counters),
  };
}

export function sokobanLists({ log }: Session): TextList[] {
  const at = (index: number): ReturnType<TextList['at']> => log.get(index) ?? { text: '' };
  return [{ title: 'Events', length: log.length, follow: 'last', at }];
}

const HOW_TO_PLAY =
  'Send a player and an action, as in "1 up": up, down, left, right, undo, redo, restart, decline or exit.';

/** What has happened, with the board as it now stands under the latest line. */
export function sokobanTranscript(session: Session): {
  length: number;
  get(index: number): string;
} {
  const { log, screens } = session;
  return {
    length: log.length + 1,
    get(index) {
      const text = log.get(index - 1)?.text ?? HOW_TO_PLAY;
      if (index < log.length) return text;
      return [text, ...drawnBoard(screenOf(session, HOST), screens.length > 1)].join('\n');
    },
  };
}

export function sokobanSummary(session: Session): string {
  const host = screenOf(session, HOST);
  const moves = writeLurd(host);
  return [
    `${session.title}: ${isSolved(host) ? 'solved' : 'not solved'}.`,
    ...host.players.map(
      (player, index) =>
        `${nameOf(index + 1)} is at ${squareName(player.position)}, Moves ${player.moves}, Pushes ${player.pushes}.`,
    ),
    ...(moves ? [`LURD: ${shortened(compressed(moves.slice(0, 100_000)), 5000)}`] : []),
  ].join('\n');
}
