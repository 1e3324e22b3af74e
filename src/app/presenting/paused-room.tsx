import type { ReactNode } from 'react';
import { useStore } from '../../ui/store.ts';
import { pausedRoom } from './kept-room.ts';

/** Outside Present: that a class is waiting, and is sent nothing. */
export function PausedRoom(): ReactNode {
  const { code } = useStore(pausedRoom);
  if (!code) return null;
  const title = `Room ${code} is sent nothing until you present again`;
  return (
    <span className="paused-room" role="status" aria-label="Room" title={title}>
      Room paused
    </span>
  );
}
