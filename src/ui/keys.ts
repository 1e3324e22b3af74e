import { useEffect, useEffectEvent } from 'react';

/** Whether a key press belongs to the element that has the focus. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return true;
  // A clicker's keys work from anywhere but a text that scrolls.
  if (key.startsWith('Page')) return !!target.closest('textarea, [contenteditable]');
  if (
    target.closest('textarea, select, [contenteditable], input:not([type=range], [type=checkbox])')
  )
    return true;
  return (
    (key === ' ' || key === 'Enter') && !!target.closest('button, a, summary, input[type=checkbox]')
  );
}

/** Page-wide keys, by `KeyboardEvent.key` with letters in lower case. `preventDefault` overrides them, and so do bindings that come `first`. */
export function useKeys(bindings: Readonly<Record<string, () => void>>, first = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event))
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!Object.hasOwn(bindings, key)) return;
    event.preventDefault();
    bindings[key]?.();
  });
  useEffect(() => {
    addEventListener('keydown', onKey, first);
    return () => removeEventListener('keydown', onKey, first);
  }, [first]);
}
