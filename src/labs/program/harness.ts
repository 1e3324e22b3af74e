import { recordProgram } from '../../sandbox/program.ts';
import type { Runtime } from '../../sandbox/runtime.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { ProgramInput } from './input.ts';

export function trace(
  _main: SourceFile,
  { input, seed, maxSteps }: { input: ProgramInput; seed: number; maxSteps: number },
  runtime: Runtime,
): Promise<Trace> {
  return recordProgram({ ...input, seed, maxSteps }, runtime);
}
