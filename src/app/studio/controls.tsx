import { useSelector } from '@xstate/react';
import {
  ArrowUpFromDot,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CircleDot,
  Pause,
  Play,
  RedoDot,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../machines/kit/words.ts';
import { SPEEDS } from '../../../machines/playback/machine.ts';
import type { PlaybackEvent } from '../../../machines/playback/machine.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { shortcutOf, useKeys } from '../../ui/keys.ts';
import type { Session } from '../../workspace/context.ts';
import { pageKeys } from '../key-table.ts';
import { addBookmark } from '../teaching/bookmarks.ts';
import { arrange } from '../workspace.ts';
import { Slider } from './slider.tsx';

type Plain = Exclude<
  PlaybackEvent,
  { step: number } | { speed: number } | { breakpoint: unknown }
>['type'];

export function Controls({ session }: { session: Session }): ReactNode {
  const { playback } = session;
  const playing = useSelector(playback, (snapshot) => !snapshot.matches('paused'));
  const speed = useSelector(playback, ({ context }) => context.speed);
  const hasBreakpoints = useSelector(playback, ({ context }) => context.breakpoints.length > 0);
  const sends = (type: Plain) => (): void => playback.send({ type });
  const changeSpeed = (by: number) => (): void =>
    playback.send({ type: 'SPEED', speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
  const toggle = sends(playing ? 'PAUSE' : 'PLAY');
  const now = (): Moment => {
    const { timeline } = session.shown;
    return timeline.momentAt(Math.min(playback.getSnapshot().context.cursor, timeline.last));
  };
  const keys = pageKeys(session.shown.page);
  useKeys(keys, {
    step: sends('STEP'),
    back: sends('BACK'),
    play: toggle,
    over: sends('OVER'),
    out: sends('OUT'),
    continue: sends('CONTINUE'),
    breakpoint() {
      const { line } = now();
      if (line) playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: { kind: 'line', line } });
    },
    bookmark: () => addBookmark(session.shown, now().step, now().caption),
    find: () => arrange({ side: 'find' }),
    start: sends('START'),
    end: sends('END'),
    faster: changeSpeed(1),
    slower: changeSpeed(-1),
  });
  return (
    <div className="controls" role="group" aria-label="Playback">
      <IconButton
        icon={ChevronFirst}
        label="Start"
        shortcut={shortcutOf(keys.start)}
        onClick={sends('START')}
      />
      <IconButton
        icon={ChevronLeft}
        label="Back"
        text="roomy"
        shortcut={shortcutOf(keys.back)}
        onClick={sends('BACK')}
      />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        text="roomy"
        shortcut={shortcutOf(keys.play)}
        className="play"
        onClick={toggle}
      />
      <IconButton
        icon={ChevronRight}
        label="Step"
        text="always"
        shortcut={shortcutOf(keys.step)}
        className="primary"
        onClick={sends('STEP')}
      />
      <IconButton
        icon={RedoDot}
        label="Step over"
        shortcut={shortcutOf(keys.over)}
        onClick={sends('OVER')}
      />
      <IconButton
        icon={ArrowUpFromDot}
        label="Step out"
        shortcut={shortcutOf(keys.out)}
        onClick={sends('OUT')}
      />
      {hasBreakpoints && (
        <IconButton
          icon={CircleDot}
          label="Next breakpoint"
          shortcut={shortcutOf(keys.continue)}
          onClick={sends('CONTINUE')}
        />
      )}
      <IconButton
        icon={ChevronLast}
        label="End"
        shortcut={shortcutOf(keys.end)}
        onClick={sends('END')}
      />
      <Slider session={session} />
      <select
        aria-label="Speed"
        title="Steps a second (+ and −)"
        value={speed}
        onChange={(event) => playback.send({ type: 'SPEED', speed: Number(event.target.value) })}
      >
        {SPEEDS.map((one) => (
          <option key={one} value={one}>
            {withCommas(one)}/s
          </option>
        ))}
      </select>
    </div>
  );
}
