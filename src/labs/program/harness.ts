import { recordProgram } from '../../sandbox/program.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { ProgramInput } from './input.ts';

export function trace(
  _main: SourceFile,
  { input, seed, maxSteps }: { input: ProgramInput; seed: number; maxSteps: number },
  wasm: WebAssembly.Module,
): Promise<Trace> {
  return recordProgram({ ...input, seed, maxSteps }, wasm);
}
