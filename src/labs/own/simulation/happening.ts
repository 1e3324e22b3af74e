import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Lifeline, Message } from '../../../../machines/kit/message.ts';

export const USER: Lifeline = 'You';
export const CLOCK: Lifeline = ':Clock';

/** A child actor at one step. */
export interface Child {
  readonly name: string;
  readonly isPromise: boolean;
  readonly machine: AnyStateMachine | undefined;
  readonly snapshot: AnyMachineSnapshot | undefined;
}

/** The whole system of actors at one step. */
export interface Standing {
  /** The teacher's machine, with a copy of its context. Missing while the machine is being made. */
  readonly snapshot: AnyMachineSnapshot | undefined;
  readonly children: readonly Child[];
  readonly time: number;
  /** How long until the next delay ends. */
  readonly untilNext: number | undefined;
}

/** A machine takes an event, or a transition that needs none. */
export interface Move {
  readonly name: string;
  readonly machine: AnyStateMachine;
  readonly isRoot: boolean;
  readonly event: AnyEventObject;
  readonly isEventless: boolean;
  /** By `transitionKey`. There are none where the event is ignored. */
  readonly transitions: readonly string[];
  readonly before: AnyMachineSnapshot | undefined;
  readonly after: AnyMachineSnapshot;
}

/** One step, before it is put into words. */
export interface Happening {
  readonly messages: Message[];
  readonly logged: string[];
  standing: Standing;
  move?: Move;
}
