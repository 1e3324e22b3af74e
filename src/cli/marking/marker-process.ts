import type { ChildProcess } from 'node:child_process';
import { InputError } from '../../../machines/kit/input-error.ts';
import { sweepAtEnd } from '../../node/leftovers.ts';
import { packagePath } from '../../node/package-files.ts';
import { startProcess } from '../../node/start-process.ts';
import type { Turn } from '../../students/marking/mark-one.ts';
import type { Marks } from '../../students/marking/marks.ts';
import type { Plan } from './plan.ts';

/** `trouble` is the marking's own, such as a full disk, and no student's. */
export type Answer = { readonly marks: Marks } | { readonly trouble: string };

/** Replaying and drawing take as long as running, so each core gets a process of its own. */
export class MarkerProcess {
  private readonly plan: Plan;
  private running: { child: ChildProcess; ended: Promise<undefined> } | undefined;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Work that brings the process down needs a look, and the next student gets a new process. */
  async mark(turn: Turn): Promise<Marks> {
    const doubt = 'marking it broke down, perhaps for want of memory; run it by itself';
    const answer = (await this.ask(turn)) ?? (await this.ask({ ...turn, work: { doubt } }));
    if (answer && 'marks' in answer) return answer.marks;
    throw new InputError(
      `the marking stopped (${answer?.trouble ?? 'its process ended'})`,
      'the same command goes on from here',
    );
  }

  async stop(): Promise<void> {
    if (this.running?.child.connected) this.running.child.disconnect();
    await this.running?.ended;
  }

  private ask(turn: Turn): Promise<Answer | undefined> {
    const { child, ended } = (this.running ??= this.start());
    const answer = new Promise<Answer>((resolve) => child.once('message', resolve));
    child.send(turn);
    return Promise.race([answer, ended]);
  }

  private start(): NonNullable<MarkerProcess['running']> {
    const child = startProcess(process.execPath, [packagePath('dist/cli/marker.js')], {
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      serialization: 'advanced',
    });
    const sweep = child.pid === undefined ? undefined : sweepAtEnd({ pid: child.pid });
    const ended = new Promise<undefined>((resolve) => {
      const end = (): void => {
        sweep?.();
        if (this.running?.child === child) this.running = undefined;
        resolve(undefined);
      };
      child.on('exit', end).on('error', end);
    });
    child.send(this.plan);
    return { child, ended };
  }
}
