import { greatest, least } from 'd3';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, withCommas } from '../../../../machines/kit/words.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { LongList } from '../../../ui/long-list.tsx';
import { PARTY_COLOURS } from '../board/colours.ts';
import { winInterval } from '../trials.ts';
import type { Trial } from '../trials.ts';
import type { BattleProps } from './props.ts';
import { SEED_COUNT, useTrials } from './use-trials.ts';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Each side's win rate over many seeds. Any one of the battles can be opened. */
export function Seeds({ run, actions, onClose }: BattleProps & { onClose: () => void }): ReactNode {
  const [running, setRunning] = useState(true);
  const [shown, setShown] = useState('all');
  const all = useTrials(run, running);
  const listed = shown === 'all' ? all : all.filter(({ winner }) => `${winner}` === shown);
  const open = (trial: Trial | undefined) => (): void => {
    if (!trial) return;
    onClose();
    actions.change({ seed: trial.seed, options: { ...run.options, players: 'computer' } });
  };
  const row = (index: number): ReactNode => {
    const { seed = 0, winner, time = 0 } = listed[index] ?? {};
    return (
      <button type="button" className="line" onClick={open(listed[index])}>
        {`Seed ${seed}: party ${winner} wins at time ${withCommas(time)}`}
      </button>
    );
  };
  return (
    <Dialog title="Win rates over 1,000 seeds" onClose={onClose}>
      <div className="row">
        <p>
          {counted(all.length, 'battle')} fought{all.length < SEED_COUNT && ' so far'}, with the
          computer choosing for everyone.
        </p>
        {all.length < SEED_COUNT && (
          <>
            <progress
              className="spacer"
              aria-label="Battles fought"
              value={all.length}
              max={SEED_COUNT}
            />
            <button type="button" onClick={() => setRunning(!running)}>
              {running ? 'Stop' : 'Go on'}
            </button>
          </>
        )}
      </div>
      <Rates trials={all} />
      <div className="row">
        <select
          aria-label="Battles to list"
          value={shown}
          onChange={(event) => setShown(event.target.value)}
        >
          <option value="all">All battles</option>
          <option value="1">Won by party 1</option>
          <option value="2">Won by party 2</option>
        </select>
        {Object.entries({ shortest: least, longest: greatest }).map(([name, pick]) => (
          <button
            key={name}
            type="button"
            disabled={listed.length === 0}
            onClick={open(pick(listed, ({ time }: Trial) => time))}
          >
            Open the {name}
          </button>
        ))}
      </div>
      <div className="battle-seeds">
        <LongList
          label="Battles to open"
          length={all.length < SEED_COUNT && running ? Math.min(listed.length, 50) : listed.length}
          follow="first"
          row={row}
        />
      </div>
    </Dialog>
  );
}

function Rates({ trials }: { trials: readonly Trial[] }): ReactNode {
  return (
    <table className="battle-rates">
      <thead>
        <tr>
          <th>Party</th>
          <th>Wins</th>
          <th>Win rate</th>
          <th>95% interval</th>
        </tr>
      </thead>
      <tbody>
        {([1, 2] as const).map((party) => {
          const wins = trials.filter(({ winner }) => winner === party).length;
          const rate = wins / Math.max(1, trials.length);
          const [low, high] = winInterval(wins, trials.length);
          return (
            <tr key={party}>
              <th scope="row">{party}</th>
              <td>{withCommas(wins)}</td>
              <td>
                <strong>{percent(rate)}</strong>
                <span className="battle-bar" aria-hidden>
                  <i style={{ width: percent(rate), background: PARTY_COLOURS[party] }} />
                  <b style={{ left: percent(low), width: percent(high - low) }} />
                </span>
              </td>
              <td>{`${percent(low)} to ${percent(high)}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
