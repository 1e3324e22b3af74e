import { Download } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Action } from '../../../diagrams/drawing/shape.ts';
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
  const holder = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => {
      if (seen?.contentRect.width)
        setSize({ width: seen.contentRect.width, height: seen.contentRect.height });
    });
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  const figure = useMemo(
    () => size && chartOf(played, kind, theme, size),
    [played, kind, theme, size],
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
      <div className="chart" ref={holder}>
        {figure && <FigureView figure={figure} moment={figure} onAction={act} />}
      </div>
    </>
  );
}
