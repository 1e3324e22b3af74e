import { InputError } from '../../machines/kit/input-error.ts';
import { errorOf } from '../trace/fault.ts';
import type { SourceFile } from '../trace/trace.ts';
import type { Fault } from '../trace/fault.ts';

/** The budgets end nearly everything. This is for one built-in operation that QuickJS cannot interrupt. */
const PATIENCE_SECONDS = 120;

/** Work for the sandbox's worker: `task` names an export of the lab's `harness.ts`. */
export interface SandboxJob {
  readonly lab: string;
  readonly task: string;
  readonly code: SourceFile;
  readonly data: unknown;
}

export interface Reply {
  readonly value?: unknown;
  readonly fault?: Fault;
}

export interface Thread {
  post(job: SandboxJob): void;
  stop(): void;
}

/** Does jobs one at a time, in a worker that it starts again whenever it must. */
export class Sandbox {
  private readonly start: (hear: (reply: Reply) => void) => Thread;
  private thread: Thread | undefined;
  private hear: ((reply: Reply) => void) | undefined;

  constructor(start: (hear: (reply: Reply) => void) => Thread) {
    this.start = start;
  }

  /** A fault that leaves no result is thrown as an `InputError`. */
  do(job: SandboxJob): Promise<unknown> {
    if (this.hear) this.stop();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () =>
          this.stop(
            new InputError(
              `the code gave no answer in ${PATIENCE_SECONDS} seconds`,
              'look for an operation on a huge list or number',
            ),
          ),
        PATIENCE_SECONDS * 1000,
      );
      this.hear = ({ value, fault }) => {
        clearTimeout(timer);
        this.hear = undefined;
        if (!fault) return resolve(value);
        this.stop();
        reject(errorOf(fault));
      };
      this.thread ??= this.start((reply) => this.hear?.(reply));
      this.thread.post(job);
    });
  }

  stop(fault: Fault = { problem: 'the code was stopped', mend: 'run it again' }): void {
    this.thread?.stop();
    this.thread = undefined;
    this.hear?.({ fault });
  }
}
