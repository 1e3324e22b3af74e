import type { AnyStateMachine } from 'xstate';
import type { Frame } from './frame.ts';
import { eventsOf } from './machines.ts';
import { readLine } from './read-line.ts';
import { Surroundings } from './simulation/surroundings.ts';
import { durationText } from './values.ts';

export interface Choice {
  readonly label: string;
  readonly line: string;
  /** Whether the machine would take a transition. */
  readonly isTaken: boolean;
}

/** What the user may send at a step: the lab's buttons, the next delay and each pending promise. */
export function choicesAt(frame: Frame): Choice[] {
  const { buttons, untilNext, children, snapshot } = frame;
  const wait =
    untilNext === undefined ? [] : [[`Wait ${durationText(untilNext)}`, `wait ${untilNext} ms`]];
  const settle = children
    .filter(({ isPromise }) => isPromise)
    .flatMap(({ name }) => [
      [`Resolve ${name}`, `resolve ${name}`],
      [`Reject ${name}`, `reject ${name}`],
    ]);
  return [...Object.entries(buttons), ...wait, ...settle].map(([label = '', line = '']) => ({
    label,
    line,
    isTaken: snapshot.status === 'active' && wouldTake(frame, line),
  }));
}

function wouldTake({ snapshot }: Frame, line: string): boolean {
  try {
    const request = readLine(line, eventsOf(snapshot.machine as AnyStateMachine));
    return (
      request.kind !== 'event' || new Surroundings(0).around(() => snapshot.can(request.event))
    );
  } catch {
    // A guard may need data that the button lacks. Sending it says what is wrong.
    return true;
  }
}
