import { Interruption } from './system.ts';
import type { Imports } from './system.ts';

/**
 * What Python's WebAssembly may go on calling: files that exist only in memory, the clock, and its own
 * functions. None of them takes or gives an object of JavaScript's. `System` has replaced some.
 */
const OPEN = new RegExp(
  `^(${[
    '(__syscall|fd|clock|environ)_.*',
    '_(tzset|timegm|mktime|localtime|gmtime|mmap|munmap|msync|setitimer|abort)_js',
    'emscripten_(date_now|get_now|get_heap_max|resize_heap)',
    '_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall_JS|__call_sighandler',
    'random_get|_maybe_poll_async|getaddrinfo|_try_fcntl64|_emscripten_system|_Py_emscripten_runtime',
  ].join('|')})$`,
);

/**
 * Python can reach nothing but through these imports. Among them is Pyodide's bridge to JavaScript, and
 * so to the network and the page's storage. Loading needs the bridge; once `isWalled`, using it ends a program.
 */
export function buildWalls(
  { env, wasi_snapshot_preview1: wasi }: Imports,
  isWalled: () => boolean,
): void {
  for (const calls of new Set([env, wasi]))
    for (const [name, call] of Object.entries(calls)) {
      if (typeof call !== 'function' || OPEN.test(name)) continue;
      const guarded = (...values: unknown[]): unknown => {
        if (isWalled()) throw new Interruption('wall', name);
        return Reflect.apply(call, undefined, values);
      };
      calls[name] = Object.assign(guarded, call);
    }
}
