import { createActor } from 'xstate';
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { nodesOf } from '../machines.ts';
import { keep } from './keep.ts';
import { Surroundings } from './surroundings.ts';

type Maker = new (config: unknown, implementations: unknown) => AnyStateMachine;

/** The same machine, but each start gets its own copy of a context that is written as an object. */
export function withFreshContext(machine: AnyStateMachine): AnyStateMachine {
  const { config, implementations } = machine;
  // The module may have started an actor of its own, which goes on changing the original.
  const context = keep<unknown>(config.context);
  if (typeof context !== 'object') return machine;
  return new (machine.constructor as Maker)(
    { ...config, context: () => keep(context) },
    implementations,
  );
}

/** Where a machine stands before any `always` or raised event, which a live actor never shows. */
export function firstSnapshot(
  machine: AnyStateMachine,
  input: unknown,
  seed: number,
): AnyMachineSnapshot {
  const still = machine.provide({});
  for (const state of nodesOf(still.root)) {
    state.always = undefined;
    state.transitions = new Map();
  }
  const actor = new Surroundings(seed).around(() => createActor(still, { input }));
  return Object.assign(actor.getSnapshot() as AnyMachineSnapshot, { machine });
}
