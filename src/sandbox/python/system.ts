import { nextInt, seeded } from '../../../machines/kit/random.ts';
import type { Dice } from '../../../machines/kit/random.ts';

export const MOST_MEGABYTES = 512;
/** As in JavaScript's sandbox, each reading moves the clock, so a loop that waits for it ends. */
const TICK_MILLISECONDS = 0.01;
const [NOT_SUPPORTED, NO_SUCH_HOST] = [138, -2];

type Calls = Record<string, unknown>;

export interface Imports {
  readonly env: Calls;
  readonly wasi_snapshot_preview1: Calls;
}

/** Thrown through Python's WebAssembly, where nothing of the program's can catch it. */
export class Interruption extends Error {
  readonly reason: 'end' | 'memory' | 'disk' | 'budget' | 'wall';

  constructor(reason: Interruption['reason'], detail: string = reason) {
    super(detail);
    this.reason = reason;
  }
}

/** What Python has for an operating system: a clock, chance and limits that are the same everywhere. */
export class System {
  milliseconds = 0;
  /** Called as Python looks for signals, which it does throughout any long work. */
  onPoll: (() => void) | undefined;
  isMemoryLimited = true;
  private dice: Dice = { random: 0 };

  seed(seed: number): void {
    this.dice = { random: seeded(seed) };
  }

  /** Replaces some of what Python's WebAssembly imports. */
  provide({ env, wasi_snapshot_preview1: wasi }: Imports, memory: () => Uint8Array): void {
    const now = (): number => (this.milliseconds += TICK_MILLISECONDS);
    const grow = env.emscripten_resize_heap as (bytes: number) => boolean;
    const own = {
      emscripten_date_now: now,
      emscripten_get_now: now,
      clock_time_get: (_clock: number, _precision: bigint, address: number) => {
        new DataView(memory().buffer).setBigInt64(address, BigInt(Math.round(now() * 1e6)), true);
        return 0;
      },
      random_get: (address: number, size: number) => {
        memory().set(
          Uint8Array.from({ length: size }, () => nextInt(this.dice, 256)),
          address,
        );
        return 0;
      },
      emscripten_resize_heap: (bytes: number) => {
        if (this.isMemoryLimited && bytes >>> 0 > MOST_MEGABYTES * 2 ** 20)
          throw new Interruption('memory');
        return grow(bytes);
      },
      _Py_CheckEmscriptenSignals_Helper: () => {
        this.onPoll?.();
        return 0;
      },
      // These would reach out of the box, or differ between Node and a page.
      __syscall_getuid32_js: () => 0,
      __syscall_umask_js: () => 0,
      _setitimer_js: () => 0,
      _emscripten_system: () => -1,
      _maybe_poll_async: () => null,
      getaddrinfo: () => NO_SUCH_HOST,
      __syscall_socket: () => -NOT_SUPPORTED,
    };
    for (const calls of [env, wasi])
      for (const [name, call] of Object.entries(own))
        if (name in calls) calls[name] = Object.assign(call, calls[name]);
  }
}
