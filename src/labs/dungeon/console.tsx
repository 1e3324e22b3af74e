import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Game } from '../../../machines/dungeon/game.ts';
import { counted } from '../../../machines/kit/words.ts';
import type { PanelProps } from '../../ui/lab-page.ts';
import type { WorldText } from './program.ts';
import { Prompt } from './prompt.tsx';

/** Only the latest turns are on the page, so that a step costs the same in a long game. */
const TURNS_SHOWN = 40;

export function Console({ moment, timeline, actions }: PanelProps<WorldText, Game>): ReactNode {
  const { context: game } = moment;
  const { greeting, lines, replies } = game;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return undefined;
    // A reply too long for the log is shown from its start.
    const showLatest = (): void => {
      const latest = element.lastElementChild;
      if (latest instanceof HTMLElement) element.scrollTo({ top: latest.offsetTop });
    };
    showLatest();
    const resizes = new ResizeObserver(showLatest);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [timeline, greeting, lines.length, replies.length]);

  const first = Math.max(0, lines.length - TURNS_SHOWN);
  const turns = Array.from({ length: lines.length - first }, (_, index) => first + index);
  return (
    <div className="console">
      <div ref={log} className="log" role="log" aria-label="Console" tabIndex={0}>
        {first > 0 ? (
          <p className="muted">The Output panel has the {counted(first, 'earlier turn')}.</p>
        ) : (
          <p className={greeting ? undefined : 'muted'}>
            {greeting ?? `${game.world.welcome}\nStep to begin, or type a command.`.trim()}
          </p>
        )}
        {turns.map((turn) => (
          <div key={turn}>
            <button
              type="button"
              className="typed"
              title="Go to the start of this turn"
              onClick={() => actions.seek(timeline.stepBefore(turn) + 1)}
            >
              &gt; {lines.get(turn)}
            </button>
            <p>{replies.get(turn)}</p>
          </div>
        ))}
      </div>
      <Prompt game={game} send={actions.send} />
    </div>
  );
}
