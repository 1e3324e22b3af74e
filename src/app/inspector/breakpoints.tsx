import { useSelector } from '@xstate/react';
import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { InputError } from '../../../machines/kit/input-error.ts';
import { parseSquare } from '../../../machines/kit/square.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { breakpointKey } from '../../../machines/playback/breakpoints.ts';
import type { Breakpoint } from '../../../machines/playback/breakpoints.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { Session } from '../../workspace/context.ts';
import { attempt } from '../notices.tsx';

const EXAMPLES: Readonly<Record<string, string>> = {
  depth: '5',
  square: '3,4',
  watch: 'node.left',
};

function breakpointOf(kind: string, text: string, { playback, shown }: Session): Breakpoint {
  const { timeline } = shown;
  if (kind === 'watch' && timeline.program.watching) {
    const step = Math.min(playback.getSnapshot().context.cursor, timeline.last);
    return { kind, ...timeline.program.watching.named(timeline.momentAt(step).context, text) };
  }
  if (kind === 'depth') return { kind, depth: parseWholeNumber(text, 'a depth', 0, 100_000_000) };
  const square = parseSquare(text);
  if (!square)
    throw new InputError(
      `${quoted(text)} is not a square`,
      'write its row and column, such as 3,4',
    );
  return { kind: 'square', square };
}

export function Breakpoints({ session }: { session: Session }): ReactNode {
  const { playback, shown } = session;
  const breakpoints = useSelector(playback, ({ context }) => context.breakpoints);
  const [kind, setKind] = useState('depth');
  const [text, setText] = useState('');
  const { program } = shown.timeline;
  const toggle = (breakpoint: Breakpoint): void =>
    playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    attempt(() => {
      const added = breakpointOf(kind, text, session);
      if (!breakpoints.some((one) => breakpointKey(one) === breakpointKey(added))) toggle(added);
      setText('');
    });
  };
  const labelOf = (one: Breakpoint): string =>
    (one.kind === 'watch' && `watch ${one.label}`) ||
    (one.kind === 'line' && shown.lab.stage && `line ${one.line}`) ||
    (one.kind === 'line' &&
      Object.values(program.listing)[0]
        ?.find(({ id }) => id === one.line)
        ?.text.trim()) ||
    breakpointKey(one);
  return (
    <div className="padded">
      <h2>Breakpoints</h2>
      <form className="row" onSubmit={add}>
        <select
          aria-label="Break on"
          value={kind}
          onChange={(event) => setKind(event.target.value)}
        >
          <option value="depth">Depth</option>
          {program.squareOf !== undefined && <option value="square">Square</option>}
          {program.watching && <option value="watch">Watch</option>}
        </select>
        <input
          aria-label="Where to break"
          size={kind === 'watch' ? 10 : 5}
          placeholder={EXAMPLES[kind]}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit">Add</button>
      </form>
      {breakpoints.length === 0 && (
        <p className="hint">
          Or click a line's number in the code, or Shift-click{' '}
          {program.watching ? 'a value in Memory' : 'a square'}.
        </p>
      )}
      <ul className="chips">
        {breakpoints.map((one) => (
          <li key={breakpointKey(one)}>
            <code>{labelOf(one)}</code>
            <IconButton
              icon={X}
              label={`Remove ${labelOf(one)}`}
              className="quiet"
              onClick={() => toggle(one)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
