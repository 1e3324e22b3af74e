import { createHook } from 'node:async_hooks';
import { faultIn } from '../labs/own/fault.ts';
import { divertOtherOutput, tell } from '../node/terminal.ts';
import { importUserModule } from '../node/user-module.ts';

/**
 * Imports a teacher's module for its exports alone. Many also try their machine out, so what one
 * prints goes to standard error, and the timers that it sets while it loads are then cancelled.
 */
export async function importMachineModule(file: string): Promise<Record<string, unknown>> {
  divertOtherOutput();
  process.off('uncaughtException', warnOfStrayFault).on('uncaughtException', warnOfStrayFault);
  const timers: NodeJS.Timeout[] = [];
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Timeout') timers.push(resource as NodeJS.Timeout);
    },
  }).enable();
  try {
    return await importUserModule(file);
  } finally {
    hook.disable();
    for (const timer of timers) clearTimeout(timer);
  }
}

/** Code that goes on in real time, such as after an `await`, is no part of the run. */
function warnOfStrayFault(error: unknown): void {
  tell(`chalkstep: ${faultIn('outside the run, the module', error).message}`);
}
