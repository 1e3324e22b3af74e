import { LIGHT } from '../../../diagrams/drawing/theme.ts';
import { svgOf } from '../../../export/svg.ts';
import { tableText } from '../../../export/table.ts';
import { chartOf } from './chart.ts';
import type { ChartKind } from './plot.ts';
import type { Tournament } from './run.ts';

export const FILE_FORMATS = ['csv', 'svg'] as const;

/** A chart as a figure, or every game's shots as a table: a row a game, a column a bot. */
export function tournamentFile(
  tournament: Tournament,
  format: (typeof FILE_FORMATS)[number],
  kind: ChartKind,
): string {
  if (format === 'svg') return svgOf(chartOf(tournament, kind, LIGHT), LIGHT);
  const { plan, entries } = tournament;
  function* rows(): Generator<(number | string)[]> {
    for (let game = 1; game <= plan.games; game += 1)
      yield [game, ...entries.map(({ shots }) => shots[game - 1] || 'fault')];
  }
  return [...tableText('csv', ['game', ...entries.map(({ name }) => name)], rows())].join('');
}
