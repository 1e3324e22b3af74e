import { createActor, fromTransition } from 'xstate';
import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  ContextFrom,
  InputFrom,
  InspectionEvent,
} from 'xstate';
import { InputError } from '../../machines/kit/input-error.ts';
import type { Note } from '../../machines/kit/message.ts';
import { takeNotes } from '../../machines/kit/notebook.ts';
import type { StepListener } from '../../machines/kit/notebook.ts';
import { quoted } from '../../machines/kit/words.ts';
import type { ChartPosition, StepSource } from './step-source.ts';
import { stateKey, transitionKey } from './transition-key.ts';

/** Turns a line from the user into the machine's event, or throws an `InputError`. */
export type EventReader<Context> = (line: string, context: Context) => AnyEventObject;

type Scope = Parameters<AnyStateMachine['transition']>[2];

const STEP = { type: 'STEP' };
const SCOPE = scopeOf();

/**
 * Steps a lab's machine. It is sent `STEP` until it is done, except in a state tagged `waiting`,
 * where it is sent the user's next event.
 */
export function machineSource<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
  readEvent: EventReader<ContextFrom<Machine>> = (line) => ({ type: line }),
): StepSource<ContextFrom<Machine>> {
  const snapshot = createActor<AnyStateMachine>(machine, {
    input,
  }).getSnapshot() as AnyMachineSnapshot;
  if (snapshot.status === 'error') throw snapshot.error;
  return new MachineSource(machine, snapshot, readEvent);
}

class MachineSource<Context> implements StepSource<Context> {
  private readonly machine: AnyStateMachine;
  private readonly readEvent: EventReader<Context>;
  private snapshot: AnyMachineSnapshot;
  status: StepSource<Context>['status'];
  private before: AnyMachineSnapshot | undefined;
  private event: AnyEventObject = STEP;

  constructor(
    machine: AnyStateMachine,
    snapshot: AnyMachineSnapshot,
    readEvent: EventReader<Context>,
  ) {
    this.machine = machine;
    this.readEvent = readEvent;
    this.snapshot = snapshot;
    this.status = statusOf(snapshot);
  }

  get context(): Context {
    return this.snapshot.context as Context;
  }

  advance(line: string | undefined, listener: StepListener<Context>): Note {
    const event = line === undefined ? STEP : this.readEvent(line, this.context);
    if (line !== undefined && !this.snapshot.can(event)) {
      const state = statesOf(this.machine, this.snapshot).at(-1) ?? '';
      throw new InputError(
        `${quoted(line)} does nothing in the state ${state}`,
        'send another event',
      );
    }
    const before = this.snapshot;
    const note = takeNotes(() => {
      this.snapshot = this.machine.transition(before, event, SCOPE) as AnyMachineSnapshot;
    }, listener as StepListener);
    this.before = before;
    this.event = event;
    this.status = statusOf(this.snapshot);
    return note;
  }

  checkpoint(): () => StepSource<Context> {
    const { machine, snapshot, readEvent } = this;
    return () => new MachineSource(machine, snapshot, readEvent);
  }

  chart(): () => ChartPosition {
    const { machine, before, event, snapshot } = this;
    let taken: string[] | undefined;
    return () => ({
      states: statesOf(machine, snapshot),
      // Inspection slows every event, so the one event in view is run again with it on.
      get transitions() {
        if (taken) return taken;
        const transitions: string[] = [];
        const inspect = (seen: InspectionEvent): void => {
          if (seen.type === '@xstate.microstep')
            transitions.push(...seen._transitions.map(transitionKey));
        };
        if (before) machine.transition(before, event, scopeOf(inspect));
        return (taken = transitions);
      },
    });
  }
}

/**
 * What `machine.transition` needs of an actor. The snapshots are kept in no actor, since its restore
 * walks the whole context, which is slow on a large board and overflows on a deep linked stack.
 */
function scopeOf(inspect?: (event: InspectionEvent) => void): Scope {
  let kept: unknown;
  const logic = fromTransition((_, __, scope) => void (kept = scope), undefined);
  createActor(logic, { inspect }).start().send(STEP);
  return kept as Scope;
}

function statusOf({ status, tags }: AnyMachineSnapshot): StepSource<unknown>['status'] {
  if (status !== 'active') return 'done';
  return tags.has('waiting') ? 'waiting' : 'running';
}

function statesOf(machine: AnyStateMachine, snapshot: AnyMachineSnapshot): string[] {
  const states = (snapshot._nodes as AnyStateNode[]).filter((state) => state !== machine.root);
  return states.toSorted((one, other) => one.order - other.order).map(stateKey);
}
