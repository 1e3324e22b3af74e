import { fromTop } from '../../machines/kit/stack.ts';
import type { Datum, Memory, Thing } from './memory.ts';
import { globalsOf, reachedFrom, variablesOf } from './scopes.ts';
import type { Variable } from './scopes.ts';
import type { SourcePlace } from './trace.ts';

type Named = Record<string, Datum>;

interface ObjectJson {
  readonly type: string;
  readonly fields?: Named;
  readonly items?: Datum[];
  readonly entries?: [Datum, Datum][];
}

export interface MemoryJson {
  readonly frames: {
    function: string;
    file: string | null;
    line: number | null;
    variables: Named;
  }[];
  readonly objects: Record<number, ObjectJson>;
}

/** A number is JSON's own, however its language spells it. */
const plain = (value: Datum): Datum =>
  typeof value === 'object' && value !== null && 'text' in value ? (value.number ?? value) : value;

function objectJson({ type: { name, kind }, fields, items, entries }: Thing): ObjectJson {
  const isCollection = ['list', 'set', 'map'].includes(kind);
  const named = Object.fromEntries(fields.map(({ value }) => plain(value)));
  return {
    type: name,
    ...((!isCollection || fields.size > 0) && { fields: named }),
    ...(kind === 'list' && { items: items.toArray().map(({ value }) => plain(value)) }),
    ...(kind === 'set' && { items: [...entries.values()].map(({ key }) => plain(key)) }),
    ...(kind === 'map' && {
      entries: [...entries.values()].map(({ key, value }): [Datum, Datum] => [
        plain(key),
        plain(value),
      ]),
    }),
  };
}

/** What `export --view memory` saves as .json: the frames, outermost first, and all that they reach. */
export function memoryJson(memory: Memory): MemoryJson {
  const frameJson = (
    name: string,
    place: SourcePlace | undefined,
    variables: Variable[],
  ): MemoryJson['frames'][number] => ({
    function: name,
    file: place?.file ?? null,
    line: place?.line ?? null,
    variables: Object.fromEntries(variables.map((one) => [one.name, plain(one.value)])),
  });
  const globals = globalsOf(memory);
  const frames = [
    ...(globals.length > 0 ? [frameJson('globals', memory.place, globals)] : []),
    ...[...fromTop(memory.frames)]
      .reverse()
      .map((frame) => frameJson(frame.routine.name, frame.place, variablesOf(memory, frame))),
  ];
  const reached = reachedFrom(
    memory,
    frames.flatMap(({ variables }) => Object.values(variables)),
  );
  return {
    frames,
    objects: Object.fromEntries([...reached].map((thing) => [thing.id, objectJson(thing)])),
  };
}
