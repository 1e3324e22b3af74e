import { useSelector } from '@xstate/react';
import { memo, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Moment } from '../../timeline/timeline.ts';
import { Tabs } from '../../ui/tabs.tsx';
import type { Session } from '../../workspace/context.ts';
import { arrange, useLayout } from '../workspace.ts';

interface LineProps {
  readonly id: string | undefined;
  readonly text: string;
  readonly number: number;
  readonly isCurrent: boolean;
  readonly isStop: boolean;
  readonly playback: Session['playback'];
}

const Line = memo(function Line({ id, text, number, isCurrent, isStop, playback }: LineProps) {
  return (
    <li aria-current={isCurrent ? 'step' : undefined}>
      {id === undefined ? (
        <span className="gutter">{number}</span>
      ) : (
        <button
          type="button"
          className="gutter"
          aria-label={`Breakpoint on line ${number}`}
          aria-pressed={isStop}
          onClick={() =>
            playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: { kind: 'line', line: id } })
          }
        >
          {number}
        </button>
      )}
      <code>{text}</code>
    </li>
  );
});

/** The listing, with the current line lit. A click on a line's number sets a breakpoint. */
export function Code({
  session: { shown, playback },
  moment,
}: {
  session: Session;
  moment: Moment;
}): ReactNode {
  const { listing } = shown.timeline.program;
  const languages = Object.keys(listing);
  const { language: wanted } = useLayout();
  const language = languages.find((name) => name === wanted) ?? languages[0] ?? '';
  const breakpoints = useSelector(playback, ({ context }) => context.breakpoints);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const line = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !line) return;
    // An observer is called once the page is laid out, so measuring there costs no second layout.
    const observer = new ResizeObserver(() => {
      // scrollIntoView would also scroll a phone's whole page.
      const room = line.offsetHeight;
      box.scrollTop = Math.max(
        Math.min(box.scrollTop, line.offsetTop - room),
        line.offsetTop + 2 * room - box.clientHeight,
      );
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [moment.line, language]);
  return (
    <>
      <header>
        <Tabs
          label="Language"
          tabs={languages.map((id) => ({ id, title: id }))}
          chosen={language}
          onChoose={(id) => arrange({ language: id })}
        />
      </header>
      <ol className="listing" ref={list} tabIndex={0} aria-label="Listing">
        {listing[language]?.map(({ id, text }, index) => (
          <Line
            key={index}
            {...{ id, text, playback }}
            number={index + 1}
            isCurrent={id !== undefined && id === moment.line}
            isStop={breakpoints.some((one) => one.kind === 'line' && one.line === id)}
          />
        ))}
      </ol>
    </>
  );
}
