import { CornerDownLeft } from 'lucide-react';
import { useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Game } from '../../../machines/dungeon/game.ts';
import { dropRepeatClick } from '../../ui/clicks.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { completions } from './completion.ts';
import { MAX_LINE } from './program.ts';

const MOST_OFFERED = 6;

/** The line to type on. Up and Down recall earlier lines, and Tab takes the first completion. */
export function Prompt({ game, send }: { game: Game; send: (line: string) => boolean }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  /** How many lines back the history stands; at 0 the draft is shown. */
  const [back, setBack] = useState(0);
  const { lines, ending } = game;
  const typed = (back > 0 ? lines.get(lines.length - back) : undefined) ?? draft;
  const offered = back > 0 || ending ? [] : completions(game, typed).slice(0, MOST_OFFERED);

  const type = (text: string): void => {
    setDraft(text);
    setBack(0);
  };
  const complete = (line: string): void => {
    type(game.commands.get(line)?.usage ? `${line} ` : line);
    field.current?.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    const [first] = offered;
    if (event.key === 'ArrowUp') setBack(Math.min(lines.length, back + 1));
    else if (event.key === 'ArrowDown') setBack(Math.max(0, Math.min(lines.length, back) - 1));
    else if (event.key === 'Escape') type('');
    // With nothing to complete, Tab moves on as ever.
    else if (event.key === 'Tab' && !event.shiftKey && first) complete(first);
    else return;
    event.preventDefault();
  };

  return (
    <form
      className="prompt"
      onSubmit={(event) => {
        event.preventDefault();
        if (!ending && typed.trim() !== '' && send(typed.trim())) type('');
      }}
    >
      {offered.length > 0 && (
        <div
          className="completions"
          role="group"
          aria-label="Completions"
          onClickCapture={dropRepeatClick}
        >
          {offered.map((line) => (
            <button key={line} type="button" onClick={() => complete(line)}>
              {line}
            </button>
          ))}
        </div>
      )}
      <input
        ref={field}
        aria-label="Command"
        placeholder={ending ? 'The game is over. Step back to play on.' : 'Type a command, or help'}
        value={typed}
        readOnly={ending !== undefined}
        maxLength={MAX_LINE}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="send"
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKey}
      />
      <IconButton
        icon={CornerDownLeft}
        label="Send"
        type="submit"
        disabled={ending !== undefined}
      />
    </form>
  );
}
