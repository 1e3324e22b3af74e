import type { ReactNode } from 'react';
import type { Theme } from '../diagrams/drawing/theme.ts';
import type { View } from '../diagrams/view.ts';
import type { Reading } from '../timeline/new-run.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';
import type { KeyTable } from './keys.ts';

/** A change that the user makes to the input. */
export interface Edit<Input = unknown> {
  /** What to call the piece of work that this makes, if the run is not one yet. */
  readonly title: string;
  /** Left out where only the draft changes. */
  readonly input?: Input;
  /** The events to play on the new input. */
  readonly events?: readonly string[];
  /** Changes that cannot be run yet, as plain data. They are kept until the next edit. */
  readonly draft?: unknown;
  /** Set where Undo takes this back together with the edit before, as within a stroke. */
  readonly joinsLast?: boolean;
}

/** What a lab's own panels may ask of the page. An input error is shown, and changes nothing. */
export interface PageActions<Input = unknown> {
  /**
   * Sends the user's events, and moves to their last step. From an earlier step it branches the
   * run, and the page offers the old future back. Returns whether they were accepted.
   */
  send(this: void, ...lines: string[]): boolean;
  seek(this: void, step: number): void;
  play(this: void): void;
  /** Runs the same input with other settings, from `step` (0 by default; `Infinity` is the last). */
  change(this: void, changes: Partial<Omit<Run, 'input' | 'title'>>, step?: number): void;
  /** Changes the input, and keeps it as the user's work. Without `step`, the cursor stays. */
  edit(this: void, edit: Edit<Input>, step?: number): void;
  /** Takes the latest edit back. */
  undo(this: void): void;
  /** Opens another input, and leaves this one as it is. One that `isOwn` is listed as the user's work. */
  open(
    this: void,
    changes: Pick<Run<Input>, 'input' | 'title'> & Partial<Run<Input>>,
    isOwn?: boolean,
  ): void;
  /** Keeps plain data for `memory`, also through a reload. All labs share the names. */
  remember(this: void, name: string, value: unknown): void;
  /** Opens text as a file of another lab. */
  handOff(this: void, lab: string, title: string, text: string): void;
  notify(this: void, message: string): void;
}

export interface PanelProps<Input = unknown, Context = unknown> {
  /** Its `events` are those it was opened with; `timeline.events` has those sent since. */
  readonly run: Run<Input>;
  readonly timeline: Timeline<Context>;
  readonly moment: Moment<Context>;
  readonly theme: Theme;
  readonly actions: PageActions<Input>;
  /** The user's own events, or as many of a recorded game's as they have watched. */
  played(this: void): readonly string[];
  /** The text of the file that the input was picked from, for a page that `keepsFile`. */
  readonly file: string | undefined;
  /** The latest edit's. It may come from storage, so check its shape; likewise `memory`. */
  readonly draft: unknown;
  readonly canUndo: boolean;
  readonly memory: ReadonlyMap<string, unknown>;
}

export interface StageProps<Input = unknown, Context = unknown> extends PanelProps<Input, Context> {
  /** The usual figure, to place among the lab's controls. */
  readonly board: ReactNode;
  /** Another figure that behaves as the board does, for a stage with several. */
  readonly boardOf: (view: View<Context>) => ReactNode;
}

export interface PreviewProps<Input = unknown> {
  readonly text: string;
  readonly theme: Theme;
  readonly options: Options;
  readonly setOptions: (options: Options) => void;
  /** Missing where the text cannot be read with these options. */
  readonly reading: Reading<Input> | undefined;
}

/** What `src/labs/LAB/page.tsx` exports as `page`, where a lab has controls or panels of its own. */
export interface LabPage<Input = unknown, Context = unknown> {
  /** Fills the board's panel. */
  Stage?(this: void, props: StageProps<Input, Context>): ReactNode;
  /** Whether the stage needs more than half of the width. */
  readonly wide?: boolean;
  /** The inspectors that it opens with, such as `code` and `stack` for a lab about recursion. */
  readonly panels?: readonly string[];
  /** Set where a file holds many inputs, which a panel lists. */
  readonly keepsFile?: boolean;
  /** The keys that its panels use. */
  readonly keys?: KeyTable;
  /** More tabs beside the diagrams. */
  readonly tabs?: readonly {
    readonly id: string;
    readonly title: string;
    Panel(this: void, props: PanelProps<Input, Context>): ReactNode;
  }[];
  /** Replaces the fields and the picture in the dialog that opens a file. */
  Preview?(this: void, props: PreviewProps<Input>): ReactNode;
  /** A whole screen at `#/LAB/PATH`, such as a room. `open` leaves it for a run on the usual page. */
  Screen?(
    this: void,
    props: { path: string; theme: Theme; open: (run: Run<Input>) => void },
  ): ReactNode;
}
