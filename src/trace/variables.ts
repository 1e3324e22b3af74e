import { isReference } from './memory.ts';
import type { Memory } from './memory.ts';
import { globalsOf, variablesOf } from './scopes.ts';
import { show } from './show.ts';

const MOST_FIELDS = 12;

/** The innermost call's variables, with the fields of its object, and then the globals, each in a few words. */
export function variablesIn(memory: Memory): Record<string, string> {
  const shown = new Map<string, string>();
  const frame = memory.frames?.top;
  const receiver = memory.things.get(frame?.id ?? 0)?.call?.receiver;
  for (const { name, value } of [
    ...(frame ? variablesOf(memory, frame) : []),
    ...globalsOf(memory),
  ]) {
    if (shown.has(name)) continue;
    const own = isReference(value) && value.ref === receiver && memory.things.get(value.ref);
    if (!own || own.type.kind !== 'object') shown.set(name, show(memory, value, 2, false));
    else
      for (const [field, cell] of own.fields.take(MOST_FIELDS))
        shown.set(`${name}.${field}`, show(memory, cell.value));
  }
  return Object.fromEntries(shown);
}
