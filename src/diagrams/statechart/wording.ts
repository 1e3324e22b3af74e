import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** UML's `event [guard] / action`. `siblings` are all the transitions of its state. */
export function labelOf(
  transition: AnyTransitionDefinition,
  siblings: readonly AnyTransitionDefinition[],
): string {
  const eventType = transition.eventType as string;
  // XState adds a guard of its own to a route, which only picks the target.
  const isRoute = eventType === 'xstate.route';
  const guard: unknown = isRoute ? transition.target?.[0]?.config.route?.guard : transition.guard;
  const hasRivals =
    !isRoute && siblings.some((other) => other !== transition && other.eventType === eventType);
  const condition = guard ? nameOf(guard) || 'condition' : hasRivals ? 'else' : '';
  const effects = namesOf(transition.actions);
  const trigger = triggerOf(eventType, transition.source);
  return [trigger, condition && `[${condition}]`, effects && `/ ${effects}`]
    .filter(Boolean)
    .join(' ');
}

export function behavioursOf({ entry, invoke, exit }: AnyStateNode): string[] {
  const kinds = { entry, do: invoke.map(actorName), exit };
  return Object.entries(kinds).flatMap(([kind, references]) => {
    const names = namesOf(references);
    return names ? [`${kind} / ${names}`] : [];
  });
}

/** XState's own events, such as `xstate.after.500.oven.warm`, as UML writes them. */
function triggerOf(eventType: string, source: AnyStateNode): string {
  if (eventType.startsWith('xstate.done.state.')) return 'done';
  if (eventType.startsWith('xstate.after.')) {
    const delay = eventType.slice('xstate.after.'.length, -`.${source.id}`.length);
    return `after(${Number.isNaN(Number(delay)) ? delay : `${delay} ms`})`;
  }
  const [, outcome, id] = /^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/.exec(eventType) ?? [];
  if (!outcome) return eventType.replace(/^xstate\./, '');
  const actor = source.invoke.find((one) => one.id === id);
  const name = actor ? actorName(actor) : id;
  return name ? `${outcome}(${name})` : outcome;
}

/** XState makes up a name for an actor that is written in place. */
function actorName({ src }: { src: unknown }): string {
  return typeof src === 'string' && !src.startsWith('xstate.') ? src : '';
}

function namesOf(references: readonly unknown[]): string {
  return references.map(nameOf).filter(Boolean).join(', ');
}

/** A guard or action written in place has no name that would survive minifying. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const isNamed = typeof reference === 'object' && reference !== null && 'type' in reference;
  return isNamed ? String(reference.type) : '';
}
