import { InputError } from '../../machines/kit/input-error.ts';
import type { Lifeline, Note, Value } from '../../machines/kit/message.ts';
import { shortened } from '../../machines/kit/words.ts';
import type { ChartPosition, StepSource } from '../timeline/step-source.ts';
import { change, draftAfter } from './change.ts';
import type { Draft } from './change.ts';
import { NO_CONSOLE, written } from './console.ts';
import type { Console } from './console.ts';
import { isStep } from './events.ts';
import type { StepEvent, TraceEvent } from './events.ts';
import { moveFrames } from './frames.ts';
import { lineId } from './listing.ts';
import { NO_MEMORY } from './memory.ts';
import type { Memory } from './memory.ts';
import { chunkReader } from './packing.ts';
import { spelledName } from './spelling.ts';
import { LineNote, tell } from './telling.ts';
import { placeIn } from './trace.ts';
import type { SourcePlace, Trace } from './trace.ts';

/** What a step of a trace holds. Under an assignment, the board's own context stands beside it. */
export interface Traced {
  readonly memory: Memory;
  readonly console: Console;
}

export interface Told<Context> {
  readonly context: Context;
  readonly caption: string;
  /** The call that the sequence diagram draws, if any. */
  readonly call?: {
    readonly to: Lifeline;
    readonly values: readonly Value[];
    readonly result?: Value;
  };
}

/** Gives meaning to what a trace leaves open: its `lab` events, and its end. */
export interface Interpreter {
  readonly first: object;
  apply(context: object, name: string, values: readonly Value[]): Told<object>;
  last(context: object): Told<object>;
}

interface Script {
  readonly trace: Trace;
  readonly interpreter: Interpreter;
  readonly chunk: (number: number) => readonly TraceEvent[];
  readonly places: readonly (SourcePlace | undefined)[];
  /** By place: its line, with its number. */
  readonly texts: readonly string[];
}

const NOWHERE: ChartPosition = { states: [], transitions: [] };

export function traceSource(trace: Trace, interpreter: Interpreter): StepSource<Traced> {
  const places = trace.places.map((_, place) => placeIn(trace, place));
  const lines = trace.files.map(({ text }) => text.split('\n'));
  const texts = trace.places.map(([file, line]) => {
    const name = lines.length > 1 ? ` of ${trace.files[file]?.name}` : '';
    return `Line ${line}${name}: ${shortened(lines[file]?.[line - 1]?.trim() ?? '', 100)}`;
  });
  const script = { trace, interpreter, chunk: chunkReader(trace), places, texts };
  const modules = trace.types.filter(({ kind }) => kind === 'module').map(({ name }) => name);
  const markers = trace.routines.flatMap(({ name, owner, markers }) =>
    name === owner && modules.includes(name) ? markers : [],
  );
  const { spelling = NO_MEMORY.spelling } = trace;
  const context = {
    ...interpreter.first,
    memory: { ...NO_MEMORY, markers, types: trace.types, spelling },
    console: NO_CONSOLE,
  };
  return new TraceSource(script, context, 0, 0);
}

/** Steps through a trace: one step for each of its step events, and one for the end. */
class TraceSource implements StepSource<Traced> {
  context: Traced;
  private readonly script: Script;
  private chunk: number;
  private offset: number;

  constructor(script: Script, context: Traced, chunk: number, offset: number) {
    this.script = script;
    this.context = context;
    this.chunk = chunk;
    this.offset = offset;
  }

  get status(): StepSource<Traced>['status'] {
    const { steps, status } = this.script.trace;
    return this.context.memory.step > steps ? status : 'running';
  }

  advance(): Note {
    if (this.status !== 'running')
      throw new InputError('a recorded run takes no more input', 'run the program again with it');
    const { trace, places } = this.script;
    const memory = draftAfter(this.context.memory);
    let event = this.nextEvent();
    for (; event && !isStep(event); event = this.nextEvent()) change(memory, event);
    this.context = { ...this.context, memory };
    if (!event || memory.step > trace.steps) return this.end(memory);
    const place = places[event[1]];
    moveFrames(memory, event, place, trace.routines);
    const line = place && lineId(trace, place);
    if (event[0] === 'line') return new LineNote(line, memory, this.script.texts[event[1]] ?? '');
    const { caption, messages } = this.play(event);
    return { line, caption, messages };
  }

  checkpoint(): () => TraceSource {
    const { script, context, chunk, offset } = this;
    return () => new TraceSource(script, context, chunk, offset);
  }

  chart(): () => ChartPosition {
    return () => NOWHERE;
  }

  private nextEvent(): TraceEvent | undefined {
    for (; this.chunk < this.script.trace.chunks.length; this.chunk += 1, this.offset = 0) {
      const event = this.script.chunk(this.chunk)[this.offset++];
      if (event) return event;
    }
    return undefined;
  }

  private play(event: StepEvent): Omit<Note, 'line'> {
    const { context, script } = this;
    const { memory } = context;
    if (event[0] === 'lab') {
      const { call, caption, ...told } = script.interpreter.apply(context, event[2], event[3]);
      this.context = { ...context, ...told.context };
      if (!call) return { caption, messages: [] };
      const { to, values, result } = call;
      const operation = spelledName(event[2], memory.spelling);
      return {
        caption,
        messages: [
          { kind: 'call', to, operation, values, from: undefined, signal: false },
          { kind: 'end', value: result },
        ],
      };
    }
    if (event[0] === 'output' || event[0] === 'error' || event[0] === 'input') {
      const piece = { stream: event[0], text: event[2] };
      this.context = { ...context, console: written(context.console, piece, memory.step) };
    }
    return tell(event, memory);
  }

  private end(memory: Draft): Note {
    const { trace, interpreter } = this.script;
    // A damaged trace may have fewer steps than it says.
    memory.step = Math.max(memory.step, trace.steps + 1);
    const { context, caption } = interpreter.last(this.context);
    this.context = { ...this.context, ...context };
    const { file = trace.files[0]?.name ?? '', line } = trace.fault ?? {};
    const waiting = trace.status === 'waiting' && (memory.frames?.top.place ?? memory.place);
    const place = line ? { file, line } : waiting;
    return { line: place ? lineId(trace, place) : undefined, caption, messages: [] };
  }
}
