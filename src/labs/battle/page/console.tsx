import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../../machines/kit/words.ts';
import type { BattleProps } from './props.ts';

const MOST_LINES = 400;

/** What the ConsoleView has printed by this step, with this step's own lines marked. */
export function Console({ moment, timeline }: BattleProps): ReactNode {
  const { output } = moment.context;
  const first = Math.max(0, output.length - MOST_LINES);
  const fresh = moment.step === 0 ? 0 : timeline.momentAt(moment.step - 1).context.output.length;
  const lines = (from: number, to: number): string =>
    Array.from({ length: to - from }, (_, index) => `${output.get(from + index)}\n`).join('');
  const screen = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    screen.current?.scrollTo({ top: screen.current.scrollHeight });
  }, [output]);
  if (output.length === 0) return <p className="placeholder">Nothing is printed yet.</p>;
  return (
    <pre
      className="battle-console"
      ref={screen}
      tabIndex={0}
      role="group"
      aria-label="Console text"
    >
      {first > 0 && (
        <span className="muted">{`The Output panel has ${counted(first, 'earlier line')}.\n`}</span>
      )}
      {lines(first, fresh)}
      <mark>{lines(fresh, output.length)}</mark>
    </pre>
  );
}
