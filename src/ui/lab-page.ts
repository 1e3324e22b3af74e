import type { ReactNode } from 'react';
import type { Theme } from '../diagrams/drawing/theme.ts';
import type { View } from '../diagrams/view.ts';
import type { Reading } from '../timeline/new-run.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';

/** What a lab's own panels may ask of the page. An input error is shown, and changes nothing. */
export interface PageActions<Input = unknown> {
  /**
   * Sends the user's events, and moves to their last step. From an earlier step it branches the
   * run, and the page offers the old future back. Returns whether they were accepted.
   */
  send(this: void, ...lines: string[]): boolean;
  seek(this: void, step: number): void;
  play(this: void): void;
  /** Opens the run with some parts replaced, at `step` (0 by default; `Infinity` is the last). */
  change(this: void, changes: Partial<Run<Input>>, step?: number): void;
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
  /** The text of the file or example that the run was read from, where the page still has it. */
  readonly source: { readonly title: string; readonly text: string } | undefined;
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
