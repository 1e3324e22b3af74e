import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Until it is released, turns Ctrl+C, TERM and HUP into an exit, so that `exit` listeners run.
 *
 * Node hears a signal only between turns of its event loop, so this is for waiting, and never for
 * computing. At all other times nothing may listen, not even a library: the system then ends the
 * process at once, whatever it is doing, and leftovers.ts clears up.
 */
export function exitOnSignals(): () => Promise<void> {
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  for (const signal of SIGNALS) process.on(signal, exit);
  return async () => {
    // A signal that has come, and is not heard yet, would be lost.
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, exit);
  };
}

/** For a command that waits until it is stopped. */
export function untilSignal(): Promise<never> {
  exitOnSignals();
  return new Promise(() => undefined);
}
