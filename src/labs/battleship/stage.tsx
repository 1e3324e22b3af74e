import { Crosshair } from 'lucide-react';
import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { SHOT_LIMIT } from '../../../machines/battleship/match.ts';
import type { Match } from '../../../machines/battleship/match.ts';
import type { Action } from '../../diagrams/drawing/shape.ts';
import { dropRepeatClick } from '../../ui/clicks.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import { ViewPanel } from '../../ui/view-panel.tsx';
import { seaBoard } from './board/board.ts';
import type { Board } from './program.ts';
import { shotLine } from './read/shot.ts';

export function Stage({
  board,
  ...panel
}: PanelProps<Board, Match> & { board: ReactNode }): ReactNode {
  const { run, moment, actions } = panel;
  const { byHand, sunk, fleet, shots } = moment.context;
  const isOver = sunk === fleet.length || shots.length >= SHOT_LIMIT;
  /**
   * Goes on by hand from the board on the screen. All of the bot's shots are one event, or none, so
   * each becomes its own.
   */
  const takeOver = (...lines: string[]): void => {
    const fired = shots.toArray().map((shot) => (shot.byHand ? shotLine(shot.target) : 'bot'));
    const options = { ...run.options, player: 'hand' };
    actions.change({ options, events: [...fired, ...lines] }, Infinity);
  };
  const shootAt = (action: Action): void => {
    if (action.type === 'square') takeOver(shotLine({ x: action.square[1], y: action.square[0] }));
  };
  const isBotFinishing = run.options.player === 'hand' && !byHand && !isOver;
  return (
    <>
      {isBotFinishing ? <ViewPanel {...panel} view={seaBoard} onAction={shootAt} /> : board}
      {byHand ? (
        <Gunnery send={actions.send} isOver={isOver} />
      ) : (
        <div className="row gunnery" onClickCapture={dropRepeatClick}>
          <IconButton
            icon={Crosshair}
            label="Shoot by hand from here"
            text="always"
            disabled={isOver}
            onClick={() => takeOver()}
          />
        </div>
      )}
    </>
  );
}

function Gunnery({
  send,
  isOver,
}: {
  send: (line: string) => boolean;
  isOver: boolean;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const shoot = (event: FormEvent): void => {
    event.preventDefault();
    if (send(typed)) setTyped('');
  };
  return (
    <form className="row gunnery" onSubmit={shoot} onClickCapture={dropRepeatClick}>
      <label className="field">
        <span>Click a square, or type</span>
        <input
          size={3}
          placeholder="x,y"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <button className="primary" disabled={isOver}>
        Shoot
      </button>
      <button type="button" disabled={isOver} onClick={() => send('bot')}>
        Bot&apos;s shot
      </button>
      <button type="button" disabled={isOver} onClick={() => send('auto')}>
        Bot finishes
      </button>
    </form>
  );
}
