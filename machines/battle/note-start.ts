import { noteMessage } from '../kit/notebook.ts';
import { lifeline } from '../kit/observe.ts';
import type { Participant } from '../kit/observe.ts';

/** `noteCall` for what a class's type does not offer: a constructor, or a private operation. */
export function noteStart(target: Participant, operation: string, ...values: string[]): void {
  const to = target[lifeline];
  noteMessage({ kind: 'call', to, operation, values, from: undefined, signal: false });
}
