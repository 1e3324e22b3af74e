import type { Timeline } from '../../timeline/timeline.ts';
import type { Memory } from '../../trace/memory.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { recogniserOf } from './recognise.ts';
import type { Recogniser } from './recognise.ts';

/** More than a class steps through by hand, and few enough to look at as the view opens. */
const MOST_STEPS = 2000;
const MOST_STATES = 600;
const MOST_OBJECTS = 80;

/** The opening of a run, which for most is all of it. */
export interface Survey {
  /** Only those of steps that changed something. */
  readonly memories: readonly Memory[];
  readonly last: number;
  readonly recogniser: (memory: Memory) => Recogniser;
}

export function surveyOf(timeline: Timeline<Traced>): Survey {
  const memories: Memory[] = [];
  let last = -1;
  while (last < MOST_STEPS && memories.length < MOST_STATES && timeline.has(last + 1)) {
    const { memory } = timeline.momentAt((last += 1)).context;
    const before = memories.at(-1);
    if (memory.things !== before?.things || memory.depth !== before.depth || before.leaving)
      memories.push(memory);
    if (memory.serials.toArray().some((count) => count > MOST_OBJECTS)) break;
  }
  return { memories, last, recogniser: recogniserOf(memories) };
}
