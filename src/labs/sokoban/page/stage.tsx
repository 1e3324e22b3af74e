import { Network } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { HOST } from '../../../../machines/sokoban/request.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import type { StageProps } from '../../../ui/lab-page.ts';
import { screenName, screenView } from '../board.ts';
import type { SokobanInput } from '../program.ts';
import { LEFT_HAND, RIGHT_HAND } from './keys.ts';
import { goToFoyer } from './network-game.ts';
import { PlayerScreen } from './player-screen.tsx';

/** The host's screen beside a client's. With more clients, the second follows whichever acts. */
export function Stage({
  run,
  timeline,
  moment,
  actions,
  boardOf,
}: StageProps<SokobanInput, Session>): ReactNode {
  const { context: session, step } = moment;
  const [pauses, setPauses] = useState(false);
  const [chosen, setChosen] = useState({ client: 2, step });
  const count = session.screens.length;
  const asker = session.request?.player ?? HOST;
  const acting = session.log.length > 0 && timeline.lineAt(step) !== 'wait' ? session.active : HOST;
  const followed = [acting, asker].find((player) => player !== HOST);
  const client = Math.min(
    count,
    chosen.step === step ? chosen.client : (followed ?? chosen.client),
  );
  const isOver = timeline.status === 'done' && step === timeline.last;

  const press = (player: number, action: string): void => {
    const before = timeline.stepBefore(timeline.eventsBy(step));
    if (actions.send(`${player} ${action}`) && pauses) actions.seek(before + 1);
  };
  const choice = count > 2 && (
    <select
      aria-label="Client shown"
      value={client}
      onChange={(event) => setChosen({ client: Number(event.target.value), step })}
    >
      {session.screens.slice(1).map((_, index) => (
        <option key={index} value={index + 2}>
          {screenName(index + 2)}
        </option>
      ))}
    </select>
  );
  return (
    <div className="sokoban-stage">
      <div className="sokoban-screens">
        {[...new Set([HOST, client])].map((player, side) => (
          <PlayerScreen
            key={side}
            session={session}
            player={player}
            board={boardOf(screenView(player))}
            keys={player === HOST ? LEFT_HAND : RIGHT_HAND}
            canPlay={!isOver}
            canExit={!isOver}
            heading={(player !== HOST && choice) || undefined}
            onPress={(action) => press(player, action)}
          />
        ))}
      </div>
      <footer>
        <p className="hint">
          <b>Undo</b> adds an event to the run. <b>Back</b> only shows an earlier step.
        </p>
        <label className="field" title="Stop at the press, to step through what follows">
          <input
            type="checkbox"
            checked={pauses}
            onChange={(event) => setPauses(event.target.checked)}
          />
          <span>Pause at a press</span>
        </label>
        <IconButton
          icon={Network}
          label="Network game"
          text="always"
          onClick={() => goToFoyer({ title: run.title, board: run.input.board })}
        />
      </footer>
    </div>
  );
}
