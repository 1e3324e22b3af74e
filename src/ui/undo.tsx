import { Undo2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { IconButton } from './icon-button.tsx';
import type { PanelProps } from './lab-page.ts';

type Props = Pick<PanelProps, 'canUndo'> & { readonly actions: { undo(this: void): void } };

/** Takes back the latest edit of the input. */
export function UndoButton({
  canUndo,
  actions,
  label = 'Undo',
}: Props & { label?: string }): ReactNode {
  return (
    <IconButton
      icon={Undo2}
      label={label}
      text="always"
      shortcut="Ctrl+Z"
      disabled={!canUndo}
      onClick={actions.undo}
    />
  );
}

/** Ctrl+Z for an editor's panel. A field that is being typed in has its own. */
export function undoOnKey({ actions }: Props): (event: KeyboardEvent) => void {
  return (event) => {
    const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (!isUndo || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    actions.undo();
  };
}
