import type { Value } from '../../machines/kit/message.ts';
import { Dictionary } from '../timeline/dictionary.ts';
import { pack } from '../timeline/packed.ts';
import { isStep } from './events.ts';
import type { TraceEvent } from './events.ts';
import { faultOf } from './fault.ts';
import type { Fault } from './fault.ts';
import type { ClassOutline, Header, Routine, SourceFile, Trace } from './trace.ts';

const CHUNK_EVENTS = 4000;

/** Makes a trace of one file from steps that no recorder saw, such as the lines of a log. */
export class TraceWriter {
  private readonly lines = new Dictionary<number>();
  private readonly routines = new Dictionary<string>();
  private readonly chunks: string[] = [];
  private events: TraceEvent[] = [];
  private steps = 0;
  private frames = 0;

  constructor() {
    this.placeOf(0);
  }

  /** The place of a line; line 0 is nowhere. */
  placeOf(line: number): number {
    return this.lines.numberOf(line);
  }

  add(event: TraceEvent): void {
    if (isStep(event)) this.steps += 1;
    if (this.events.push(event) < CHUNK_EVENTS) return;
    this.chunks.push(pack(this.events));
    this.events = [];
  }

  /** Opens a call whose values are known only as they are shown. Returns its frame's id. */
  call(
    line: number,
    lifeline: string,
    { name, parameters }: ClassOutline['methods'][number],
    values: readonly Value[],
  ): number {
    const names = values.map((_, index) => parameters[index] ?? `#${index + 1}`);
    const routine: Routine = {
      name,
      owner: lifeline.slice(lifeline.lastIndexOf(':') + 1),
      parameters: names.map((one) => `\${${one}}`),
      markers: [],
      lifeline,
    };
    const variables = values.flatMap((value, index) => [
      names[index] ?? '',
      typeof value === 'number' ? value : ([value] as const),
    ]);
    const number = this.routines.numberOf(JSON.stringify(routine));
    this.add(['call', this.placeOf(line), (this.frames += 1), number, 0, variables]);
    return this.frames;
  }

  finish(
    kind: Header['kind'],
    file: SourceFile,
    outlines: ClassOutline[],
    fault: Fault | undefined,
  ): Trace {
    return {
      kind,
      files: [file],
      places: this.lines.items.map((line) => [0, line, 1]),
      routines: this.routines.items.map((json) => JSON.parse(json) as Routine),
      types: [],
      outlines,
      steps: this.steps,
      status: 'done',
      fault,
      chunks: [...this.chunks, pack(this.events)],
    };
  }
}

/** The trace of a program that did not get as far as a step. */
export function failedTrace(
  files: readonly SourceFile[],
  error: unknown,
  kind?: Header['kind'],
): Trace {
  return { ...emptyTrace(files, kind), fault: faultOf(error) };
}

export function emptyTrace(files: readonly SourceFile[], kind: Header['kind'] = 'code'): Trace {
  return {
    kind,
    files: [...files],
    places: [],
    routines: [],
    types: [],
    steps: 0,
    status: 'done',
    chunks: [],
  };
}
