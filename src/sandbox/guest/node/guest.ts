import type { PlatformPath } from 'node:path';
import type { SourceFile } from '../../../trace/trace.ts';
import type { Inspector } from '../console.ts';
import type { Tasks } from '../main.ts';
import { assertions } from './assert.ts';
import { EventLoop } from './event-loop.ts';
import { fileSystem, ROOT } from './files.ts';
import type { Disk } from './files.ts';
import { Input } from './input.ts';
import { structuredClone, toLocaleString } from './lacking.ts';
import { Modules } from './modules.ts';
import { interfaceOf, opaque, readableOf } from './streams.ts';
import type { Emitter, Writable } from './streams.ts';

/** All that a run of a program depends on. */
export interface Start {
  readonly files: readonly SourceFile[];
  readonly main: string;
  readonly args: readonly string[];
  readonly typed: readonly string[];
  readonly isInputEnded: boolean;
  readonly random: number;
}

/** Runs a program in as much of Node as a first course uses. */
export const tasks: Tasks = (kit) => {
  const { recorder, host, clock } = kit;
  const loop = new EventLoop(kit);
  const emitter = (): Emitter => host('module', 'events') as Emitter;
  const inspector = (): Inspector => host('module', 'inspect') as Inspector;
  const writable = (stream: 'output' | 'error'): Writable =>
    opaque('WriteStream', {
      write: (text: unknown) => (recorder.print(stream, String(text)), true),
    });
  let input: Input;
  let stdin: object | undefined;
  const process = opaque('process', {
    ...{ argv: ['node'], env: {}, platform: 'linux', exitCode: undefined as number | undefined },
    ...{
      stdout: writable('output'),
      stderr: writable('error'),
      cwd: () => ROOT,
      on: () => undefined,
    },
    get stdin(): object {
      return (stdin ??= readableOf(emitter(), input));
    },
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      loop.nextTick(() => callback(...values)),
    hrtime: { bigint: () => BigInt(Math.round(clock.read() * 1e6)) },
    exit: (code?: number): never =>
      recorder.stack.end({ status: 'done', exitCode: Number(code ?? process.exitCode) | 0 }),
  });
  const prompt = (question: unknown = ''): string | null => {
    process.stdout.write(question);
    return input.read() ?? null;
  };
  const performance = { now: () => clock.read() };
  const readline = (): object => {
    const createInterface = interfaceOf.bind(undefined, emitter());
    return { createInterface, promises: { createInterface } };
  };
  const timers = loop.globals();
  const sleep = (delay: unknown, value: unknown): Promise<unknown> =>
    new Promise((resolve) => setTimeout(resolve, Number(delay), value));

  return {
    start({ files, main, args, typed, isInputEnded, random }: Start) {
      kit.reseed(random);
      input = new Input(recorder, typed, isInputEnded);
      const path = host('module', 'path') as PlatformPath;
      const entry = `${ROOT}/${main}`;
      const texts = new Map(files.map(({ name, text }) => [`${ROOT}/${name}`, text]));
      const disk: Disk = {
        files: new Map(texts),
        folders: [ROOT, path.dirname(entry)],
        tell: (change, whole, text) => void host(change, path.relative(ROOT, whole), text),
      };
      const fs = fileSystem(disk, path, loop, input, emitter) as { promises: object };
      const assert = (): object => assertions(inspector());
      process.argv.push(entry, ...args);
      const alert = (text: unknown): unknown => process.stdout.write(`${String(text)}\n`);
      Object.assign(globalThis, timers, {
        global: globalThis,
        process,
        prompt,
        alert,
        performance,
      });
      Object.assign(globalThis, { structuredClone: (value: unknown) => structuredClone(value) });
      Object.assign(Number.prototype, { toLocaleString });
      const modules = new Modules(kit, texts, path, {
        ...{ assert, 'assert/strict': assert, events: emitter, util: inspector },
        ...{ fs: () => fs, 'fs/promises': () => fs.promises, path: () => path },
        ...{ os: () => ({ EOL: '\n' }), perf_hooks: () => ({ performance }) },
        ...{ process: () => process, readline, 'readline/promises': readline },
        ...{ timers: () => timers, 'timers/promises': () => ({ setTimeout: sleep }) },
        url: () => ({ fileURLToPath: (url: unknown) => String(url).replace('file://', '') }),
        'prompt-sync': () => () => prompt,
      });
      // After an ES module, promises go before `nextTick`.
      if (!modules.start(entry)) loop.runTicks();
    },
    /** Does the next thing that is due, and says whether there was one. */
    turn() {
      if (loop.runTicks()) return true;
      loop.checkRejections();
      const hasRun =
        loop.runImmediate() || input.deliver(false) || loop.runTimer() || input.deliver(true);
      loop.runTicks();
      return hasRun;
    },
    exit: () => process.exit(),
  };
};
