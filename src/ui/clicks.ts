import type { MouseEvent } from 'react';

/** Whether a click is the later part of a double click, which the user means as one. */
export function isRepeatClick({ detail }: { detail: number }): boolean {
  return detail > 1;
}

/** An `onClickCapture` for buttons whose first click makes a move, or puts another button under the pointer. */
export function dropRepeatClick(event: MouseEvent): void {
  if (!isRepeatClick(event) || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
