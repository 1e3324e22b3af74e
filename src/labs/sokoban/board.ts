import { withCommas } from '../../../machines/kit/words.ts';
import { playerOf } from '../../../machines/sokoban/replica.ts';
import { HOST, nameOf } from '../../../machines/sokoban/request.ts';
import { screenOf } from '../../../machines/sokoban/session.ts';
import type { Session } from '../../../machines/sokoban/session.ts';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { fitted } from '../../diagrams/drawing/font.ts';
import { group, text } from '../../diagrams/drawing/shape.ts';
import type { Scene, View } from '../../diagrams/view.ts';
import { markedIn, replicaFigure } from './replica-figure.ts';

const [HEAD, FOOT, GAP, LEAST_WIDTH] = [34, 62, 24, 300];

export function screenName(player: number): string {
  return `${nameOf(player)} (${player === HOST ? 'host' : 'client'})`;
}

/** Every computer's screen, side by side, each drawn from its own replica. */
export const sokobanBoard: View<Session> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: screensFigure }),
};

/** One computer's board alone, for a stage that draws the window around it. */
export function screenView(player: number): View<Session> {
  const figure = ({ moment: { context }, theme, flagged, room }: Scene<Session>): Figure =>
    replicaFigure(screenOf(context, player), theme, markedIn(context, player), flagged, room);
  return { id: `screen-${player}`, title: screenName(player), prepare: () => ({ figure }) };
}

function screensFigure({ moment: { context, step }, theme, medium }: Scene<Session>): Figure {
  const panes = context.screens.map((screen, index) => {
    const board = replicaFigure(screen, theme, markedIn(context, index + 1));
    return { screen, player: index + 1, board };
  });
  const { width = 0, height = 0 } = panes[0]?.board ?? {};
  const [across, down] = [Math.max(width, LEAST_WIDTH) + GAP, HEAD + height + FOOT];
  const whole = { x: 0, y: 0, width, height };
  const shapes = panes.map(({ screen, player, board }, index) => {
    const { moves, pushes } = playerOf(screen, player);
    const state = {
      lobby: 'Not in the game yet.',
      open: screen.notice,
      closed: 'The program has ended.',
    };
    const line = (y: number, words: string, size: number, fill: string, bold?: 'bold') =>
      text({ x: 28, y }, fitted(words, across - 32, size), {
        fill,
        'font-size': size,
        'font-weight': bold,
      });
    // On paper the last board is the evidence, so it stays as clear as the others.
    const opacity = screen.window === 'closed' && medium === 'screen' ? 0.35 : undefined;
    return group(
      [
        line(26, screenName(player), 22, theme.ink, 'bold'),
        group(board.draw(whole).shapes, { transform: `translate(0 ${HEAD})`, opacity }),
        line(HEAD + height + 24, `Moves ${moves}, Pushes ${pushes}`, 22, theme.ink),
        line(HEAD + height + 50, state[screen.window], 20, theme.lit),
      ],
      { transform: `translate(${(index % 2) * across} ${Math.floor(index / 2) * down})` },
    );
  });
  return {
    title: `Sokoban at step ${withCommas(step)}`,
    description: panes
      .map(({ player, board }) => `${screenName(player)}: ${board.description}`)
      .join(' '),
    width: Math.min(2, panes.length) * across,
    height: Math.ceil(panes.length / 2) * down,
    scales: [0.05, 1.6],
    draw: () => ({ shapes }),
  };
}
