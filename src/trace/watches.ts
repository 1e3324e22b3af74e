import { InputError } from '../../machines/kit/input-error.ts';
import { fromTop } from '../../machines/kit/stack.ts';
import { quoted } from '../../machines/kit/words.ts';
import type { Watch } from '../../machines/playback/track.ts';
import type { ChangeListener } from '../timeline/change-index.ts';
import type { Watching } from '../timeline/step-source.ts';
import { datumOf, entryKey, isReference, isSame } from './memory.ts';
import type { Address, Cell, Datum, Edit, Memory, Thing } from './memory.ts';
import { callsOf, globalsOf, reachedFrom } from './scopes.ts';
import { nameOf, show } from './show.ts';
import type { Traced } from './trace-source.ts';

type Part = NonNullable<Address['part']>;
type Key = Watch['key'];

const MEND = 'name one as it is at this step, such as count, node.left or items[3]';

const ownerOf = ({ call, type }: Thing): string =>
  call ? `${call.routine.owner}.${call.routine.name}` : type.name;
const serialOf = ({ type: { kind }, serial }: Thing): number =>
  kind === 'frame' || kind === 'module' ? 0 : serial;
/** A map may have a field and an entry of one name. */
const keyOf = (part: Part, key: Key): Key => (part === 'entries' ? `[${key}]` : key);

function labelOf(memory: Memory, thing: Thing, part: Part, key: Key): string {
  if (thing.call) return `${key} in ${thing.call.routine.name}`;
  if (thing.type.kind === 'module' || thing.type.kind === 'scope') return String(key);
  if (part === 'fields') return `${nameOf(thing)}.${key}`;
  return `${nameOf(thing)}[${part === 'items' ? key : show(memory, JSON.parse(String(key)) as Datum, 0)}]`;
}

export function watchOn(memory: Memory, thing: Thing, part: Part, key: Key): Watch {
  const label = labelOf(memory, thing, part, key);
  return { owner: ownerOf(thing), serial: serialOf(thing), key: keyOf(part, key), label };
}

function cellIn(thing: Thing, part: Part, key: Key): Cell | undefined {
  return part === 'items' ? thing.items.get(Number(key)) : thing[part].get(String(key));
}

function tellEdit({ before, after, event }: Edit, listener: ChangeListener): void {
  const [owner, serial] = [ownerOf(after), serialOf(after)];
  const compare = (part: Part, key: Key): void => {
    const [was, now] = [cellIn(before, part, key), cellIn(after, part, key)];
    const leftItsBlock = !now && serial === 0;
    if (!leftItsBlock && !isSame(was?.value, now?.value)) listener(owner, serial, keyOf(part, key));
  };
  const [was, now] = [before.items.size, after.items.size];
  const items = (from: number, to = Math.max(was, now)): void => {
    if (from < to) listener(owner, serial, from, to - from);
  };
  const [kind, , key] = event;
  if (kind === 'write') compare(typeof key === 'number' ? 'items' : 'fields', key);
  else if (kind === 'put') compare('entries', entryKey(datumOf(key)));
  else if (kind === 'resize') items(Math.min(was, now));
  // Every item after a splice that changes the length has moved.
  else if (kind === 'splice') items(key, was === now ? key + event[3] : undefined);
  else {
    for (const part of ['fields', 'entries'] as const)
      for (const name of new Set([...before[part].keys(), ...after[part].keys()]))
        compare(part, name);
    const common = Math.min(was, now);
    for (let index = 0; index < common; index += 1) compare('items', index);
    items(common);
  }
}

function changesIn({ memory }: Traced, listener: ChangeListener): void {
  for (let edits = memory.edits; edits; edits = edits.below) tellEdit(edits.top, listener);
  const frame = memory.things.get(memory.frames?.top.id ?? 0);
  if (frame?.born !== memory.step) return;
  const owner = ownerOf(frame);
  frame.fields.forEach((_, name) => void listener(owner, 0, name));
}

type Found = readonly [Thing, Part, Key];

function variableNamed(memory: Memory, name: string): Found | undefined {
  for (const { thing } of callsOf(memory))
    if (thing.fields.has(name)) return [thing, 'fields', name];
  const { address } = globalsOf(memory).find((one) => one.name === name) ?? {};
  const root = address && memory.things.get(address.id);
  return root && [root, 'fields', address.key ?? ''];
}

/** An object by the name that the picture gives it, or a class by its own. */
function objectNamed(memory: Memory, name: string): Thing | undefined {
  const holders = [...fromTop(memory.roots), ...[...fromTop(memory.frames)].map(({ id }) => id)];
  const roots = holders.map((ref) => ({ ref }));
  return [...reachedFrom(memory, roots)].find((thing) => nameOf(thing) === name);
}

function valueAt(found: Found | undefined): Datum | undefined {
  return found && cellIn(...found)?.value;
}

function keyIn(memory: Memory, thing: Thing, accessor: string): Found {
  if (accessor.startsWith('.')) return [thing, 'fields', accessor.slice(1)];
  const inner = accessor.slice(1, -1).trim();
  const key =
    /^(["'])(.*)\1$/.exec(inner)?.[2] ??
    (/^-?[\d.]+$/.test(inner) ? Number(inner) : valueAt(variableNamed(memory, inner)));
  const { kind } = thing.type;
  if (key !== undefined && (kind === 'map' || kind === 'set'))
    return [thing, 'entries', entryKey(key)];
  if (kind === 'list' && typeof key === 'number' && Number.isInteger(key) && key >= 0)
    return [thing, 'items', key];
  if (kind !== 'list' && (typeof key === 'string' || typeof key === 'number'))
    return [thing, 'fields', String(key)];
  throw new InputError(`${quoted(inner)} is no index of ${nameOf(thing)}`, MEND);
}

function named({ memory }: Traced, text: string): Watch {
  const [name = '', ...accessors] = text.trim().split(/(?=[.[](?![^[]*\]))|(?=\[)/);
  let found = variableNamed(memory, name);
  let path = name;
  for (const accessor of accessors) {
    const value = valueAt(found);
    const thing = isReference(value)
      ? memory.things.get(value.ref)
      : !found && objectNamed(memory, name);
    if (!thing) throw new InputError(`${quoted(path)} is no object at this step`, MEND);
    found = keyIn(memory, thing, accessor);
    path += accessor;
  }
  // An item may be watched before it is there, but a name that is not there is likely a slip.
  if (!found || (accessors.at(-1)?.startsWith('.') && !cellIn(...found)))
    throw new InputError(`there is no variable or field ${quoted(path)} at this step`, MEND);
  return watchOn(memory, ...found);
}

export const WATCHING: Watching<Traced> = { changesIn, named };
