import { useSelector } from '@xstate/react';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Moment } from '../../timeline/timeline.ts';
import { Tabs } from '../../ui/tabs.tsx';
import type { Session } from '../../workspace/context.ts';
import { arrange, useLayout } from '../workspace.ts';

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
    // scrollIntoView would also scroll a phone's whole page.
    const box = list.current;
    const line = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !line) return;
    const room = line.offsetHeight;
    box.scrollTop = Math.max(
      Math.min(box.scrollTop, line.offsetTop - room),
      line.offsetTop + 2 * room - box.clientHeight,
    );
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
          <li
            key={index}
            aria-current={id !== undefined && id === moment.line ? 'step' : undefined}
          >
            {id === undefined ? (
              <span className="gutter">{index + 1}</span>
            ) : (
              <button
                type="button"
                className="gutter"
                aria-label={`Breakpoint on line ${index + 1}`}
                aria-pressed={breakpoints.some((one) => one.kind === 'line' && one.line === id)}
                onClick={() =>
                  playback.send({
                    type: 'TOGGLE_BREAKPOINT',
                    breakpoint: { kind: 'line', line: id },
                  })
                }
              >
                {index + 1}
              </button>
            )}
            <code>{text}</code>
          </li>
        ))}
      </ol>
    </>
  );
}
