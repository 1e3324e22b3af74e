import { ChevronDown } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';

interface Props {
  readonly canRestart: boolean;
  readonly canExit: boolean;
  readonly onPress: (action: 'restart' | 'exit') => void;
}

/** The Game menu of the original program, which test cases write as "Game | Exit". */
export function GameMenu({ canRestart, canExit, onPress }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  const item = (action: 'restart' | 'exit', label: string, enabled: boolean): ReactNode => (
    <button
      type="button"
      className="quiet"
      disabled={!enabled}
      // Safari gives a clicked button no focus, and the blur would close the menu under the click.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        close();
        onPress(action);
      }}
    >
      {label}
    </button>
  );
  return (
    <div
      className="sokoban-menu"
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setOpen(false)
      }
    >
      <button ref={opener} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Game <ChevronDown aria-hidden size="1em" />
      </button>
      {isOpen && (
        <div>
          {item('restart', 'Restart', canRestart)}
          {item('exit', 'Exit', canExit)}
        </div>
      )}
    </div>
  );
}
