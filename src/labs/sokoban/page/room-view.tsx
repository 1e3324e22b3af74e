import { Download, Footprints } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../../machines/kit/words.ts';
import { emptySeats } from '../../../../machines/sokoban/lobby-steps.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Size } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import type { RoomState } from '../../../rooms/room-client.ts';
import { stemOf } from '../../../timeline/file-names.ts';
import type { Run } from '../../../timeline/run.ts';
import { writeRunFile } from '../../../timeline/run-file.ts';
import { download } from '../../../ui/browser-files.ts';
import { FigureView } from '../../../ui/figure-view.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { lab } from '../lab.ts';
import type { SokobanInput } from '../program.ts';
import { markedIn, replicaFigure } from '../replica-figure.ts';
import { OWN_KEYBOARD } from './keys.ts';
import { FOYER } from './network-game.ts';
import type { NetworkGame } from './network-game.ts';
import { PlayerScreen } from './player-screen.tsx';
import { Invitation, Players } from './room-parts.tsx';

interface Props {
  readonly game: NetworkGame;
  readonly theme: Theme;
  readonly open: (run: Run<SokobanInput>) => void;
}

function troubleIn({ status, reason = '', refusal, waiting }: RoomState): string | undefined {
  if (status === 'closed') return reason;
  if (status !== 'lost') return refusal && `Refused: ${refusal}.`;
  const kept = waiting > 0 ? ` ${counted(waiting, 'press', 'presses')} will be sent then.` : '';
  return `The connection to the server is lost. Trying again…${kept} You can still save the run.`;
}

/** One player's screen in a game over the network, and the room around it. */
export function RoomView({ game: { client, opened }, theme, open }: Props): ReactNode {
  const state = useSyncExternalStore(client.subscribe, () => client.state);
  const trouble = troubleIn(state);
  const alert = trouble && (
    <p className="notice error" role="alert">
      {trouble}
    </p>
  );
  if (!opened || state.seat === undefined) {
    return (
      <div className="sokoban-foyer">
        {alert || <p role="status">Connecting…</p>}
        <a href={FOYER}>Host or join another game</a>
      </div>
    );
  }
  const { run, timeline } = opened;
  const session = timeline.program.source.context;
  const player = state.seat + 1;
  const isLive = state.status !== 'closed' && timeline.status === 'waiting';
  const inLobby = emptySeats(session).length > 0;
  const figure = (room: Size) =>
    replicaFigure(screenOf(session, player), theme, markedIn(session, player), [], room);
  // To one who has left, or once nobody plays, the end of the connection is no fault.
  const isOver = timeline.status === 'done';
  const hasLeft = screenOf(session, player).window !== 'open';
  const ending = isOver ? 'The game has ended.' : hasLeft && state.status === 'closed' && trouble;
  const save = (): void =>
    download(`${stemOf(run.title)}.run.json`, writeRunFile(lab, run, timeline));
  return (
    <>
      {ending ? (
        <p className="notice" role="status">
          {ending}
        </p>
      ) : (
        alert
      )}
      <div className="sokoban-room">
        <PlayerScreen
          session={session}
          player={player}
          board={<FigureView figure={figure} moment={timeline.last} />}
          keys={OWN_KEYBOARD}
          canPlay={isLive && !inLobby}
          canExit={isLive}
          onPress={(action) => client.send(action)}
        />
        <aside
          className="panel padded"
          aria-label="Room"
          aria-busy={state.waiting > 0}
          data-lobby={inLobby}
        >
          <h2>{run.title}</h2>
          <Invitation code={state.code ?? ''} isWaiting={inLobby && isLive} />
          <Players session={session} player={player} state={state} />
          <p className="hint">
            {counted(timeline.events.length, 'event')} so far. The arrows move, Z undoes and X
            redoes.
          </p>
          <div className="row">
            <IconButton icon={Download} label="Save the run" text="always" onClick={save} />
            <IconButton
              icon={Footprints}
              label="Step through it"
              text="always"
              onClick={() => open({ ...run, events: [...timeline.events] })}
            />
          </div>
          <a href={FOYER}>Host or join another game</a>
        </aside>
      </div>
    </>
  );
}
