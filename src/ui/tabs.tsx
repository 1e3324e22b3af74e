import type { KeyboardEvent, ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly tabs: readonly { readonly id: string; readonly title: string }[];
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

/** A row of tabs. Left and Right step the run, so Up and Down move between tabs, as Tab does. */
export function Tabs({ label, tabs, chosen, onChoose }: Props): ReactNode {
  const move = (event: KeyboardEvent<HTMLButtonElement>): void => {
    const { previousElementSibling: before, nextElementSibling: after } = event.currentTarget;
    const next = event.key === 'ArrowUp' ? before : event.key === 'ArrowDown' ? after : null;
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  };
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          onClick={() => onChoose(id)}
          onKeyDown={move}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
