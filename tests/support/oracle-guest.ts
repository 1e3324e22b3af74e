// The slow mode. It runs inside QuickJS beside the recorder, and at each step reads every variable
// through a closure made where the variable is in scope, and walks all that they reach.
import { tasks as programTasks } from '../../src/sandbox/guest/node/guest.ts';
import {
  ABSENT,
  hiddenFields,
  hiddenTypes,
  privateReaders,
} from '../../src/sandbox/guest/reading.ts';

const { stringify } = JSON;

export const tasks = (kit) => {
  const { recorder, host } = kit;
  const { stack } = recorder;
  const readers = new WeakMap();
  const globals = [];
  let entering;
  globalThis.$oracle = (keeper, given) => {
    // A shadowed variable cannot be read from here, so it keeps the reader that it had.
    const before = (keeper && readers.get(keeper)) ?? [];
    const read = given.map((pair, at) =>
      given.slice(at + 1).some(([name]) => name === pair[0]) ? (before[at] ?? pair) : pair,
    );
    if (!keeper) entering = read;
    else readers.set(keeper, read);
    return keeper;
  };
  for (const name of ['enterFile', 'root']) {
    const owner = name === 'root' ? recorder : stack;
    const original = owner[name];
    owner[name] = (given) => {
      const made = original.call(owner, given);
      globals[globals.length] = made ?? given;
      return made;
    };
  }

  const variablesOf = (keeper) =>
    (readers.get(keeper) ?? []).flatMap(([name, read]) => {
      try {
        return [[name, read()]];
      } catch {
        return [];
      }
    });
  const fieldsOf = (object) => {
    const hidden = hiddenTypes.get(object);
    if (hidden) return variablesOf(object);
    const fields = Object.keys(object)
      .filter((key) => !(isList(object) && /^\d+$/.test(key)) && !/^_(events|maxL)/.test(key))
      .map((key) => {
        const { value, get, set } = Object.getOwnPropertyDescriptor(object, key);
        return [key, get || set ? Symbol.for(get ? 'getter' : 'setter') : value];
      });
    for (let one = object; one; one = Object.getPrototypeOf(one))
      for (const [name, read] of privateReaders.get(one) ?? [])
        for (const value of read(object)) fields.push([name, value]);
    if (object instanceof Error && Object.hasOwn(object, 'message'))
      fields.push(['message', object.message]);
    if (object instanceof Date) fields.push(['time', Symbol.for(object.toJSON())]);
    const scopes = hiddenFields.get(object)?.() ?? [];
    for (let at = 0; at < scopes.length; at += 2) fields.push([scopes[at], scopes[at + 1]]);
    return fields;
  };
  const isList = (object) => Array.isArray(object) || ArrayBuffer.isView(object);

  stack.onStep = () => {
    const ids = new Map();
    const datum = (value) => {
      if (Object(value) === value) {
        if (!ids.has(value)) ids.set(value, ids.size + 1);
        return { ref: ids.get(value) };
      }
      if (typeof value === 'symbol') return { text: Symbol.keyFor(value) ?? value.toString() };
      if (typeof value === 'bigint') return { text: `${value}n` };
      if (Object.is(value, -0)) return { text: '-0' };
      const isJson = value !== undefined && (typeof value !== 'number' || Number.isFinite(value));
      return isJson ? value : { text: String(value) };
    };
    const named = (pairs) => Object.fromEntries(pairs.map(([name, value]) => [name, datum(value)]));
    const frames = [];
    for (let frame = stack.top; frame; frame = frame.below) {
      if (!frame.isRecorded) continue;
      if (!readers.has(frame)) readers.set(frame, entering);
      const self = frame.values[0] === ABSENT ? [] : [['this', frame.values[0]]];
      frames.unshift({
        function: frame.plan.name,
        variables: named([...self, ...variablesOf(frame)]),
      });
    }
    const all = globals.flatMap((one) =>
      typeof one === 'function'
        ? fieldsOf(one).map(([name, value]) => [`${one.name}.${name}`, value])
        : variablesOf(one),
    );
    if (all.length > 0) frames.unshift({ function: 'globals', variables: named(all) });
    const objects = {};
    for (const [object, id] of ids) {
      const holes = (_, index) => (index in object ? datum(object[index]) : { text: 'empty' });
      objects[id] = {
        fields: named(fieldsOf(object)),
        items: isList(object)
          ? Array.from(object, holes)
          : object instanceof Set
            ? Array.from(object, datum)
            : undefined,
        entries: object instanceof Map ? Array.from(object, (pair) => pair.map(datum)) : undefined,
      };
    }
    host('seen', stringify({ frames, objects }));
  };
  return programTasks(kit);
};
