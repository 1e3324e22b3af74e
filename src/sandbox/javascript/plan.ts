import type { Header, Routine } from '../../trace/trace.ts';

/** What holds at some places: which variables of blocks can be seen, and which loops are going round. */
export interface Zone {
  readonly slots: readonly number[];
  /** The places of their heads, the outermost first. */
  readonly loops: readonly number[];
}

/** What the recorder needs to know of a routine. */
export interface FramePlan {
  readonly name: string;
  readonly place: number;
  /** Its variables' names by slot: `this`, the parameters, and then the rest from the outside in. */
  readonly names: readonly string[];
  /** By slot: all the slots with its name, if there are several. */
  readonly namesakes: readonly (readonly number[] | null)[];
  /** The slots from this one on belong to blocks. */
  readonly firstInBlock: number;
  readonly kind: 'plain' | 'method' | 'constructor' | 'derived';
}

/** The tables that rewritten code refers to by number. Each file adds to them. */
export interface GuestPlan {
  readonly zones: Zone[];
  /** By place. */
  readonly zoneOf: number[];
  readonly frames: FramePlan[];
}

export class Plan {
  readonly files: Header['files'] = [];
  readonly places: Header['places'] = [[0, 0, 0]];
  /** By place: the last line of its statement. */
  readonly lastLines = [0];
  readonly routines: Routine[] = [];
  private zoneCount = 1;
  private fresh: GuestPlan = { zones: [{ slots: [], loops: [] }], zoneOf: [0], frames: [] };

  addZone(zone: Zone): number {
    this.fresh.zones.push(zone);
    return this.zoneCount++;
  }

  /** A place in the latest file. Its zone may be made later, as a loop's zone names the loop's place. */
  addPlace(
    line: number,
    column: number,
    lastLine: number,
    zone: (place: number) => number,
  ): number {
    const place = this.places.push([this.files.length - 1, line, column]) - 1;
    this.lastLines.push(lastLine);
    const slot = this.fresh.zoneOf.push(0) - 1;
    this.fresh.zoneOf[slot] = zone(place);
    return place;
  }

  addRoutine(routine: Routine, frame: FramePlan): number {
    this.fresh.frames.push(frame);
    return this.routines.push(routine) - 1;
  }

  /** What the guest has yet to be told. */
  take(): GuestPlan {
    const { fresh } = this;
    this.fresh = { zones: [], zoneOf: [], frames: [] };
    return fresh;
  }
}
