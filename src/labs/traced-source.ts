import type { Note } from '../../machines/kit/message.ts';
import { pop, push } from '../../machines/kit/stack.ts';
import type { Stack } from '../../machines/kit/stack.ts';
import { Vector } from '../../machines/kit/vector.ts';
import { shortened } from '../../machines/kit/words.ts';
import type { Trace, TraceEvent } from '../sandbox/trace.ts';
import type { ChartPosition, StepSource } from '../timeline/step-source.ts';
import { inPageWords } from '../ui/field-names.ts';
import type { Assignment } from './assignment.ts';

interface Frame {
  readonly operation: string;
  readonly variables: Readonly<Record<string, string>>;
}

/** A lab's own context, so that its board and its scenarios work, with the student's side beside it. */
export interface Traced {
  readonly frames: Stack<Frame>;
  readonly printed: Vector<string>;
}

interface Script {
  readonly trace: Trace;
  readonly lines: readonly string[];
  readonly assignment: Assignment<unknown, object>;
}

const NOWHERE: ChartPosition = { states: [], transitions: [] };

/** Steps through a trace: one step for each event, and one for the end. */
export class TracedSource implements StepSource<Traced> {
  context: Traced;
  private readonly script: Script;
  private next: number;

  constructor(script: Script, context: object, next = 0) {
    this.script = script;
    this.context = { frames: null, printed: Vector.EMPTY, ...context };
    this.next = next;
  }

  get status(): 'running' | 'done' {
    return this.next > this.script.trace.events.length ? 'done' : 'running';
  }

  advance(): Note {
    const event = this.script.trace.events[this.next++];
    const line = event?.[1] ?? this.script.trace.fault?.line;
    return {
      line: line ? String(line) : undefined,
      messages: [],
      ...(event ? this.play(event) : this.end()),
    };
  }

  checkpoint(): () => TracedSource {
    const { script, context, next } = this;
    return () => new TracedSource(script, context, next);
  }

  chart(): () => ChartPosition {
    return () => NOWHERE;
  }

  private play(event: TraceEvent): Pick<Note, 'caption'> & Partial<Note> {
    const { context, script } = this;
    const { frames } = context;
    switch (event[0]) {
      case 'line': {
        const all = Object.entries({ ...frames?.top.variables, ...event[2] }).filter(
          (entry): entry is [string, string] => entry[1] !== null,
        );
        if (frames)
          this.context = {
            ...context,
            frames: push(frames.below, { ...frames.top, variables: Object.fromEntries(all) }),
          };
        return {
          caption: `Line ${event[1]}: ${shortened(script.lines[event[1] - 1]?.trim() ?? '', 100)}`,
        };
      }
      case 'call': {
        const [, , to, operation, values] = event;
        const parameters =
          script.trace.classes
            .flatMap(({ methods }) => methods)
            .find(({ name }) => name === operation)?.parameters ?? [];
        const variables = Object.fromEntries(
          parameters.slice(0, values.length).map((name, index) => [name, String(values[index])]),
        );
        this.context = { ...context, frames: push(frames, { operation, variables }) };
        return {
          caption: `Call ${operation}(${shortened(values.join(', '), 80)}).`,
          messages: [{ kind: 'call', to, operation, values, from: undefined, signal: false }],
        };
      }
      case 'return': {
        const value = event[2] ?? undefined;
        this.context = { ...context, frames: pop(frames) };
        const how =
          value === 'thrown'
            ? 'ends with an exception'
            : `returns${value === undefined ? '' : ` ${value}`}`;
        return {
          caption: `${frames?.top.operation ?? 'The call'} ${how}.`,
          messages: frames ? [{ kind: 'end', value }] : [],
        };
      }
      case 'lab': {
        const {
          context: changed,
          caption,
          call,
        } = script.assignment.apply(context, event[2], event[3], script.trace);
        this.context = changed as Traced;
        return {
          caption,
          messages: call
            ? [
                {
                  kind: 'call',
                  to: call.to,
                  operation: event[2],
                  values: call.values,
                  from: undefined,
                  signal: false,
                },
                { kind: 'end', value: call.result },
              ]
            : [],
        };
      }
      case 'print':
        this.context = { ...context, printed: context.printed.append(event[2]) };
        return { caption: `Print: ${shortened(event[2], 100)}` };
      case 'note':
        return { caption: event[2] };
    }
  }

  private end(): Pick<Note, 'caption'> {
    const { fault } = this.script.trace;
    if (fault)
      return {
        caption: `Stopped${fault.line ? ` at line ${fault.line}` : ''}: ${fault.problem}; ${inPageWords(fault.mend)}.`,
      };
    const { context, caption } = this.script.assignment.last(this.context);
    this.context = context as Traced;
    return { caption };
  }
}
