import { LIGHT } from '../../../diagrams/drawing/theme.ts';
import type { Host } from '../../../export/subject.ts';
import { svgOf } from '../../../export/svg.ts';
import { tableText } from '../../../export/table.ts';
import { chartOf } from './chart.ts';
import type { ChartKind } from './plot.ts';
import type { Tournament } from './run.ts';

export const FILE_FORMATS = ['csv', 'svg', 'png', 'pdf'] as const;
const PNG_SCALE = 2;

/** A chart as a figure, or every game's shots as a table: a row a game, a column a bot. */
export async function tournamentFile(
  tournament: Tournament,
  format: (typeof FILE_FORMATS)[number],
  kind: ChartKind,
  host: Host,
): Promise<string | Uint8Array> {
  if (format === 'csv') return gamesTable(tournament);
  const chart = chartOf(tournament, kind, LIGHT);
  if (format === 'svg') return svgOf(chart, LIGHT);
  if (format === 'pdf')
    return (await import('../../../export/render/pdf.ts')).figuresPdf([chart], LIGHT, host);
  const { Raster } = await import('../../../export/render/raster.ts');
  return (await Raster.open(host)).png(chart, LIGHT, PNG_SCALE);
}

function gamesTable({ plan, entries }: Tournament): string {
  function* rows(): Generator<(number | string)[]> {
    for (let game = 1; game <= plan.games; game += 1)
      yield [game, ...entries.map(({ shots }) => shots[game - 1] || 'fault')];
  }
  return [...tableText('csv', ['game', ...entries.map(({ name }) => name)], rows())].join('');
}
