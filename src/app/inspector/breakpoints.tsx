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

function breakpointOf(kind: string, text: string): Breakpoint {
  if (kind === 'depth') return { kind, depth: parseWholeNumber(text, 'a depth', 0, 100_000_000) };
  const square = parseSquare(text);
  if (!square)
    throw new InputError(
      `${quoted(text)} is not a square`,
      'write its row and column, such as 3,4',
    );
  return { kind: 'square', square };
}

export function Breakpoints({ session: { playback, shown } }: { session: Session }): ReactNode {
  const breakpoints = useSelector(playback, ({ context }) => context.breakpoints);
  const [kind, setKind] = useState('depth');
  const [text, setText] = useState('');
  const { program } = shown.timeline;
  const toggle = (breakpoint: Breakpoint): void =>
    playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    attempt(() => {
      const added = breakpointOf(kind, text);
      if (!breakpoints.some((one) => breakpointKey(one) === breakpointKey(added))) toggle(added);
      setText('');
    });
  };
  const labelOf = (one: Breakpoint): string =>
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
          {'squareOf' in program && <option value="square">Square</option>}
        </select>
        <input
          aria-label="Where to break"
          size={5}
          placeholder={kind === 'depth' ? '5' : '3,4'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit">Add</button>
      </form>
      {breakpoints.length === 0 && (
        <p className="hint">Or click a line's number in the code, or Shift-click a square.</p>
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
