import { ChevronDown } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useId, useRef } from 'react';
import type { MouseEvent, ReactNode, ToggleEvent } from 'react';
import './menu.css';

interface Props {
  readonly label: string;
  /** Stands for the label. */
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

/** A button that opens a list of controls. Escape, a click outside, or a button that is no toggle closes it. */
export function Menu({ label, icon: Icon, children }: Props): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const place = ({ currentTarget: { style } }: ToggleEvent<HTMLElement>): void => {
    const { bottom = 0, right = 0 } = opener.current?.getBoundingClientRect() ?? {};
    style.top = `${bottom + scrollY}px`;
    style.setProperty('--edge', `${document.documentElement.clientWidth - right}px`);
  };
  const close = ({ target, currentTarget }: MouseEvent<HTMLElement>): void => {
    if ((target as Element).closest('button:not([aria-pressed])')) currentTarget.hidePopover();
  };
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="quiet"
        popoverTarget={id}
        aria-label={label}
        title={Icon && label}
      >
        {Icon ? <Icon aria-hidden size="1.15em" /> : label}
        {!Icon && <ChevronDown aria-hidden size="1em" />}
      </button>
      <div
        id={id}
        popover="auto"
        className="menu"
        role="group"
        aria-label={`${label} menu`}
        onBeforeToggle={place}
        onClickCapture={close}
      >
        {children}
      </div>
    </>
  );
}
