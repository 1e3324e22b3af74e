import type { MemoryEvent, StepEvent } from '../../trace/events.ts';
import type { Host } from './host.ts';

/** About as many values as a seek can unpack within half a millisecond. */
const CHUNK_WEIGHT = 500;

const { stringify } = JSON;
const { apply } = Reflect;
// Taken before it is made to count its work.
const { join } = Array.prototype;

/** Gathers events, and hands them to the host a chunk at a time. */
export class Log {
  steps = 0;
  private readonly host: Host;
  /** As JSON. QuickJS's `stringify` is slow, so each line's event is written only once. */
  private events: string[] = [];
  private readonly lines: string[] = [];
  private weight = 0;

  constructor(host: Host) {
    this.host = host;
  }

  change(event: MemoryEvent, weight = 1): void {
    if ((this.weight += weight) > CHUNK_WEIGHT) this.flush();
    this.events[this.events.length] = stringify(event);
  }

  step(event: StepEvent): void {
    // An unwinding stays here until it is known to be caught.
    if ((this.weight += 1) > CHUNK_WEIGHT && event[0] !== 'throw') this.flush();
    this.events[this.events.length] =
      event[0] === 'line' ? (this.lines[event[1]] ??= stringify(event)) : stringify(event);
    this.steps += 1;
  }

  /** The calls that a fault unwinds stay open, so that the last step shows the stack as it was. */
  dropUnwinding(): void {
    const { events } = this;
    for (; events[events.length - 1]?.startsWith('["throw"'); this.steps -= 1) events.length -= 1;
  }

  flush(): void {
    const { events } = this;
    this.events = [];
    this.weight = 0;
    if (events.length > 0) this.host('events', `[${apply(join, events, [])}]`, this.steps);
  }
}
