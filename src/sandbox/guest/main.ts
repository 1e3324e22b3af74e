import { countWork, followChanges } from './built-ins.ts';
import { errorText } from './call-stack.ts';
import { consoleFor } from './console.ts';
import type { Host, Limits } from './host.ts';
import { Source } from './loader.ts';
import type { Module } from './loader.ts';
import { Recorder } from './recorder.ts';

/** An assignment's one file, once it has run. */
export interface Loaded {
  readonly exported: unknown;
  /** One of its top-level names, or a global. */
  read(name: string): unknown;
}

export interface Kit {
  readonly recorder: Recorder;
  readonly host: Host;
  /** What `Date` reads, in milliseconds. It stands at 0 unless a guest moves it. */
  readonly clock: { read(): number };
  /** Runs the first file alone. `modules` is all that it can import. */
  load(this: void, modules?: Readonly<Record<string, unknown>>): Loaded;
  /** Starts `Math.random` again. */
  reseed(this: void, state: number): void;
}

/** What a `guest.ts` exports as `tasks`: the things that its harness can ask for. */
export type Tasks = (kit: Kit) => Readonly<Record<string, (value: never) => unknown>>;

export interface Setup {
  readonly first: string;
  readonly isStepped: boolean;
  /** JSON writes an unlimited one as `null`. */
  readonly limits: Record<keyof Limits, number | null>;
}

/** An exception that nothing caught. */
export interface Uncaught {
  readonly text: string;
  readonly stack: string;
  readonly place: number;
}

/** As much of `URL` as names a file beside a module. */
class FileUrl {
  readonly href: string;
  constructor(name: string, base = '') {
    this.href = `${String(base).replace(/[^/]*$/, '')}${name.replace(/^\.\//, '')}`;
  }
  get pathname(): string {
    return this.href.replace('file://', '');
  }
  toString(): string {
    return this.href;
  }
}

function setChance(): Kit['reseed'] {
  let state = 0;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return (seed) => void (state = seed);
}

/** A real clock would make two runs of the same code differ. */
function setClock(): Kit['clock'] {
  const clock = { read: () => 0 };
  const now = (Date.now = (): number => Math.floor(clock.read()));
  globalThis.Date = new Proxy(Date, {
    construct: (Real, values, target) =>
      Reflect.construct(Real, values.length > 0 ? values : [now()], target) as Date,
    apply: (Real) => String(new Real(now())),
  });
  return clock;
}

export function main(
  host: Host,
  tasksOf: Tasks,
  setup: Setup,
): (task: string, json: string) => string {
  const { parse, stringify } = JSON;
  const limits = Object.entries(setup.limits).map(([name, most]) => [name, most ?? Infinity]);
  const recorder = new Recorder(host, Object.fromEntries(limits) as Limits);
  const { stack } = recorder;
  // Freed when memory runs out, so that there is room to say where.
  let spare: unknown = new ArrayBuffer(4_000_000);
  const [reseed, clock] = [setChance(), setClock()];
  // The library that formats for the console expects the last two, which QuickJS lacks.
  Object.assign(globalThis, { console: consoleFor(recorder, host), Atomics: {}, URL: FileUrl });
  countWork(recorder);
  if (setup.isStepped) followChanges(recorder);

  const load: Kit['load'] = (modules = {}) => {
    const module: Module = { exports: {} };
    new Source(setup.first, recorder, host).run(module, {
      require: (name) =>
        modules[name] ??
        stack.stop(
          `${stringify(name)} cannot be imported`,
          'keep the code in one file: the sandbox has no other files, and no network',
        ),
    });
    const { outcome: reader } = module;
    return {
      exported: (module.exports as { default?: unknown } | undefined)?.default ?? module.exports,
      read: (name): unknown =>
        typeof reader === 'function' &&
        Reflect.apply(reader, undefined, [`typeof ${name} === 'undefined' ? undefined : ${name}`]),
    };
  };
  const tasks = {
    ...tasksOf({ recorder, host, clock, load, reseed }),
    /** Hands over what is still inside, and says where the program stands. */
    finish(isEndless: boolean) {
      spare &&= undefined;
      if (!stack.ending) stack.settle(false);
      stack.log.flush();
      return (isEndless ? stack.endlessLoop() : undefined) ?? stack.top.place;
    },
  } as ReturnType<Tasks>;

  return (task, json) => {
    try {
      return stringify({ value: tasks[task]?.(parse(json) as never) });
    } catch (error) {
      spare = undefined;
      if (stack.ending) return '{}';
      stack.log.dropUnwinding();
      const uncaught: Uncaught = {
        text: errorText(error) ?? `The code threw: ${thrownText(error)}`,
        stack: error instanceof Error ? String(error.stack).slice(0, 2000) : '',
        place: stack.placeOf(error),
      };
      return stringify({ uncaught });
    }
  };
}

function thrownText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 300));
  return Object(value) === value ? 'an object that is no Error' : String(value);
}
