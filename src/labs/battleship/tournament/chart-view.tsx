import { Download } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { roomForText } from '../../../diagrams/drawing/room.ts';
import type { Action, Size } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { download } from '../../../ui/browser-files.ts';
import { pageHost } from '../../../ui/export-host.ts';
import { FigureView } from '../../../ui/figure-view.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { messageOf } from '../../../ui/message-of.ts';
import { chartOf } from './chart.ts';
import { FILE_FORMATS, tournamentFile } from './files.ts';
import { CHART_KINDS } from './plot.ts';
import type { ChartKind } from './plot.ts';
import type { Tournament } from './run.ts';

interface Props {
  readonly played: Tournament;
  readonly kind: ChartKind;
  readonly onKind: (kind: ChartKind) => void;
  readonly theme: Theme;
  readonly watch: (bot: string, game: number) => void;
  readonly notify: (message: string) => void;
}

/** The chart, laid out for the room that it has, so that its text never shrinks. */
export function ChartView({ played, kind, onKind, theme, watch, notify }: Props): ReactNode {
  const figure = useCallback(
    (room: Size) => chartOf(played, kind, theme, roomForText(room)),
    [played, kind, theme],
  );
  const act = (action: Action): void => {
    const [bot, game] = action.type === 'send' ? action.line.split(' ') : [];
    if (bot) watch(bot, Number(game));
  };
  const save = (format: (typeof FILE_FORMATS)[number]): void => {
    const name = `tournament-${format === 'csv' ? 'games' : kind}.${format}`;
    const host = pageHost(() => Promise.resolve(), notify);
    tournamentFile(played, format, kind, host).then(
      (content) => download(name, content),
      (error: unknown) => notify(messageOf(error)),
    );
  };
  return (
    <>
      <div className="row">
        {Object.entries(CHART_KINDS).map(([one, title]) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === kind}
            onClick={() => onKind(one as ChartKind)}
          >
            {title}
          </button>
        ))}
        <span className="spacer" />
        {FILE_FORMATS.map((format) => (
          <IconButton
            key={format}
            icon={Download}
            label={format.toUpperCase()}
            text="always"
            onClick={() => save(format)}
          />
        ))}
      </div>
      <div className="chart">
        <FigureView figure={figure} moment={figure} onAction={act} />
      </div>
    </>
  );
}
