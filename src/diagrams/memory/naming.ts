import { counted } from '../../../machines/kit/words.ts';
import type { Thing } from '../../trace/memory.ts';
import { nameOf } from '../../trace/show.ts';
import { isLetters } from './letters.ts';

/** What stands above an object's box. */
export function titleOf(thing: Thing): string {
  if (isLetters(thing)) return thing.type.name;
  if (thing.type.kind === 'scope') return `kept from ${thing.type.name}`;
  return thing.type.kind === 'function' ? `ƒ ${thing.type.name}` : nameOf(thing);
}

export function countOf({ id, type, items, entries, fields }: Thing): string {
  if (type.kind === 'list') return counted(items.size, isLetters({ id }) ? 'letter' : 'item');
  if (type.kind === 'set') return counted(entries.size, 'member');
  if (type.kind === 'map') return counted(entries.size, 'entry', 'entries');
  return counted(fields.size, 'field');
}
