import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../machines/kit/words.ts';
import { stopsToMark } from '../../../machines/playback/breakpoints.ts';
import type { Session } from '../../workspace/context.ts';
import { failingStep } from '../../workspace/verdict.ts';
import { bookmarksOf } from '../teaching/bookmarks.ts';
import { useShelf, useWorkspace } from '../workspace.ts';

const MARK_SLOTS = 150;

export function Slider({ session }: { session: Session }): ReactNode {
  const { playback, track, recording, shown } = session;
  const { last } = track;
  const step = useSelector(playback, ({ context }) => context.cursor);
  const breakpoints = useSelector(playback, ({ context }) => context.breakpoints);
  const stops = useMemo(
    () => (recording || last === 0 ? [] : stopsToMark(track, breakpoints, MARK_SLOTS)),
    [track, breakpoints, recording, last],
  );
  const failure = useWorkspace(failingStep);
  const marked = bookmarksOf(shown, useShelf('bookmark'));
  const ending = recording ? '…' : shown.timeline.status === 'limit' ? ' (the limit)' : '';
  const place = `${withCommas(step)} of ${withCommas(last)}${ending}`;
  return (
    <div className="timeline">
      <div className="slider">
        <div className="marks" aria-hidden>
          {stops.map((stop) => (
            <i key={stop} style={{ left: `${(100 * stop) / last}%` }} />
          ))}
          {marked.map(([id, mark]) => (
            <i
              key={id}
              className="bookmark"
              style={{ left: `${Math.min(100, (100 * mark.step) / (last || 1))}%` }}
            />
          ))}
          {failure !== undefined && (
            <i className="failure" style={{ left: `${(100 * failure) / (last || 1)}%` }} />
          )}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Step ${place}`}
          min={0}
          max={last}
          value={step}
          onChange={(event) => playback.send({ type: 'SEEK', step: event.target.valueAsNumber })}
        />
      </div>
      <span className="place" style={{ minWidth: `${withCommas(last).length * 2 + 3}ch` }}>
        {place}
      </span>
    </div>
  );
}
