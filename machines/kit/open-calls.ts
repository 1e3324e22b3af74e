import { noteCall, noteReturn } from './observe.ts';
import type { Participant } from './observe.ts';
import { pop, push, top } from './stack.ts';
import type { Stack } from './stack.ts';

/** The part of a context that is its call stack: the operations whose bodies are the machine. */
export interface OpenCalls {
  calls: Stack<string>;
}

export function enter(
  draft: OpenCalls,
  target: Participant,
  operation: string,
  ...values: unknown[]
): void {
  noteCall(target, operation, ...values);
  draft.calls = push(draft.calls, operation);
}

/** The calls that are still open inside the operation return the same value on the way. */
export function returnFrom(draft: OpenCalls, operation: string, result?: unknown): void {
  let returned: string;
  do {
    returned = top(draft.calls);
    draft.calls = pop(draft.calls);
    noteReturn(result);
  } while (returned !== operation);
}
