import { faultOf } from '../trace/fault.ts';
import type { SourceFile, Trace } from '../trace/trace.ts';
import type { Limits } from './guest/host.ts';
import type { Box, BoxSettings, Runtime } from './runtime.ts';

/** What `src/labs/LAB/harness.ts` exports. It runs in the sandbox's worker, and has at least `trace`. */
export type Harness = Readonly<
  Record<string, (code: SourceFile, data: never, runtime: Runtime) => Promise<unknown>>
>;

/** An assignment must be judged however long it runs, so a long run loses detail where a program would stop. */
export const ASSIGNMENT_LIMITS: Limits = {
  steps: 1_200_000,
  lines: 100_000,
  calls: 250_000,
  prints: 5000,
  // Counting every placement for one shot takes a twentieth of these.
  statements: 2_000_000,
  items: 50_000_000,
};

/** The settings of a box for an assignment's one file. */
export function assignmentBox(
  code: SourceFile,
  settings: Pick<BoxSettings, 'guests' | 'answer' | 'isStepped'>,
): BoxSettings {
  return { ...settings, files: [code], limits: ASSIGNMENT_LIMITS, isExposed: true };
}

/** Steps through some code. Whatever goes wrong, the trace has the steps so far. */
export async function traceOf(
  runtime: Runtime,
  settings: BoxSettings,
  drive: (box: Box) => void,
): Promise<Trace> {
  const box = await runtime(settings);
  let fault: Trace['fault'];
  try {
    drive(box);
  } catch (error) {
    fault = faultOf(error);
  }
  const where = box.tape.locate(box.finish());
  const end = box.end ?? { status: 'done' };
  return box.tape.trace(settings.files[0], {
    ...end,
    fault: fault && { ...(!fault.line && where), ...fault },
  });
}
