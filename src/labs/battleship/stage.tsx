import { Crosshair } from 'lucide-react';
import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { SHOT_LIMIT } from '../../../machines/battleship/match.ts';
import type { Match } from '../../../machines/battleship/match.ts';
import { shotLine } from '../../../machines/battleship/read-shot.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import type { Board } from './program.ts';

type Props = PanelProps<Board, Match>;

export function Stage({ board, ...panel }: Props & { board: ReactNode }): ReactNode {
  const { byHand, sunk, fleet, shots } = panel.moment.context;
  const isOver = sunk === fleet.length || shots.length >= SHOT_LIMIT;
  return (
    <>
      {board}
      {byHand ? <Gunnery {...panel} isOver={isOver} /> : <TakeOver {...panel} isOver={isOver} />}
    </>
  );
}

function TakeOver({ run, moment, actions, isOver }: Props & { isOver: boolean }): ReactNode {
  const takeOver = (): void => {
    const shots = moment.context.shots.toArray();
    const events = shots.map(({ byHand, target }) => (byHand ? shotLine(target) : 'bot'));
    actions.change({ options: { ...run.options, player: 'hand' }, events }, Infinity);
  };
  return (
    <div className="row gunnery">
      <IconButton
        icon={Crosshair}
        label="Shoot by hand from here"
        text="always"
        disabled={isOver}
        onClick={takeOver}
      />
    </div>
  );
}

function Gunnery({ actions, isOver }: Props & { isOver: boolean }): ReactNode {
  const [typed, setTyped] = useState('');
  const shoot = (event: FormEvent): void => {
    event.preventDefault();
    if (actions.send(typed)) setTyped('');
  };
  return (
    <form className="row gunnery" onSubmit={shoot}>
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
      <button type="button" disabled={isOver} onClick={() => actions.send('bot')}>
        Bot&apos;s shot
      </button>
      <button type="button" disabled={isOver} onClick={() => actions.send('auto')}>
        Bot finishes
      </button>
    </form>
  );
}
