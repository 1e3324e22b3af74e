import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Moment } from '../../timeline/timeline.ts';
import type { Session } from '../../workspace/context.ts';

interface Props {
  readonly session: Session;
  /** The cursor is past the moment's step only where a compared run is the longer one. */
  readonly children: (moment: Moment, cursor: number) => ReactNode;
}

/** Draws its children at each step, so that the panes and buttons around them need not be. */
export function AtStep({ session: { shown, playback }, children }: Props): ReactNode {
  const { timeline } = shown;
  const cursor = useSelector(playback, ({ context }) => context.cursor);
  const moment = useMemo(
    () => timeline.momentAt(Math.min(cursor, timeline.last)),
    [timeline, cursor],
  );
  return children(moment, cursor);
}
