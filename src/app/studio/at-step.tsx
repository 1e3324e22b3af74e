import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Moment } from '../../timeline/timeline.ts';
import { veiledStep } from '../../workspace/asking.ts';
import type { Session } from '../../workspace/context.ts';
import { useWorkspace } from '../workspace.ts';

interface Props {
  readonly session: Session;
  /** The cursor is past the moment's step only where a compared run is the longer one. */
  readonly children: (moment: Moment, cursor: number) => ReactNode;
}

/** Draws its children at each step, so that the panes and buttons around them need not be. */
export function AtStep({ session: { shown, playback }, children }: Props): ReactNode {
  const { timeline } = shown;
  const cursor = useSelector(playback, ({ context }) => context.cursor);
  const isVeiled = useWorkspace(veiledStep) === cursor;
  const moment = useMemo(() => {
    const plain = timeline.momentAt(Math.min(cursor, timeline.last));
    return isVeiled ? { ...plain, isVeiled } : plain;
  }, [timeline, cursor, isVeiled]);
  return children(moment, cursor);
}
