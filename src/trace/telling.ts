import type { Lifeline, Message, Note, Value } from '../../machines/kit/message.ts';
import { fromTop } from '../../machines/kit/stack.ts';
import { listed, shortened } from '../../machines/kit/words.ts';
import type { StepEvent } from './events.ts';
import { cellAt, isReference } from './memory.ts';
import type { Address, Cell, Datum, Frame, Memory, Thing } from './memory.ts';
import { nameOf, show } from './show.ts';

const MOST_TOLD = 3;
const MOST_SEARCHED = 50;

/** A step's sentence for the room, and its messages for the sequence diagram. */
export interface Telling {
  readonly caption: string;
  readonly messages: Message[];
}

const valueOf = (memory: Memory, value: Datum): Value =>
  typeof value === 'number' ? value : show(memory, value);

/** Each object has a lifeline of its own. A class or a file has one for the rest of its code. */
function lifelineOf({ things }: Memory, { id, routine }: Frame): Lifeline {
  const receiver = things.get(things.get(id)?.call?.receiver ?? 0);
  if (!receiver) return routine.lifeline ?? `:${routine.owner}`;
  const { name, kind } = receiver.type;
  return `${kind === 'function' ? '' : nameOf(receiver)}:${name}`;
}

function argumentsOf(memory: Memory, { id, routine }: Frame): Value[] {
  const variable = (name: string): Value =>
    valueOf(memory, cellAt(memory, { id, part: 'fields', key: name })?.value ?? null);
  return routine.parameters.map((template) => {
    const whole = /^\$\{([^}]+)\}$/.exec(template)?.[1];
    if (whole !== undefined) return variable(whole);
    return template.replace(/\$\{([^}]+)\}/g, (_, name: string) => String(variable(name)));
  });
}

/** An object by a variable that holds it, or holds its holder, where one near at hand does. */
function holderOf(memory: Memory, thing: Thing): string {
  const { things, leaving, frames, roots } = memory;
  const isIt = ({ value }: Cell): boolean => isReference(value) && value.ref === thing.id;
  const scopes = [leaving?.thing ?? things.get(frames?.top.id ?? 0)];
  for (const id of fromTop(roots))
    if (things.get(id)?.type.kind === 'module') scopes.push(things.get(id));
  for (const scope of scopes) {
    const name = scope?.fields.findKey(isIt);
    if (name !== undefined) return name;
  }
  for (const scope of scopes)
    for (const [name, { value }] of scope?.fields ?? []) {
      const holder = isReference(value) ? things.get(value.ref) : undefined;
      if (!holder || holder.fields.size + holder.items.size > MOST_SEARCHED) continue;
      const [field, index] = [holder.fields.findKey(isIt), holder.items.findIndex(isIt)];
      if (field !== undefined || index >= 0) return name + (index < 0 ? `.${field}` : `[${index}]`);
    }
  return nameOf(thing);
}

/** What a cell is called: `count`, `node.left`, `items[3]`. */
export function addressText(memory: Memory, address: Address): string {
  const thing = memory.things.get(address.id);
  const { part, key } = address;
  if (!thing || ['frame', 'module', 'scope'].includes(thing.type.kind)) return String(key);
  const holder = holderOf(memory, thing);
  if (part === undefined) return holder;
  if (part === 'fields') return `${holder}.${key}`;
  return `${holder}[${part === 'items' ? key : show(memory, JSON.parse(String(key)) as Datum)}]`;
}

function changesIn(memory: Memory): string {
  const told = new Set<string>();
  for (const address of memory.written) {
    const thing = memory.things.get(address.id);
    const isWhole = address.part === undefined || thing?.type.kind === 'set';
    const value = isWhole ? { ref: address.id } : cellAt(memory, address)?.value;
    if (!thing || value === undefined) continue;
    const name = addressText(memory, isWhole ? { id: address.id } : address);
    told.add(`${name} is ${show(memory, value, 1, !isWhole)}`);
    if (told.size === MOST_TOLD) break;
  }
  return told.size > 0 ? `Now ${listed([...told])}. ` : '';
}

const quote = (text: string): string => JSON.stringify(shortened(text.replace(/\n$/, ''), 100));

/** Most steps are lines, and most of their captions are never read, so each is made when it is. */
export class LineNote implements Note {
  readonly messages: Message[] = [];
  line: string | undefined;
  private readonly memory: Memory;
  private readonly text: string;

  constructor(line: string | undefined, memory: Memory, text: string) {
    this.line = line;
    this.memory = memory;
    this.text = text;
  }

  get caption(): string {
    return `${changesIn(this.memory)}${this.text}`;
  }
}

/** Tells any other step from the memory that it leaves. */
export function tell(event: StepEvent, memory: Memory): Telling {
  const { frames, leaving } = memory;
  const said = (caption: string, ...messages: Message[]): Telling => ({ caption, messages });
  switch (event[0]) {
    case 'call':
    case 'create':
    case 'resume': {
      if (!frames) break;
      const operation = frames.top.routine.name;
      const to = lifelineOf(memory, frames.top);
      const values = event[0] === 'resume' ? [] : argumentsOf(memory, frames.top);
      const call = `${operation}(${shortened(values.join(', '), 80)})`;
      const creates = event[0] === 'create';
      const object = frames.top.routine.lifeline ? '' : to.slice(0, to.indexOf(':'));
      const caption = creates
        ? `Create ${object} with ${call}.`
        : event[0] === 'resume'
          ? `${operation} goes on from where it paused.`
          : `Call ${object && `${object}.`}${call}.`;
      return said(caption, {
        kind: 'call',
        to,
        operation,
        values,
        from: undefined,
        signal: false,
        creates,
        definition: frames.top.routine,
      });
    }
    case 'return':
    case 'throw':
    case 'pause': {
      if (!leaving) break;
      const value = leaving.value === undefined ? undefined : valueOf(memory, leaving.value);
      const how = {
        return: `returns${value === undefined ? '' : ` ${value}`}`,
        throw: `ends with ${value ?? 'an exception'}`,
        pause: value === undefined ? 'pauses' : `yields ${value}, and pauses`,
      }[leaving.how];
      const isThrown = leaving.how === 'throw';
      return said(`${changesIn(memory)}${leaving.frame.routine.name} ${how}.`, {
        kind: 'end',
        value: isThrown ? (value ?? 'an exception') : value,
        isThrown,
      });
    }
    case 'output':
    case 'error':
      return said(`Print ${quote(event[2])}.`);
    case 'input':
      return said(`Read ${quote(event[2])}.`);
    case 'note':
      return said(event[2]);
  }
  return said('');
}
