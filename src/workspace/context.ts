import type { ActorRefFrom } from 'xstate';
import type { Square } from '../../machines/kit/square.ts';
import type { Breakpoint } from '../../machines/playback/breakpoints.ts';
import type { playbackMachine } from '../../machines/playback/machine.ts';
import type { Sight } from '../labs/runs/link.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import type { Staged } from '../lessons/stage.ts';
import type { Poll } from '../rooms/lecture.ts';
import type { RoomClient } from '../rooms/room-client.ts';
import type { Finding } from '../spec/bug-hunt.ts';
import type { Reach } from '../spec/program/reach.ts';
import type { ScenarioResult } from '../spec/runner.ts';
import type { Example } from '../timeline/new-run.ts';
import type { Question } from '../timeline/question.ts';
import type { SourceFile } from '../trace/trace.ts';
import type { LabPage } from '../ui/lab-page.ts';
import { messageOf } from '../ui/message-of.ts';
import type { Recorder } from './run/recorder.ts';
import type { Shown, Version } from './run/shown.ts';
import type { Change, Item } from './storage/kinds.ts';
import type { Storage } from './storage/records.ts';
import type { Stock } from './storage/shelves.ts';

/** The user's files as `chalkstep open` last told of them. They are on disk, so the browser stores nothing of them. */
export interface Served {
  /** The latest run that they gave. */
  readonly shown: Shown;
  /** Where a saved run asks to be opened. */
  readonly step?: number;
  readonly notice: Notice | undefined;
}

/** Which views are open. */
export type Layout = Omit<Sight, 'step'>;

export const FIRST_LAYOUT: Layout = {
  tab: 'sequence',
  panels: [],
  hidden: [],
  folded: true,
  usual: true,
};

export type Playback = ActorRefFrom<typeof playbackMachine>;

/** The open run, as it is being looked at. */
export interface Session {
  readonly shown: Shown;
  /** The run that is compared with it. */
  readonly partner: OpenRun | undefined;
  readonly track: Recorder;
  readonly playback: Playback;
  /** Where the cursor was last sent. Each new one is passed on to playback. */
  readonly aim: { readonly step: number };
  readonly breakpoints: readonly Breakpoint[];
  /** How far the recording had come when the page was last told, and when that was. */
  readonly last: number;
  readonly recording: boolean;
  readonly toldAt: number;
  readonly toldFault: Recorder['fault'];
}

/** What fills the page: the first screen, a run, or a screen of a lab's own. */
export type Screen = 'home' | 'run' | { readonly path: string; readonly page: LabPage };

/** What the page is being used for. All but `study` put the header and the toolbar away. */
export type Mode =
  | { readonly name: 'study' | 'embed' | 'present' }
  | { readonly name: 'follow'; readonly code: string };

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
  /** What brings back the thing that it says was removed, and the notice of the one before. */
  readonly undo?: { readonly change: Change; readonly earlier: Notice | undefined };
  readonly link?: { readonly label: string; readonly hash: string };
}

/** A file or a pasted text that waits to be opened. */
export interface Arrival {
  readonly title: string;
  readonly text: string;
  readonly guess?: string;
  /** Set for a program. Without `files`, the text is its one source. `isNamed` makes the title its own. */
  readonly program?: {
    readonly files?: readonly SourceFile[];
    readonly guesses: readonly string[];
    readonly isNamed?: boolean;
  };
}

/** What the Find panel lists the steps for. */
export type Query =
  { readonly words: string } | { readonly variable: string } | { readonly square: Square };

/** A question on the page. */
export interface Asked {
  readonly id: string;
  readonly question: Question;
  /** How it came to be asked, for the scores. */
  readonly mode: 'predict' | 'trace' | 'lesson';
  readonly step: number;
  readonly revealed: boolean;
  readonly chosen?: string;
  /** Shows the answer in the run. */
  readonly onReveal: (wasRight: boolean) => void;
}

/** What the scenarios gave, with all that they were run on. */
export interface Verdict {
  readonly trial: Item<'trial'>;
  readonly results: readonly ScenarioResult[];
  /** How many scenarios were to run; more than have results, after Cancel. */
  readonly planned: number;
  readonly faults: readonly string[];
  /** The scenario's step that the cursor is at. */
  readonly at?: { readonly result: ScenarioResult; readonly index: number };
  readonly findings?: readonly Finding[];
  /** What the scenarios never ran of a program. */
  readonly reach?: readonly Reach[];
}

/** A lesson made ready to walk, and the text that it was made from. The layout has the slide. */
export interface Walk {
  readonly id: string;
  readonly text: string;
  readonly slides: readonly Staged[];
}

/** The parts of a browser that the workspace is handed. */
export interface Surroundings {
  readonly storage: Storage;
  loadPage(this: void, lab: string): Promise<LabPage>;
  /** Runs one of the gallery's programs. No other code runs unless the user asks. */
  record(this: void, example: Example): Promise<OpenRun>;
}

/** All that the page knows. */
export interface Workspace extends Stock, Surroundings {
  readonly playback: Playback;
  /** There is none until the first address has been opened. */
  readonly screen?: Screen;
  /** Raised by each move that the browser's Back should come back from. */
  readonly moves: number;
  readonly mode: Mode;
  readonly session?: Session;
  readonly layout: Layout;
  /** What each piece of work was before each edit, by its id. */
  readonly undo: ReadonlyMap<string, readonly Version[]>;
  readonly verdict?: Verdict;
  readonly notice?: Notice;
  readonly isStorageFailing: boolean;
  readonly arrival?: Arrival;
  readonly served?: Served;
  readonly query?: Query;
  readonly asked?: Asked;
  /** The latest count that the room gave. After a reload, it comes before its question. */
  readonly votes?: { readonly poll: string; readonly tally: readonly number[] };
  /** The question of the presenter whom this page follows. */
  readonly polled?: Poll;
  readonly walk?: Walk;
  /** The id of the lesson that is in the editor. */
  readonly editedLesson?: string;
  /** The room that this page presents in. */
  readonly room?: RoomClient;
  /** Fonts that the user has added, for glyphs that the built-in ones lack. */
  readonly fonts: readonly Uint8Array[];
}

export function sessionIn({ session }: Workspace): Session {
  if (!session) throw new Error('No run is open.');
  return session;
}

export function cursorOf({ playback }: { readonly playback: Playback }): number {
  return playback.getSnapshot().context.cursor;
}

export function isWalkOf(place: NonNullable<Layout['lesson']>, walk: Walk | undefined): boolean {
  return walk?.id === place.id && walk.text === (place.text ?? walk.text);
}

/** The slide that the layout names, once its lesson is ready. */
export function stagedIn({ lesson }: Layout, walk: Walk | undefined): Staged | undefined {
  return lesson && isWalkOf(lesson, walk) ? walk?.slides[lesson.slide] : undefined;
}

export function faultNotice(error: unknown): Notice {
  return { text: messageOf(error), isError: true };
}
