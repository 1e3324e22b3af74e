import type { ReactNode } from 'react';
import type { Match } from '../../../../machines/battleship/match.ts';
import type { PanelProps } from '../../../ui/lab-page.ts';
import { boardTitle } from '../program.ts';
import type { Board } from '../program.ts';
import { ChartView } from './chart-view.tsx';
import { TournamentForm } from './form.tsx';
import { MARK_TO_BEAT } from './marks.ts';
import { useRemembered } from './memory.ts';
import { Standings } from './standings.tsx';

export function TournamentPanel(props: PanelProps<Board, Match>): ReactNode {
  const { run, theme, actions } = props;
  const remembered = useRemembered(props);
  const { form, played, fillIn } = remembered;
  const watch = (bot: string, game: number): void => {
    if (!played) return;
    const { boards, seed } = played.plan;
    const options = { bot, fleet: run.options.fleet ?? '' };
    actions.open({ title: boardTitle(boards, game), input: { boards, game }, options, seed });
  };
  return (
    <div className="tournament">
      <TournamentForm seed={run.seed} remembered={remembered} notify={actions.notify} />
      {played ? (
        <>
          <ChartView
            played={played}
            kind={form.kind}
            onKind={(kind) => fillIn({ kind })}
            theme={theme}
            watch={watch}
            notify={actions.notify}
          />
          <div className="standings">
            <Standings played={played} watch={watch} />
          </div>
        </>
      ) : (
        <p className="placeholder">
          Every bot plays the same boards. The mark to beat is the professor&apos;s {MARK_TO_BEAT}{' '}
          shots a game. Press Run, then click the chart or the table to step through a game.
        </p>
      )}
    </div>
  );
}
