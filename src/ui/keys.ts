import { useEffect, useEffectEvent } from 'react';

/** What some keys do. They are named by `KeyboardEvent.key`, with letters in lower case. */
export interface KeyUse {
  readonly keys: readonly string[];
  readonly does: string;
}

export type KeyTable<Name extends string = string> = Readonly<Record<Name, KeyUse>>;

const CONTROLS = 'button, a, summary, select, input[type=checkbox]';
const TEXTS = 'textarea, [contenteditable]';

/** The controls that have the focus only because they were clicked. Space is not meant for those. */
let clicked = new WeakSet<Element>();

/** Whether a key press belongs to the element that has the focus. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`dialog, ${TEXTS}`)) return true;
  if (key === 'Escape') return !!document.querySelector(':popover-open');
  // A clicker's keys work from anywhere but a text that scrolls.
  if (key.startsWith('Page')) return false;
  if (target.closest('input:not([type=range], [type=checkbox])')) return true;
  if (target.closest('select') && (key === 'ArrowUp' || key === 'ArrowDown')) return true;
  const control = target.closest(CONTROLS);
  return !!control && (key === 'Enter' || (key === ' ' && !clicked.has(control)));
}

const isPlain = (event: KeyboardEvent): boolean =>
  !event.ctrlKey && !event.metaKey && !event.altKey;

/** Keeps a control that was just used from taking the page's keys. */
export function shareKeys(): void {
  const notePointer = ({ target }: Event): void => {
    const element = target instanceof Element ? target : undefined;
    const control = element?.closest(CONTROLS) ?? element?.closest('label')?.control;
    if (control) clicked.add(control);
  };
  addEventListener('pointerdown', notePointer, true);
  addEventListener('keyup', ({ key }) => key === 'Tab' && (clicked = new WeakSet()), true);
  // A closed menu would jump to the choice that starts with a letter, though a move was meant.
  addEventListener('keypress', (event) => {
    const isMenu = event.target instanceof HTMLSelectElement;
    if (isMenu && isPlain(event) && !isTaken(event)) event.preventDefault();
  });
}

/**
 * Page-wide keys, for those of a table's uses that have a handler. `preventDefault` overrides them,
 * and so do keys that come `first`.
 */
export function useKeys<Name extends string>(
  table: KeyTable<Name>,
  handlers: Partial<Record<NoInfer<Name>, (key: string) => void>>,
  first = false,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || !isPlain(event) || isTaken(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const name = (Object.keys(table) as Name[]).find((one) => table[one].keys.includes(key));
    const handler = name && handlers[name];
    if (!handler) return;
    event.preventDefault();
    handler(key);
  });
  useEffect(() => {
    addEventListener('keydown', onKey, first);
    return () => removeEventListener('keydown', onKey, first);
  }, [first]);
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  Escape: 'Esc',
};

export function keyName(key: string): string {
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** The key to name in a button's tip. */
export function shortcutOf({ keys: [first] }: KeyUse): string | undefined {
  return first && keyName(first);
}
