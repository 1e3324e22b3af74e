import { DEFAULT_MAX_STEPS } from '../../../../machines/kit/limits.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { enterRoom } from '../../../rooms/in-browser.ts';
import type { RoomClient, RoomSettings } from '../../../rooms/room-client.ts';
import { DEFAULT_SEED } from '../../../timeline/new-run.ts';
import { timelineOf } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { lab } from '../lab.ts';
import type { SokobanInput } from '../program.ts';
import type { RoomSetup } from '../room.ts';

export const FOYER = `#/${lab.id}/room`;

/** What one screen leaves for the next: the level on offer, and a room that has just been made. */
export const handover: { level?: RoomSetup; game?: NetworkGame } = {};

export function goToFoyer(level: RoomSetup): void {
  handover.level = level;
  location.hash = FOYER;
}

/** A room's events as a run. The page keeps all of it, so it outlives the server. */
export class NetworkGame {
  readonly client: RoomClient;
  opened: { readonly run: Run<SokobanInput>; readonly timeline: Timeline<Session> } | undefined;

  constructor(room: RoomSettings['room']) {
    this.client = enterRoom({
      kind: lab.id,
      room,
      onSetup: (setup) => {
        const { title } = setup as RoomSetup;
        const settings = {
          options: {},
          seed: DEFAULT_SEED,
          events: [],
          maxSteps: DEFAULT_MAX_STEPS,
        };
        const run = { lab: lab.id, title, input: lab.parseInput(setup), ...settings };
        this.opened = { run, timeline: timelineOf(lab, run) };
      },
      onEvent: (line) => this.opened?.timeline.send(String(line)),
    });
  }
}
