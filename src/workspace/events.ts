import type { Against } from '../labs/runs/link.ts';
import type { Poll } from '../rooms/lecture.ts';
import type { RoomClient } from '../rooms/room-client.ts';
import type { Run } from '../timeline/run.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Edit } from '../ui/lab-page.ts';
import type { Address } from './address/address.ts';
import type {
  Arrival,
  Asked,
  Layout,
  Mode,
  Notice,
  Query,
  Served,
  Verdict,
  Walk,
} from './context.ts';
import type { Opening } from './run/opening.ts';
import type { Redraft, Rerun } from './run/program.ts';
import type { Bearings } from './run/served.ts';
import type { Change } from './storage/kinds.ts';
import type { Trial } from './verdict.ts';

export type WorkspaceEvent =
  // Where the page is
  | { type: 'VISIT'; address: Address }
  | { type: 'OPEN'; opening: Opening }
  | { type: 'SERVED'; served: Served; bearings: Bearings | undefined }
  | { type: 'MODE'; mode: Mode }
  // The open run
  | { type: 'ACT'; lines: readonly string[] }
  | { type: 'CHANGE'; changes: Partial<Run>; step: number }
  | { type: 'EDIT'; edit: Edit; step?: number }
  | { type: 'UNDO_EDIT' }
  | ({ type: 'REDRAFT' } & Redraft)
  | ({ type: 'RERUN' } & Rerun)
  | { type: 'COMPARE'; against: Against | undefined }
  | { type: 'TROUBLE'; timeline: Timeline; step: number }
  // The views
  | { type: 'ARRANGE'; layout: Partial<Omit<Layout, 'against'>> }
  | { type: 'TOGGLE'; list: 'panels' | 'hidden'; id: string }
  | { type: 'FIND'; query: Query }
  | { type: 'NOTICE'; notice: Notice | undefined }
  | { type: 'ARRIVAL'; arrival: Arrival | undefined }
  // What is kept
  | { type: 'KEEP'; changes: readonly Change[] }
  | { type: 'DISCARD'; change: Change; said: string }
  | { type: 'RESTORE' }
  | { type: 'RENAME'; id: string; title: string }
  | { type: 'FORGET'; id: string }
  | { type: 'FONTS'; fonts: readonly Uint8Array[] }
  // From storage
  | { type: 'SAVED'; changes: readonly Change[] }
  | { type: 'NOT_SAVED' }
  | { type: 'HEARD'; changes: readonly Change[] }
  // Tests
  | { type: 'TRIAL_BEGUN'; verdict: Verdict }
  | { type: 'TRIAL_NEWS'; trial: Trial; news: Partial<Omit<Verdict, 'trial'>> }
  // Teaching
  | { type: 'ASK'; asked: Omit<Asked, 'id'> | undefined }
  | { type: 'REVEAL'; chosen: string | undefined }
  | { type: 'VOTES'; poll: string; tally: readonly number[] }
  | { type: 'POLLED'; poll: Poll | undefined }
  | { type: 'WALK'; walk: Walk }
  | { type: 'EDIT_LESSON'; id: string | undefined }
  | { type: 'ROOM'; room: RoomClient | undefined }
  // From playback, each time that it changes
  | { type: 'xstate.snapshot.playback' };
