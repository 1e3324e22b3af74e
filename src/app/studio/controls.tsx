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
import { useKeys } from '../../ui/keys.ts';
import type { Session } from '../session.ts';
import { Slider } from './slider.tsx';
import { layoutStore } from '../layout.ts';
import { addBookmark } from '../teaching/bookmarks.ts';

type Plain = Exclude<
  PlaybackEvent,
  { step: number } | { speed: number } | { breakpoint: unknown }
>['type'];

export function Controls({
  session,
  moment,
  cursor,
}: {
  session: Session;
  moment: Moment;
  cursor: number;
}): ReactNode {
  const { playback } = session;
  const playing = useSelector(playback, (snapshot) => !snapshot.matches('paused'));
  const speed = useSelector(playback, ({ context }) => context.speed);
  const hasBreakpoints = useSelector(playback, ({ context }) => context.breakpoints.length > 0);
  const sends = (type: Plain) => (): void => playback.send({ type });
  const changeSpeed = (by: number) => (): void =>
    playback.send({ type: 'SPEED', speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
  const toggle = sends(playing ? 'PAUSE' : 'PLAY');
  const { line } = moment;
  useKeys({
    ArrowRight: sends('STEP'),
    PageDown: sends('STEP'),
    ArrowLeft: sends('BACK'),
    PageUp: sends('BACK'),
    ' ': toggle,
    o: sends('OVER'),
    u: sends('OUT'),
    n: sends('CONTINUE'),
    b: () =>
      line && playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: { kind: 'line', line } }),
    m: () => addBookmark(session.shown, moment.step, moment.caption),
    '/': () => layoutStore.set({ side: 'find' }),
    Home: sends('START'),
    End: sends('END'),
    '+': changeSpeed(1),
    '=': changeSpeed(1),
    '-': changeSpeed(-1),
  });
  return (
    <div className="controls" role="group" aria-label="Playback">
      <IconButton icon={ChevronFirst} label="Start" shortcut="Home" onClick={sends('START')} />
      <IconButton
        icon={ChevronLeft}
        label="Back"
        text="roomy"
        shortcut="←"
        onClick={sends('BACK')}
      />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        text="roomy"
        shortcut="Space"
        className="play"
        onClick={toggle}
      />
      <IconButton
        icon={ChevronRight}
        label="Step"
        text="always"
        shortcut="→"
        className="primary"
        onClick={sends('STEP')}
      />
      <IconButton icon={RedoDot} label="Step over" shortcut="O" onClick={sends('OVER')} />
      <IconButton icon={ArrowUpFromDot} label="Step out" shortcut="U" onClick={sends('OUT')} />
      {hasBreakpoints && (
        <IconButton
          icon={CircleDot}
          label="Next breakpoint"
          shortcut="N"
          onClick={sends('CONTINUE')}
        />
      )}
      <IconButton icon={ChevronLast} label="End" shortcut="End" onClick={sends('END')} />
      <Slider session={session} step={cursor} />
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
