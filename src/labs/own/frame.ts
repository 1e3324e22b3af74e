import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { LabState } from './definition.ts';
import { leavesOf } from './machines.ts';
import type { Move, Standing } from './simulation/happening.ts';
import { durationText, valueText } from './values.ts';

/** What every view gets as the context of a step. */
export interface Frame extends Standing {
  readonly snapshot: AnyMachineSnapshot;
  readonly move: Move | undefined;
  /** The buttons of the lab: the line that each sends, by its label. */
  readonly buttons: Readonly<Record<string, string>>;
  /** The run's captions and logged lines, of which the first `said` belong to this step or earlier. */
  readonly transcript: readonly string[];
  readonly said: number;
}

export function labStateOf(snapshot: AnyMachineSnapshot): LabState<AnyStateMachine> {
  return { state: snapshot.value as string, context: snapshot.context as unknown };
}

/** The context's fields, then the child actors and the clock. */
export function variablesOf({
  snapshot,
  children,
  time,
  untilNext,
}: Frame): Record<string, string> {
  const fields = Object.entries((snapshot.context ?? {}) as object);
  return Object.fromEntries([
    ...fields.map(([name, value]) => [name, valueText(value, 400)]),
    ...children.map(({ name, isPromise, snapshot: own }) => [
      `actor ${name}`,
      (own && leavesOf(own).join(', ')) || (isPromise ? 'pending' : 'running'),
    ]),
    ...(time > 0 || untilNext !== undefined ? [['the clock', durationText(time)]] : []),
  ]) as Record<string, string>;
}
