// This file runs inside QuickJS.
import { Runtime } from './runtime.ts';
import type { Host } from './runtime.ts';
import { show } from './show.ts';

/** A student's file, once it has run. */
export interface Loaded {
  readonly exported: unknown;
  /** One of its top-level names, or a global. */
  read(name: string): unknown;
}

export interface Kit {
  readonly runtime: Runtime;
  readonly host: Host;
  /** Runs the student's file. `modules` is all that it can import. */
  load(this: void, modules?: Readonly<Record<string, unknown>>): Loaded;
  /** Starts `Math.random` again. */
  reseed(this: void, state: number): void;
}

/** What a lab's `guest.ts` exports as `tasks`: the things that its harness can ask for. */
export type Tasks = (kit: Kit) => Readonly<Record<string, (value: never) => unknown>>;

type Script = (
  runtime: Runtime,
  require: (name: string) => unknown,
  module: object,
  exports: object,
) => (name: string) => unknown;

export function main(
  host: Host,
  tasksOf: Tasks,
  script: Script,
): (task: string, json: string) => string {
  const runtime = new Runtime(host);
  const { parse, stringify } = JSON;
  // Freed when memory runs out, so that there is room to say where.
  const spare = [new ArrayBuffer(4_000_000)];
  let state = 0;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  // A clock would make two runs of the same code differ.
  const stillDate = new Proxy(Date, {
    construct: (Real, values) => Reflect.construct(Real, values.length > 0 ? values : [0]) as Date,
    apply: () => String(new Date(0)),
  });
  Date.now = () => 0;
  const log = (...values: unknown[]): void => runtime.print(values);
  Object.assign(globalThis, {
    Date: stillDate,
    console: new Proxy(
      {},
      {
        get: (_, name) =>
          /^(log|info|warn|error|debug|table|dir|trace)$/.test(String(name))
            ? log
            : () => undefined,
      },
    ),
  });

  const load: Kit['load'] = (modules = {}) => {
    const module = { exports: {} as { default?: unknown } };
    const require = (name: string): unknown =>
      modules[name] ??
      runtime.stop(
        `${stringify(name)} cannot be imported`,
        'keep the code in one file: the sandbox has no other files, and no network',
      );
    const reader = script(runtime, require, module, module.exports);
    return {
      exported: module.exports.default ?? module.exports,
      read: (name) => reader(`typeof ${name} === 'undefined' ? undefined : ${name}`),
    };
  };
  const tasks = tasksOf({ runtime, host, load, reseed: (seed) => void (state = seed) });

  return (task, json) => {
    try {
      const value = tasks[task]?.(parse(json) as never);
      runtime.flush();
      return stringify({ value });
    } catch (error) {
      spare.pop();
      runtime.flush();
      const { name, message, stack } =
        error instanceof Error
          ? error
          : { name: 'The code threw', message: show(error), stack: '' };
      return stringify({
        error: {
          name: String(name),
          message: String(message).slice(0, 300),
          stack: String(stack).slice(0, 2000),
          line: runtime.lineOf(error),
        },
      });
    }
  };
}
