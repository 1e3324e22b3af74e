/** What a scenario does at the console. */
export type ConsoleAction =
  | { readonly kind: 'start'; readonly args: readonly string[] }
  | { readonly kind: 'type'; readonly line: string }
  | { readonly kind: 'end' };

/** Code that a scenario runs, in the program's own language. */
export type CodeAction =
  | { readonly kind: 'run'; readonly code: string }
  | { readonly kind: 'compare'; readonly code: string; readonly expected: string }
  | { readonly kind: 'attempt'; readonly code: string; readonly type?: string };

export type Action = ConsoleAction | CodeAction;

export const isCode = (action: Action | undefined): action is CodeAction =>
  action !== undefined && 'code' in action;

/**
 * How many of some actions one recording can show, counted from the first. A new start needs a
 * recording of its own, and so does the input's end, which hides where the program had waited.
 */
export function recordable(actions: readonly Action[], done: number): number {
  const stop = actions.findIndex(
    (action, index) =>
      index >= done &&
      (action.kind === 'start' || action.kind === 'end' || (isCode(action) && !isCode(actions[0]))),
  );
  return stop < 0 ? actions.length : stop;
}
