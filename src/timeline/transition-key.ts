import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** A state's path from the root, such as `playing.validating`. */
export function stateKey(state: AnyStateNode): string {
  return state.path.join('.');
}

/** Every transition that leaves a state: those on events first, then the eventless ones. */
export function transitionsOf(state: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
}

/** Names a transition the same way in the statechart and in the step that takes it. */
export function transitionKey(transition: AnyTransitionDefinition): string {
  const { source } = transition;
  return `${stateKey(source)}#${transitionsOf(source).indexOf(transition)}`;
}
