import { InputError } from '../../../machines/kit/input-error.ts';
import type { Engine, Reply, SandboxJob } from '../../sandbox/job.ts';
import { faultOf } from '../../trace/fault.ts';
import type { SourceFile } from '../../trace/trace.ts';
import type { StartJvm } from './jvm.ts';
import type { JavaRecorder } from './recorder.ts';

/** What `src/labs/LAB/java-harness.ts` exports: the tasks of its `harness.ts`, for Java. */
type JavaHarness = Readonly<
  Record<string, (code: SourceFile, data: unknown, recorder: JavaRecorder) => Promise<unknown>>
>;

/** Runs Java in JVMs of its own, with whatever rights `start` gives them. */
export const javaEngine =
  (start: StartJvm): Engine =>
  (hear) => {
    const recorder = import('./recorder.ts').then(({ JavaRecorder }) => new JavaRecorder(start));
    let isStopped = false;
    const reply = async ({ lab, task, code, data }: SandboxJob): Promise<Reply> => {
      try {
        const harness = (await import(`../../labs/${lab}/java-harness.ts`)) as JavaHarness;
        return { value: await harness[task]?.(code, data, await recorder) };
      } catch (error) {
        if (error instanceof InputError) return { fault: faultOf(error) };
        return { fault: { problem: `Java broke down (${String(error)})`, mend: 'run it again' } };
      }
    };
    return {
      post: (job) => void reply(job).then((answer) => isStopped || hear(answer)),
      forget: () => void recorder.then((one) => one.forget()),
      stop() {
        isStopped = true;
        void recorder.then((one) => one.stop());
      },
    };
  };
