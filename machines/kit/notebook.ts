import type { Message, Note } from './message.ts';

/**
 * Hears of each step of an event but the last. `draft` is the context as the step left it and
 * goes on changing, so a listener that keeps it must keep what `keep()` returns.
 */
export type StepListener<Context = unknown> = (
  note: Note,
  draft: Context,
  keep: () => Context,
) => void;

/**
 * Cuts what one event does into steps. A step holds at most one call, with the returns that
 * follow it, and at most one sentence: the next call or sentence starts the next step.
 */
class Notebook {
  note: Note = { line: undefined, caption: undefined, messages: [] };
  private acted = false;
  private readonly listener: StepListener;

  constructor(listener: StepListener) {
    this.listener = listener;
  }

  add(message: Message): void {
    if (message.kind !== 'end' && this.acted) this.turnPage();
    this.note.messages.push(message);
    this.acted ||= message.kind !== 'fragment';
  }

  say(line: string, caption: string): void {
    if (this.note.caption !== undefined) this.turnPage();
    this.note.line = line;
    this.note.caption = caption;
  }

  private turnPage(): void {
    const { note } = this;
    if (work) {
      const { draft, copy } = work;
      quietly(this.listener, note, draft, () => copy(draft));
    }
    this.note = { line: note.line, caption: undefined, messages: [] };
    this.acted = false;
  }
}

// An event runs to its end without yielding, so one open notebook at a time is enough.
let notebook: Notebook | undefined;
let work: { draft: unknown; copy: (draft: unknown) => unknown } | undefined;

/** Runs one event, telling `listener` of each step but the last. Returns the last step's note. */
export function takeNotes(event: () => void, listener: StepListener): Note {
  const outer = notebook;
  const opened = (notebook = new Notebook(listener));
  try {
    event();
    return opened.note;
  } finally {
    notebook = outer;
  }
}

/**
 * The body of an `assign`: changes a copy of the context, and notes the calls made meanwhile.
 * Calls made anywhere else (in a guard, by a board) leave no note.
 */
export function revise<Context>(
  context: Context,
  copy: (context: Context) => Context,
  change: (draft: Context) => void,
): Context {
  const outer = work;
  const draft = copy(context);
  work = { draft, copy: copy as (draft: unknown) => unknown };
  try {
    change(draft);
    return draft;
  } finally {
    work = outer;
  }
}

/** Runs `action` without noting its calls or sentences. */
export function quietly<Values extends unknown[], Result>(
  action: (...values: Values) => Result,
  ...values: Values
): Result {
  const outer = work;
  work = undefined;
  try {
    return action(...values);
  } finally {
    work = outer;
  }
}

export function isNoting(): boolean {
  return notebook !== undefined && work !== undefined;
}

export function noteMessage(message: Message): void {
  if (work) notebook?.add(message);
}

/** Gives this step its line in the listing and its sentence for the room. */
export function say(line: string, caption: string): void {
  if (work) notebook?.say(line, caption);
}
