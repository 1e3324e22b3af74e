import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { BOARD_SETS } from '../../../../machines/battleship/deal.ts';
import { counted, withCommas } from '../../../../machines/kit/words.ts';
import { shotMarks, timeMarks } from './marks.ts';
import type { Tournament } from './run.ts';
import { gameWith, standingOf } from './statistics.ts';

interface Props {
  readonly played: Tournament;
  readonly watch: (bot: string, game: number) => void;
}

/** A row for each bot, with a way into its best game, its worst, and any other. */
export function Standings({ played: { plan, entries }, watch }: Props): ReactNode {
  const [typed, setTyped] = useState('1');
  const chosen = Math.min(plan.games, Math.max(1, Math.floor(Number(typed)) || 1));
  const rows = useMemo(() => entries.map((entry) => ({ entry, ...standingOf(entry) })), [entries]);
  return (
    <table aria-label="Results">
      <caption className="hint">
        {counted(plan.games, 'game')} each. Boards: {BOARD_SETS[plan.boards].toLowerCase()}. Seed{' '}
        {plan.seed}.
      </caption>
      <thead>
        <tr>
          <th>Bot</th>
          <th>Mean</th>
          <th>Time</th>
          <th title="The assignment's marks for shots, and for time">Marks</th>
          <th>Best</th>
          <th>Worst</th>
          <th>
            <label>
              Game{' '}
              <input
                type="number"
                min={1}
                max={plan.games}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
              />
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entry, name, mean, standardError, milliseconds, min, max }) => {
          const cell = (which: string, game: number): ReactNode => {
            const shots = entry.shots[game - 1] ?? 0;
            const label = `Step through ${which} of ${name}: ${shots} shots`;
            return (
              <td>
                <button
                  type="button"
                  aria-label={label}
                  title={label}
                  onClick={() => watch(name, game)}
                >
                  {shots}
                </button>
              </td>
            );
          };
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <b>{mean.toFixed(2)}</b> ± {standardError.toFixed(2)}
              </td>
              <td>{withCommas(Math.round(milliseconds))} ms</td>
              <td>
                {shotMarks(mean)} + {timeMarks(milliseconds, plan.games)}
              </td>
              {cell('the best game', gameWith(entry, min))}
              {cell('the worst game', gameWith(entry, max))}
              {cell(`game ${chosen}`, chosen)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
