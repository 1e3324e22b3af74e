import type { FormEvent, ReactNode } from 'react';
import { BOARD_SETS, MAX_GAMES } from '../../../../machines/battleship/deal.ts';
import { parseBoards } from '../../../../machines/battleship/game-options.ts';
import { parseWholeNumber } from '../../../../machines/kit/whole-number.ts';
import { JobProgress } from '../../../ui/job-progress.tsx';
import { messageOf } from '../../../ui/message-of.ts';
import { OptionField } from '../../../ui/option-field.tsx';
import { useStore } from '../../../ui/store.ts';
import { BOT_NAMES } from '../bots.ts';
import { startTournament, tournamentJob } from './in-page.ts';
import type { Remembered } from './memory.ts';

const GAMES = { label: 'Games', value: 'N', help: 'the games for each bot' };
const BOARDS = {
  label: 'Boards',
  value: 'SET',
  help: 'the boards that every bot plays',
  choices: BOARD_SETS,
  default: 'seeded',
};

export function TournamentForm({
  seed,
  remembered: { form, fillIn, keep },
  notify,
}: {
  remembered: Remembered;
  seed: number;
  notify: (message: string) => void;
}): ReactNode {
  const { bots, games, boards } = form;
  const { doing } = useStore(tournamentJob);
  const toggle = (name: string): void =>
    fillIn({ bots: BOT_NAMES.filter((one) => bots.includes(one) !== (one === name)) });
  const start = async (): Promise<void> =>
    startTournament(
      {
        bots,
        seed,
        games: parseWholeNumber(games, 'the number of games', 1, MAX_GAMES),
        boards: parseBoards(boards),
      },
      keep,
    );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    start().catch((error: unknown) => notify(messageOf(error)));
  };
  return (
    <form className="row" onSubmit={submit}>
      <div className="row bots" role="group" aria-label="Bots">
        {BOT_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={bots.includes(name)}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <OptionField
        eager
        option={GAMES}
        value={games}
        onChange={(text) => fillIn({ games: text })}
      />
      <OptionField option={BOARDS} value={boards} onChange={(text) => fillIn({ boards: text })} />
      <button className="primary" disabled={bots.length === 0 || doing !== undefined}>
        Run
      </button>
      <JobProgress job={tournamentJob} />
    </form>
  );
}
