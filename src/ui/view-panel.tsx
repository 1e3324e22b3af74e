import { use, useCallback } from 'react';
import type { ReactNode } from 'react';
import type { Square } from '../../machines/kit/square.ts';
import type { Watch } from '../../machines/playback/track.ts';
import type { Action, Size } from '../diagrams/drawing/shape.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';
import type { Folding } from '../diagrams/sequence/figure.ts';
import type { Painter, View } from '../diagrams/view.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';
import { FigureView } from './figure-view.tsx';

interface Props {
  readonly view: View;
  readonly timeline: Timeline;
  readonly moment: Moment;
  readonly theme: Theme;
  readonly folding?: Folding;
  readonly flagged?: readonly Square[];
  readonly watches?: readonly Watch[];
  readonly onAction?: (action: Action, alternate: boolean) => void;
}

const FOLDED: Folding = { folded: true };
const NONE: readonly Square[] = [];
const painters = new WeakMap<Timeline, Map<string, Painter | Promise<Painter>>>();

function painterOf(view: View, timeline: Timeline): Painter | Promise<Painter> {
  const known = painters.get(timeline) ?? new Map<string, Painter | Promise<Painter>>();
  const painter = known.get(view.id) ?? view.prepare(timeline);
  painters.set(timeline, known.set(view.id, painter));
  return painter;
}

/** One view of one step. It suspends while the view prepares, so it belongs inside a `Boundary`. */
export function ViewPanel({
  view,
  timeline,
  moment,
  theme,
  folding = FOLDED,
  flagged = NONE,
  watches,
  onAction,
}: Props): ReactNode {
  const prepared = painterOf(view, timeline);
  const painter = prepared instanceof Promise ? use(prepared) : prepared;
  const figure = useCallback(
    (room: Size) =>
      painter.figure({
        timeline,
        moment,
        theme,
        medium: 'screen',
        room,
        folding,
        flagged,
        watches,
      }),
    [painter, timeline, moment, theme, folding, flagged, watches],
  );
  return (
    <FigureView
      key={view.id}
      figure={figure}
      moment={moment}
      step={moment.step}
      onAction={onAction}
    />
  );
}
