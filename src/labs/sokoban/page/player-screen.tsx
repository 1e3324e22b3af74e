import type { ReactNode } from 'react';
import { listed } from '../../../../machines/kit/words.ts';
import { playerOf } from '../../../../machines/sokoban/replica.ts';
import { HOST, nameOf } from '../../../../machines/sokoban/request.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Screen, Session } from '../../../../machines/sokoban/session.ts';
import { screenName } from '../board.ts';
import { ROBOT_COLOURS } from '../pieces.ts';
import { GameMenu } from './game-menu.tsx';
import type { Keys } from './keys.ts';
import { Pad } from './pad.tsx';

interface Props {
  readonly session: Session;
  readonly player: number;
  readonly board: ReactNode;
  readonly keys: Keys;
  readonly canPlay: boolean;
  readonly canExit: boolean;
  /** Replaces the screen's name, such as with a choice of screens. */
  readonly heading?: ReactNode;
  readonly onPress: (action: Action | 'join') => void;
}

/** One computer's window, drawn from that computer's replica and nothing else. */
export function PlayerScreen(props: Props): ReactNode {
  const { session, player, board, keys, heading, onPress } = props;
  const screen = screenOf(session, player);
  const isClosed = screen.window === 'closed';
  const canPlay = props.canPlay && !isClosed;
  const isHosted = screenOf(session, HOST).window === 'open';
  const canJoin = player === HOST || isHosted;
  return (
    <section
      className="sokoban-screen"
      aria-label={`${nameOf(player)}'s screen`}
      data-window={screen.window}
      data-active={session.active === player && session.log.length > 0}
    >
      <header>
        <i style={{ background: ROBOT_COLOURS[player - 1] }} />
        {heading ?? <h2>{screenName(player)}</h2>}
        <span className="spacer" />
        {props.canPlay && (screen.window === 'lobby' || (isClosed && isHosted)) && (
          <button
            type="button"
            className="primary"
            disabled={!canJoin}
            onClick={() => onPress('join')}
          >
            {player === HOST ? 'Host' : 'Join'}
          </button>
        )}
        <GameMenu canRestart={canPlay} canExit={props.canExit && !isClosed} onPress={onPress} />
      </header>
      <div className="sokoban-board">{board}</div>
      <div className="sokoban-controls">
        <Pad player={playerOf(screen, player)} keys={keys} enabled={canPlay} onPress={onPress} />
        <div className="sokoban-message">
          {session.behind.includes(player) && <b className="sokoban-behind">Behind</b>}
          <p role="status" aria-label="Message">
            {messageOn(screen, player)}
          </p>
          {canPlay && screen.wantRestart.length > 0 && (
            <>
              {!screen.wantRestart.includes(player) && (
                <button type="button" className="primary" onClick={() => onPress('restart')}>
                  Agree
                </button>
              )}
              <button type="button" onClick={() => onPress('decline')}>
                {screen.wantRestart.includes(player) ? 'Cancel' : 'Decline'}
              </button>
            </>
          )}
        </div>
      </div>
    </section>
  );
}

function messageOn(
  { window, notice, wantRestart, present, players }: Screen,
  player: number,
): string {
  if (window === 'closed') return 'The program has ended.';
  if (wantRestart.length === 0) return notice;
  const others = players
    .map((_, index) => index + 1)
    .filter((one) => present.includes(one) && !wantRestart.includes(one));
  const asking = wantRestart.includes(player)
    ? `Waiting for ${listed(others.map(nameOf))} to agree to a restart.`
    : `${listed(wantRestart.map(nameOf))} would like to restart.`;
  return `${notice} ${asking}`.trim();
}
