import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate';
import { capitalised } from '../../../machines/kit/words.ts';
import { stateKey } from '../../timeline/transition-key.ts';

/** By its shape, since the teacher's copy of XState need not be ours. */
export function isMachine(value: unknown): value is AnyStateMachine {
  if (typeof value !== 'object' || value === null) return false;
  return 'root' in value && 'getInitialSnapshot' in value;
}

/** A machine's own id, where it was given one. */
export function idOf(machine: AnyStateMachine): string | undefined {
  return machine.id === '(machine)' ? undefined : machine.id;
}

export function nodesOf(state: AnyStateNode): AnyStateNode[] {
  return [state, ...Object.values<AnyStateNode>(state.states).flatMap(nodesOf)];
}

/** The events that a machine listens for, wildcards included, less XState's own. */
export function eventsOf(machine: AnyStateMachine): string[] {
  const types = nodesOf(machine.root).flatMap((state) => [...state.transitions.keys()]);
  return [...new Set(types)].filter((type) => !type.startsWith('xstate.'));
}

/** The machines that one declares as actors or invokes, by name. */
export function childrenOf(machine: AnyStateMachine): [string, AnyStateMachine][] {
  const inPlace = nodesOf(machine.root)
    .flatMap((state) => [state.config.invoke ?? []].flat() as { id?: string; src: unknown }[])
    .map(({ id, src }): [string, unknown] => [id ?? 'child', src]);
  return [...Object.entries<unknown>(machine.implementations.actors), ...inPlace].flatMap(
    ([name, logic]) => (isMachine(logic) ? [[idOf(logic) ?? name, logic] as const] : []),
  );
}

/** A machine and all below it, each once, with its name. */
export function familyOf(machine: AnyStateMachine, name: string): Map<AnyStateMachine, string> {
  const family = new Map([[machine, name]]);
  for (const [parent] of family)
    for (const [own, child] of childrenOf(parent)) if (!family.has(child)) family.set(child, own);
  return family;
}

/** `traffic-light` as `TrafficLightMachine`. */
export function classNameOf(name: string): string {
  const words = name.replace(/machine$/i, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.map(capitalised).join('')}Machine`;
}

/** The active states by their paths, outermost first. */
export function statesOf(snapshot: AnyMachineSnapshot): string[] {
  const states = (snapshot._nodes as AnyStateNode[]).filter((state) => state.parent);
  return states.toSorted((one, other) => one.order - other.order).map(stateKey);
}

/** The active states that have none inside them. */
export function leavesOf(snapshot: AnyMachineSnapshot): string[] {
  const states = statesOf(snapshot);
  return states.filter((one) => !states.some((other) => other.startsWith(`${one}.`)));
}
