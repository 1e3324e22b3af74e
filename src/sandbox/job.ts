import type { LanguageId } from '../sources/language.ts';
import { languageOf } from '../sources/languages.ts';
import { errorOf } from '../trace/fault.ts';
import type { Fault } from '../trace/fault.ts';
import type { SourceFile } from '../trace/trace.ts';

/** The budgets end nearly everything. This is for one built-in operation that QuickJS cannot interrupt. */
const PATIENCE_SECONDS = 120;
const NO_ANSWER = {
  problem: `the code gave no answer in ${PATIENCE_SECONDS} seconds`,
  mend: 'look for an operation on a huge list or number',
};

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
  /** No answer yet: the engine is still being downloaded, which is no fault of the code. */
  readonly isLoading?: boolean;
}

export interface Thread {
  post(job: SandboxJob): void;
  stop(): void;
  /** Ends all that code has run in, where that is less than all of it. */
  forget?(): void;
}

/** Starts what runs one language's code. */
export type Engine = (hear: (reply: Reply) => void) => Thread;

/** Does jobs one at a time, each by the engine of its code's language, which it starts again whenever it must. */
export class Sandbox {
  private readonly engines: Readonly<Record<LanguageId, Engine>>;
  private readonly threads = new Map<LanguageId, Thread>();
  private hear: ((reply: Reply) => void) | undefined;

  constructor(engines: Readonly<Record<LanguageId, Engine>>) {
    this.engines = engines;
  }

  /** A fault that leaves no result is thrown as an `InputError`. */
  do(job: SandboxJob): Promise<unknown> {
    this.interrupt();
    return new Promise((resolve, reject) => {
      const wait = () => setTimeout(() => this.stop(NO_ANSWER), PATIENCE_SECONDS * 1000);
      let timer = wait();
      this.hear = ({ value, fault, isLoading }) => {
        clearTimeout(timer);
        if (isLoading) return void (timer = wait());
        this.hear = undefined;
        if (!fault) return resolve(value);
        this.stop();
        reject(errorOf(fault));
      };
      const id = languageOf(job.code.name)?.id ?? 'javascript';
      const thread = this.threads.get(id) ?? this.engines[id]((reply) => this.hear?.(reply));
      this.threads.set(id, thread);
      thread.post(job);
    });
  }

  /** Stops a job that is under way. An idle engine stays, since one may take seconds to start. */
  interrupt(): void {
    if (this.hear) this.stop();
  }

  /** Leaves nothing of the code so far, so that another student's can come next. */
  forget(): void {
    for (const [id, thread] of this.threads)
      if (thread.forget) thread.forget();
      else if (this.threads.delete(id)) thread.stop();
  }

  stop(fault: Fault = { problem: 'the code was stopped', mend: 'run it again' }): void {
    for (const thread of this.threads.values()) thread.stop();
    this.threads.clear();
    this.hear?.({ fault });
  }
}
