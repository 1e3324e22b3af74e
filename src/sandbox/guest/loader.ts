import type { Unit } from '../javascript/compile.ts';
import type { Frame } from './frame.ts';
import type { Host } from './host.ts';
import type { Recorder } from './recorder.ts';

export interface Module {
  exports: unknown;
  /** What its function gave: a reader of its names, or a promise of its end. */
  outcome?: unknown;
}

/** What a file is told of where it is, and how it gets at others. */
export interface Surroundings {
  readonly require: (name: string) => unknown;
  readonly meta?: object;
  readonly filename?: string;
  readonly dirname?: string;
}

type Script = (recorder: Recorder, frame: Frame | undefined, ...given: unknown[]) => unknown;

/** One of the user's files, compiled by the host. */
export class Source {
  readonly unit: Unit;
  private readonly recorder: Recorder;
  private readonly script: Script;

  constructor(name: string, recorder: Recorder, host: Host) {
    const compiled = host('source', name) as [Script, Unit] | undefined;
    // The host has the fault.
    if (!compiled) recorder.stack.end({ status: 'done' });
    [this.script, this.unit] = compiled;
    this.recorder = recorder;
    const { plan } = recorder.stack;
    for (const table of ['zones', 'zoneOf', 'frames'] as const)
      for (const row of this.unit.plan[table]) (plan[table] as unknown[]).push(row);
  }

  /** Runs its top-level code. */
  run(module: Module, { require, meta, filename, dirname }: Surroundings): void {
    const { recorder, unit } = this;
    const frame = unit.routine === null ? undefined : recorder.stack.enterFile(unit.routine);
    let hasThrown = false;
    // Its variables go on being written after this, so it pauses, and never ends.
    const pause = (): void => {
      frame?.resume();
      recorder.stack.settle(true);
      if (frame?.inBlocks && !hasThrown) frame.keepOnly([], frame.inBlocks);
      frame?.yields();
    };
    try {
      const given = [meta, require, module, module.exports, filename, dirname];
      module.outcome = this.script(recorder, frame, ...given);
      if (unit.isAsync) module.outcome = (module.outcome as Promise<unknown>).finally(pause);
    } catch (error) {
      hasThrown = true;
      recorder.stack.noteThrow(error);
      throw error;
    } finally {
      if (frame?.isOpen) pause();
    }
  }
}
